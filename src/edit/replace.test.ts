import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileFiles } from '../../tests/support/compile.ts';
import { minimalSettings, page, shopFolder } from '../../tests/support/folders.ts';
import { compile } from '../compiler/compile.ts';
import { parseMarkdown, textOf } from '../fields/markdown/parse.ts';
import { readSite } from '../store/site-source.ts';
import { spliced } from './json-text.ts';
import { readingOf } from './replace-reading.ts';
import { casedLike, replacementSplices } from './replace-text.ts';
import { findPhrase, planReplace } from './replace.ts';

function replaceIn(typed, phrase, replacement, manner = 'full') {
  const start = readingOf(typed, manner).text.indexOf(phrase);
  const splices = start >= 0 && replacementSplices(typed, manner, { start, end: start + phrase.length }, replacement);
  return splices ? spliced(typed, splices) : undefined;
}
const placesOf = (site, search) => findPhrase(site, search).map(({ at }) => `${at.file} ${at.path.join('.')}`);

test.each([
  ['A free **estimate** today', 'free estimate', 'free quote', 'A free **quote** today'],
  ['A free **estimate** today', 'free estimate', 'visit', 'A visit today'],
  ['A free **estimate now**', 'free estimate', 'visit', 'A **visit now**'],
  ['**free estimate**', 'free', '', ' estimate'],
  ['See [repair](/repair "repair") or repair', 'or repair', 'now', 'See [repair](/repair "repair") now'],
  ['See [prices](/prices)', 'See prices', 'Our rates', '[Our rates](/prices)'],
  ['1. 1 day', '1', '2', '1. 2 day'],
  ['5 \\* 3', '5 * 3', '15', '15'],
  ['Old news', 'Old', '*New* [a](b)', '\\*New\\* \\[a\\](b) news'],
  ['Old news', 'Old', '1.', '1\\. news'],
  ['Old {{city}}', 'Old', '{{site.name}}', '{{{{site.name}} {{city}}'],
  ['a {{{{ b', '{{ b', 'c', 'a c'],
  ['Run `old` now', 'old', 'a*b*', 'Run `a*b*` now'],
  ['![A shop](/shop.jpg)', 'shop', 'store', '![A store](/shop.jpg)'],
  ['| a | b |\n|---|---|\n| old | c |', 'old', 'x|y', '| a | b |\n|---|---|\n| x\\|y | c |'],
  ['In {{city}}', 'city', 'town', undefined],
  ['<https://shop.test>', 'shop', 'store', undefined],
])('in %j, %j becomes %j', (typed, phrase, replacement, expected) => {
  expect(replaceIn(typed, phrase, replacement)).toBe(expected);
});

test.each([
  ['Repair', 'repair', 'quick fix', 'Quick fix'],
  ['Laptop Repair', 'laptop repair', 'quick fix', 'Quick Fix'],
  ['REPAIR', 'repair', 'fix', 'FIX'],
  ['PC', 'PC', 'computer', 'computer'],
  ['Phone', 'phone', 'iPhone', 'iPhone'],
])('%j, found by %j, takes %j as %j', (found, phrase, replacement, expected) => {
  expect(casedLike(found, phrase, replacement)).toBe(expected);
});

