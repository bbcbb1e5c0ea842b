import { describe, expect, test } from 'vitest';
import { minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import { errorLines, sourceOf } from '../../../tests/support/problems.ts';
import { textField } from '../../fields/text.ts';
import { child } from '../../source/traced.ts';
import { compile } from '../compile.ts';

const optional = { optional: true };
const hero = (keys: object) => ({ type: 'hero', heading: 'Hi', ...keys });

function site(params: object, blocks: unknown[], values: unknown = {}, more: Files = {}): Files {
  return {
    '_site.json': { ...minimalSettings, values: { price: '*$5*', miles: 25 } },
    '_templates/t.json': { params, page: page(blocks) },
    'index.json': { template: 't', values },
    ...more,
  };
}

async function pageOf(files: Files) {
  const { problems, site: compiled } = await compile(sourceOf(files));
  expect(problems).toEqual([]);
  return compiled?.open(compiled.pages[0]) ?? expect.unreachable();
}

const blocksOf = async (files: Files) => (await pageOf(files)).blocks.map(({ value }) => value);

async function htmlOf(files: Files) {
  const text = child((await pageOf(files)).blocks[0]?.traced ?? expect.unreachable(), 'text') ?? expect.unreachable();
  return textField.resolve(text, { href: (target) => target });
}

describe('a placeholder', () => {
  test('by itself takes the type of its value, and in a sentence is text', async () => {
    const block = { type: 'testimonials', heading: '{{ n }} at a time', pageSize: '{{n}}', items: [{ quote: 'Q' }] };
    expect(await blocksOf(site({ n: {} }, [block], { n: 2 }))).toMatchObject([{ heading: '2 at a time', pageSize: 2 }]);
  });

  test('splices a list into a list, as "$use" does', async () => {
    const files = site(
      { more: {} },
      [hero({ points: ['a', '{{more}}', { $use: 'p' }] })],
      { more: ['b', 'c'] },
      { '_shared/p.json': ['d', 'e'] },
    );
    expect(await blocksOf(files)).toEqual([hero({ points: ['a', 'b', 'c', 'd', 'e'] })]);
  });

  test('without a value drops its key or item', async () => {
    expect(await blocksOf(site({ x: optional }, [hero({ text: '{{x}}', points: ['a', '{{x}}'] }), '{{x}}']))).toEqual([
      hero({ points: ['a'] }),
    ]);
  });

  test('is not scanned again, and {{{{ writes two braces', async () => {
    const files = site({ a: {}, b: {} }, [hero({ heading: '{{{{b}} {{a}} $& $$' })], { a: '{{{{b}} $&', b: 'no' });
    expect(await blocksOf(files)).toEqual([hero({ heading: '{{b}} {{b}} $& $& $$' })]);
  });

  test('may stand in values, shared parts and defaults', async () => {
    const params = { a: {}, b: {}, c: { default: '{{a}}, {{site.values.miles}}' } };
    const values = { a: 'At {{site.name}}', b: { $use: 'b' } };
    const files = site(params, [hero({ heading: '{{c}}', text: '{{b}}' })], values, {
      '_shared/b.json': '"{{site.name}}!"',
    });
    expect(await blocksOf(files)).toEqual([hero({ heading: 'At Corner Shop, 25', text: 'Corner Shop!' })]);
  });

  test.each([
    [{}, '**{{a}}** {{site.values.price}}', '<p><strong>*x* &lt;b&gt;</strong> *$5*</p>'],
    [{}, '{{a}}', '<p>*x* &lt;b&gt;</p>'],
    [{ markdown: true }, 'So {{a}} {{site.values.price}}', '<p>So <em>x</em> &lt;b&gt; *$5*</p>'],
    [{ markdown: true }, '{{a}}', '<p><em>x</em> &lt;b&gt;</p>'],
  ])('with %j in %s gives %s', async (a, text, html) => {
    expect(await htmlOf(site({ a }, [hero({ text })], { a: '*x* <b>' }))).toBe(html);
  });
});

test.each([
  [undefined, 'unless'],
  [false, 'unless'],
  ['', 'unless'],
  [[], 'unless'],
  [0, 'when'],
  [true, 'when'],
  [['a'], 'when'],
])('with the value %j, "%s" keeps its block', async (x, heading) => {
  const blocks = [hero({ when: 'x', heading: 'when' }), hero({ unless: 'x', heading: 'unless' })];
  expect(await blocksOf(site({ x: optional }, blocks, { x }))).toEqual([hero({ heading })]);
});

test("one page's values never reach another", async () => {
  const block = hero({
    actions: [
      { label: 'A', href: '/' },
      { when: 'x', $use: 'b' },
    ],
    points: ['p', '{{x}}'],
  });
  const files = site(
    { x: optional },
    [block],
    {},
    {
      '_shared/b.json': { label: 'B', href: '/' },
      'a.json': { template: 't' },
      'b.json': { template: 't', values: { x: 'x' } },
    },
  );
  const { pages, open } = (await compile(sourceOf(files))).site ?? expect.unreachable();
  const [without, withValue] = [
    { actions: [{}], points: ['p'] },
    { actions: [{}, {}], points: ['p', 'x'] },
  ];
  expect(pages.map((summary) => open(summary).blocks[0].value)).toMatchObject([without, withValue, without]);
});

test("a page's keys override the template's: tags add, objects merge, all else replaces", async () => {
  const card = { title: 'T', points: ['a'] };
  const { traced } = await pageOf({
    '_templates/t.json': { page: page(undefined, { tags: ['a'], card }) },
    'index.json': { template: 't', title: 'Mine', tags: ['b'], card: { points: ['b'] }, blocks: [] },
  });
  expect(traced.value).toEqual(page([], { title: 'Mine', tags: ['a', 'b'], card: { title: 'T', points: ['b'] } }));
});

test('a table may take its cells from a list, and a shared part with a "type" need not be a block', async () => {
  const files = site(
    { cells: {} },
    [{ type: 'table', columns: ['A', 'B'], rows: [['{{cells}}']] }],
    { cells: ['1', '2'] },
    {
      '_shared/business.json': { type: 'Bakery' },
    },
  );
  expect(await blocksOf(files)).toMatchObject([{ rows: [['1', '2']] }]);
});

test('single braces draw a warning around a known name only', async () => {
  const files = site({ city: {} }, [hero({ text: '{city} {site.name} {other} {site.other} {{city}} {{{{city}}' })], {
    city: '{city}',
  });
  expect((await compile(sourceOf(files))).problems).toMatchObject([
    { severity: 'warning', code: 'single-braces', hint: 'Did you mean {{city}}?' },
    { severity: 'warning', code: 'single-braces', hint: 'Did you mean {{site.name}}?' },
  ]);
});

describe('one mistake is one error', () => {
  const city = { city: { type: 'string' } };
  const named = [hero({ heading: 'In {{city}}', text: 'For {{city}}' })];
  const many = Object.fromEntries(
    Array.from({ length: 500 }, (_, n) => [`p${n}.json`, { template: 't', values: { city: `C${n}` } }]),
  );
  const twins = [hero({ when: 'x', id: 'a' }), hero({ unless: 'x', id: 'a' })];

  test.each<[string, Files]>([
    ['a key in a template of 500 pages', site(city, [hero({ txet: '{{city}}' })], { city: 'A' }, many)],
    ['a link in a template of 500 pages', site(city, [hero({ text: '[{{city}}](/gone)' })], { city: 'A' }, many)],
    ['a placeholder in a template of 500 pages', site(city, [hero({ text: 'In {{ctiy}}' })], { city: 'A' }, many)],
    ['a missing value', site(city, named)],
    ['a misspelt value', site(city, named, { City: 'A' })],
    ['a misspelt optional value', site({ city: optional }, [hero({ text: 'In {{city}}' })], { City: 'A' })],
    ['a value of the wrong kind', site(city, named, { city: 7 })],
    ['values of the wrong kind', site(city, named, 'DeBary')],
    ['a value that makes a dead link', site(city, [hero({ text: '[A](/{{city}}) [B](/{{city}})' })], { city: 'gone' })],
    ['a bad value for "when" and "unless"', site({ x: { type: 'boolean' } }, twins, { x: 'yes' })],
    ['an absent value in a sentence', site({ city: optional }, [hero({ text: 'In {{city}}' })])],
    ['a list in a sentence', site({ x: {} }, [hero({ text: 'In {{x}}' })], { x: ['a'] })],
    [
      'a misspelt part of a value',
      site({ x: { properties: { alt: {} }, additionalProperties: false } }, [hero({ text: '{{x.atl}}' })], { x: {} }),
    ],
    ['an unfinished placeholder', site(city, [hero({ text: 'In {{city}' })], { city: 'A' })],
    ['a misspelt "when"', site(city, [hero({ when: 'ctiy' })], { city: 'A' })],
    [
      '"when" on a whole page',
      {
        '_templates/t.json': { params: { x: optional }, page: page([], { when: 'x' }) },
        'index.json': { template: 't' },
      },
    ],
    ['"when" outside a template', { 'index.json': page([hero({ when: 'x' })]) }],
    ['values without a template', site(city, named, {}, { 'index.json': { values: { city: 'A' } } })],
    ['values beside "values"', site(city, named, {}, { 'index.json': { template: 't', city: 'A' } })],
    ['a default of the wrong kind', site({ x: { type: 'boolean', default: 'no' } }, twins)],
    ['a parameter whose type is null', site({ city: { type: null } }, named, { city: 'A' })],
    ['an unknown template', site(city, named, {}, { 'index.json': { template: 'tt' } })],
    ['an unknown type of parameter', site({ city: { type: 'strnig' } }, named, { city: 'A' })],
    ['an unknown keyword', site({ city: { optinal: true } }, named)],
    ['a parameter that refers to itself', site({ city: { $ref: '#' } }, named, { city: 'A' })],
    [
      'defaults that need each other',
      site({ a: { default: '{{b}}' }, b: { default: 'x{{a}}' } }, [hero({ text: '{{a}}' })]),
    ],
    [
      'a real testimonial with a town in it',
      site(city, [{ type: 'testimonials', items: [{ quote: 'Best in {{city}}!' }] }], { city: 'A' }, many),
    ],
    ['a misspelt "$use"', { 'index.json': page([hero({ actions: [{ $Use: 'b' }] })]) }],
    ['a "$use" that leaves the site', { 'index.json': page([{ $use: '../../secret' }]) }],
    [
      'shared parts that include each other',
      { '_shared/a.json': [{ $use: 'b' }], '_shared/b.json': [{ $use: 'a' }], 'index.json': page([{ $use: 'b' }]) },
    ],
    [
      'site values that include each other',
      {
        '_site.json': { ...minimalSettings, values: { a: '{{site.values.b}}', b: '{{site.values.a}}' } },
        'index.json': page([hero({ text: '{{site.values.a}}' })]),
      },
    ],
  ])('%s', async (_, files) => {
    const errors = await errorLines(files);
    expect(errors).toHaveLength(1);
    expect(errors[0]).toMatchSnapshot();
  });
});
