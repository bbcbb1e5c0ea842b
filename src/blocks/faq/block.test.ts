import { expect, test } from 'vitest';
import { faultsOf, shown } from '../../../tests/support/blocks.ts';

const item = { question: 'How long?', answer: 'Two **days**.' };
const faq = (...items: object[]) => ({ type: 'faq', items });

test('questions are numbered through the page, around the anchors that were typed', async () => {
  const { html } = await shown([faq(item, { ...item, id: 'faq2' }), faq(item)]);
  expect(html.match(/(?<=<details id=")[^"]+/g)).toEqual(['faq1', 'faq2', 'faq3']);
});

test('search engines get one record for the page, without samples', async () => {
  const { records } = await shown([faq(item), { ...faq(item), sample: true }, faq(item)]);
  const question = { '@type': 'Question', name: 'How long?', acceptedAnswer: { '@type': 'Answer', text: 'Two days.' } };
  expect(records).toMatchObject([{ '@type': 'FAQPage', mainEntity: [question, question] }]);
});

test('each question is a search result of its own', async () => {
  const { entries } = JSON.parse(await (await shown(faq(item))).read('_mainstreet/search/texts-0.json'));
  expect(entries).toMatchObject([
    { path: '/', lines: ['A page for a test.'] },
    { path: '/#faq1', title: 'How long?', lines: ['Two days.'] },
  ]);
});

test('"title" and "text" are taken for "question" and "answer"', async () => {
  expect(
    (await faultsOf(faq({ title: 'How long?', text: 'Days.' }))).map((line) => line.split('Did you mean ')[1]),
  ).toEqual(['"question"?', '"answer"?']);
});
