import { expect, test } from 'vitest';
import { minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import { problemsIn } from '../../../tests/support/problems.ts';
import { builtInBlocks } from '../../blocks/built-in.ts';
import { isPedantic } from '../problems/problem.ts';

const saying = (text: string) => page([{ type: 'hero', heading: 'Hello', text }]);

async function pedanticIn(files: Files) {
  return (await problemsIn(files)).filter(isPedantic).map(({ code, file, path }) => [code, file, ...path].join(' '));
}

test.each([
  ['(386) 555-0100', 'Call 386.555.0100 24 hours a day.', 1],
  ['(386) 555-0100', '[Call](tel:+13865550100)', 1],
  ['(386) 555-0100', 'Call 555-0100.', 1],
  ['+49 30 1234567', 'Ruf 030 / 123 45 67 an.', 1],
  ['(386) 555-0100', 'Write to\nHello@Corner.test.', 1],
  ['(386) 555-0100', 'Call (407) 555-0100, 386-555-01001 or {{site.phone}}.', 0],
  ['(386) 555-0100', 'Write to say-hello@corner.test or hello@corner.test.uk.', 0],
])('with the number %s, %j has %i typed details', async (phone, text, count) => {
  const settings = { ...minimalSettings, phone, email: 'hello@corner.test' };
  expect(await pedanticIn({ '_site.json': settings, 'index.json': saying(text) })).toHaveLength(count);
});

test('a typed detail is found in templates and shared parts, but not in what explains a parameter', async () => {
  const phone = '(386) 555-0100';
  expect(
    await pedanticIn({
      '_site.json': { ...minimalSettings, phone },
      '_shared/call.json': { type: 'hero', heading: phone },
      '_templates/t.json': { params: { line: { description: phone, default: phone } }, page: saying('{{line}}') },
    }),
  ).toEqual(['typed-detail _shared/call.json heading', 'typed-detail _templates/t.json params line default']);
});

test('an empty site value is reported once, at the value, and only if it is used', async () => {
  const settings = { ...minimalSettings, values: { price: ' ', unused: '' } };
  const text = saying('Virus removal starts at {{site.values.price}}.');
  expect(await pedanticIn({ '_site.json': settings, 'index.json': text, 'a.json': text })).toEqual([
    'empty-value _site.json values price',
  ]);
  const whole = await problemsIn({ '_site.json': settings, 'index.json': saying('{{site.values.price}}') });
  expect(whole.map(({ code }) => code)).toEqual(['invalid-value']);
});

test('starter text is flagged at each field until it is replaced', async () => {
  const start = builtInBlocks.find(({ type }) => type === 'faq')?.examples['minimal'] as {
    items: { answer: string }[];
  };
  const items = [
    { question: 'Do you deliver?', answer: 'Yes.' },
    { ...start.items[0], question: 'When?' },
    ...start.items,
  ];
  expect(await pedanticIn({ 'index.json': page([{ type: 'faq', items }]) })).toEqual([
    'starter-text index.json blocks 0 items 1 answer',
    'starter-text index.json blocks 0 items 2 question',
    'starter-text index.json blocks 0 items 2 answer',
  ]);
});

test.each(builtInBlocks)('only the minimal example of $type has starter text', async ({ examples }) => {
  const { minimal: _minimal, ...others } = examples;
  expect(await pedanticIn({ 'index.json': page(Object.values(others)) })).toEqual([]);
});
