import { expect, test } from 'vitest';
import { picture, shown } from '../../../tests/support/blocks.ts';

const owner = { name: 'The owner', role: 'Baker', text: 'Up at **four**.', image: picture };
const team = (...items: object[]) => ({ type: 'people', heading: 'Team', items });

test('a person with a page has one link, named after them', async () => {
  const { texts, values } = await shown(team({ ...owner, href: '/' }));
  expect([texts('h2'), texts('a')]).toEqual([['The owner'], ['The owner']]);
  expect(values('picture', 'data-crop')).toEqual(['portrait']);
});

test('initials stand in for a missing portrait, but only beside others', async () => {
  const names = ['Dr. med. Élise van Test', 'First Middle Last, DDS', 'Solo'].map((name) => ({ name }));
  expect((await shown(team(owner, ...names))).texts('[aria-hidden]')).toEqual(['ÉT', 'FL', 'S']);
  expect((await shown(team(...names))).texts('[aria-hidden]')).toEqual([]);
});

test('a block of samples labels each person', async () => {
  const { texts } = await shown({ ...team({ name: 'One' }, { name: 'Two' }), sample: true });
  expect(texts('li')).toEqual(['One Sample', 'Two Sample']);
});

test('each real person is a search result, and a sample is none', async () => {
  const { read } = await shown(team({ name: 'Invented', sample: true }, owner));
  expect(JSON.parse(await read('_mainstreet/search/texts-0.json')).entries).toMatchObject([
    { path: '/', lines: ['A page for a test.', 'Team'] },
    { path: '/#person2', title: 'The owner', lines: ['Baker', 'Up at four.'] },
  ]);
});