test('any replacement reads as it was typed', () => {
  const replacements = fc.string({ unit: fc.constantFrom(...'a1 *_`[]()\\#<>|!-.&'.split('')), maxLength: 6 });
  const texts = fc.constantFrom(
    'old b',
    'a **old** b',
    'a *old c* b',
    'a [old](/x) b',
    '- old b',
    '## a old b',
    'a o**ld** b',
  );
  const read = (value) =>
    textOf(parseMarkdown({ value, origin: { file: '', path: [] } }, 'full').tokens)
      .replace(/\s+/g, ' ')
      .trim();
  const property = fc.property(texts, replacements, (typed, replacement) => {
    const wanted = read(typed).replace('old', () => replacement);
    expect(read(replaceIn(typed, 'old', replacement))).toBe(wanted.replace(/\s+/g, ' ').trim());
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('only words are found, wherever they were typed', async () => {
  const { site } = await compileFiles({
    '_site.json': {
      ...minimalSettings,
      menu: [{ label: 'Wrench', href: '/wrench' }],
      values: { wrench: 'A wrench', tool: 'wrench', slug: 'wrench' },
      confirm: { name: 'The wrench' },
    },
    '_shared/wrench.json': { type: 'card-grid', items: [{ title: 'Wrench', icon: '{{site.values.tool}}' }] },
    '_templates/wrench.json': {
      description: 'A wrench',
      params: {
        wrench: { type: 'string', default: 'No wrench', description: 'A wrench' },
        kind: { enum: ['wrench'], default: 'wrench' },
      },
      page: page([
        { type: 'hero', heading: '{{wrench}} {{kind}}', text: '[A wrench](/{{site.values.slug}})' },
        { $use: 'wrench' },
      ]),
    },
    'wrench.json': { template: 'wrench', values: { wrench: 'My wrench', kind: 'wrench' }, tags: ['wrench'] },
  });
  expect(placesOf(site, { phrase: 'wrench' }).toSorted()).toEqual([
    '_shared/wrench.json items.0.title',
    '_site.json menu.0.label',
    '_site.json values.wrench',
    '_templates/wrench.json page.blocks.0.text',
    '_templates/wrench.json params.wrench.default',
    'wrench.json values.wrench',
  ]);
  expect(placesOf(site, { phrase: 'Wrench', matchCase: true })).toHaveLength(2);
  expect(placesOf(site, { phrase: 'wren', wholeWord: true })).toEqual([]);
});

test('all other bytes stay, and so do the matches that were not chosen', async () => {
  const text = (word) =>
    `// old\r\n{"title":"Caf\\u00e9 ${word} \\/ old ${word}",  "description": "d", "blocks": [{"type":"hero","heading":"h"},]}`;
  const editable = await compileFiles({ 'index.json': text('old') });
  const plan = await planReplace(editable, findPhrase(editable.site, { phrase: 'old' }).toSpliced(1, 1), '"new"');
  expect([...plan.edits]).toEqual([['index.json', text('\\"new\\"')]]);
});

test('a word that is in many of the shop’s addresses is replaced without breaking one', async () => {
  const editable = await compile(readSite(shopFolder));
  const matches = findPhrase(editable.site, { phrase: 'laptop' });
  const plan = await planReplace(editable, matches, 'note*book');
  expect([plan.errors, plan.notes]).toEqual([[], []]);
  expect(matches.length).toBeGreaterThan(100);
  expect(findPhrase(plan.after.site, { phrase: 'laptop' })).toEqual([]);
  expect(findPhrase(plan.after.site, { phrase: 'note*book' })).toHaveLength(matches.length);
});

test('a default is found in a section that no page shows, and so are words that look like an address', async () => {
  const { site } = await compileFiles({
    '_templates/plan.json': {
      params: {
        name: { type: 'string' },
        isShown: { type: 'boolean', default: false },
        heading: { type: 'string', default: 'A calendar for {{name}}' },
        icon: { type: 'string', default: 'calendar' },
      },
      page: page([
        {
          when: 'isShown',
          type: 'card-grid',
          heading: '{{heading}}',
          items: [{ title: '/calendar', icon: '{{icon}}' }],
        },
      ]),
    },
  });
  expect(placesOf(site, { phrase: 'calendar' })).toEqual([
    '_templates/plan.json params.heading.default',
    '_templates/plan.json page.blocks.0.items.0.title',
  ]);
});

test("a language's own words are found, and its links and pairs are not", async () => {
  const { site } = await compileFiles({
    '_languages/es.json': { menu: [{ label: 'El pan', href: '/es/pan' }], shared: { 'es/pan': { translates: 'pan' } } },
    'es/pan.json': page(),
  });
  expect(placesOf(site, { phrase: 'pan' })).toEqual(['_languages/es.json menu.0.label']);
});
