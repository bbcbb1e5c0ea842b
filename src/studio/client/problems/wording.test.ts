import { expect, test } from 'vitest';
import { minimalSettings, page, starterFolders, type Files } from '../../../../tests/support/folders.ts';
import { forbidden, shownOf, shownOfTemplates } from '../../../../tests/support/owners-words.ts';
import { problemsIn } from '../../../../tests/support/problems.ts';
import { builtInCatalog } from '../../../blocks/catalog.ts';
import { codes } from '../../../format/codes.ts';
import { pageSchema } from '../../../format/page.ts';
import { inOwnersWords } from './wording.ts';

test('no title or help speaks of how a site is stored', async () => {
  const blocks = [...builtInCatalog.blocks.values()];
  const shown = [
    ...[pageSchema, builtInCatalog.settingsSchema, ...blocks.map(({ schema }) => schema)].flatMap(shownOf),
    ...blocks.map(({ type, title }) => title ?? type),
    ...(await Promise.all(Object.values(starterFolders).map(shownOfTemplates))).flat(),
  ];
  expect(shown).toEqual(expect.arrayContaining(['Opening', 'Description of the picture', 'About this town']));
  expect([...new Set(shown)].filter((text) => forbidden.test(text))).toEqual([]);
});

test('no code is worded in such terms, or from the compiler’s message', () => {
  const said = Object.entries(codes).map(([code, { severity }]) => {
    const problem = { code, severity, file: 'a.json', path: ['title'], line: 1, column: 1, message: 'JSON' };
    return Object.values(inOwnersWords({ ...problem, detail: { rule: 'pattern' } })).join(' ');
  });
  expect(said.filter((text) => forbidden.test(text))).toEqual([]);
});

const withHero = (keys: object): Files => ({ 'index.json': page([{ type: 'hero', heading: 'Hello', ...keys }]) });
const withSettings = (keys: object): Files => ({ '_site.json': { ...minimalSettings, ...keys } });

test.each([
  [withHero({ heading: '' }), 'This needs some words.'],
  [withHero({ actions: [{ href: '/' }] }), '“Words on the button” needs filling in.'],
  [withHero({ actions: [{ label: 'Go', href: '/gone' }] }), 'There is no page at /gone.'],
  [withHero({ text: 'From {{site.values.tuneUp}}.' }), 'This uses “Tune up”, which no longer exists.'],
  [withSettings({ phone: '12' }), 'This should be a phone number like (202) 555-0143.'],
  [withSettings({ hours: { timeZone: 'UTC', weekly: { monday: ['09:00-05:00'] } } }), 'This closes before it opens.'],
  [{ 'index.json': page([{ type: 'faq', items: [] }]) }, 'This list needs at least one.'],
])('mistake %# is put in the owner’s words', async (files, expected) => {
  expect((await problemsIn(files)).map((problem) => inOwnersWords(problem).message)).toEqual([expected]);
});
