import { describe, expect, test } from 'vitest';
import { compileFiles } from '../../tests/support/compile.ts';
import { minimalSettings, page, type Files } from '../../tests/support/folders.ts';
import { brief, errorLines, problemsIn, sourceOf } from '../../tests/support/problems.ts';
import { limits } from '../format/limits.ts';
import { compile } from './compile.ts';

const hero = (keys: object) => ({ type: 'hero', heading: 'Hi', ...keys });
const home = (block: unknown, keys = {}): Files => ({ 'index.json': page([block], keys) });
const linking = (href: string) => home(hero({ actions: [{ label: 'Go', href }] }));
const settings = (keys: object): Files => ({ '_site.json': { ...minimalSettings, ...keys } });
const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

describe('one mistake is one error', () => {
  const aliased = page(undefined, { aliases: ['/old'] });

  test.each<[string, Files]>([
    ['a hero without its heading', home({ type: 'hero' })],
    ['the type heroo', home({ type: 'heroo', heading: 'Hi' })],
    ['the key Heading', home({ type: 'hero', Heading: 'Hi' })],
    ['"title" for "heading"', home({ type: 'hero', title: 'Hi' })],
    ['a block without a type', home({ heading: 'Hi' })],
    ['a block that is text', home('Hi')],
    ['a page that is a list', { 'index.json': [] }],
    ['a key that every object has', home(JSON.parse('{ "type": "hero", "heading": "Hi", "__proto__": 1 }'))],
    ['a heading of spaces', home(hero({ heading: ' ' }))],
    ['one item for a list', home(hero({ points: 'Fast' }))],
    ['"yes" for true', home(hero({}), { noindex: 'yes' })],
    ['a misspelt choice', home({ type: 'contact-form', variant: 'qiuck' })],
    ['an unknown icon', home(hero({}), { card: { icon: 'wrenhc' } })],
    ['a day that does not exist', home(hero({}), { article: { published: '2026-02-30' } })],
    ['a short row', home({ type: 'table', columns: ['A', 'B'], rows: [['1']] })],
    ['one anchor twice', { 'index.json': page([hero({ id: 'a' }), hero({ id: 'a' })]) }],
    ['a dead link', { ...linking('/orangecity'), 'orange-city.json': page() }],
    ['a dead anchor', linking('/#prices')],
    ['a link to a draft', { ...linking('/soon'), 'soon.json': page(undefined, { draft: true }) }],
    ['a link without https', linking('www.corner.com')],
    ['a javascript: link', linking('JavaScript:alert(1)')],
    ['a javascript: link in text', home(hero({ text: '[Go](javascript:alert(1))' }))],
    ['a picture outside the site', home(hero({ image: { src: '/../../secret.png', alt: 'A' } }))],
    ['a copy of a file', { 'milton.json': aliased, 'milton - Copy.json': aliased }],
    ['two files for one route', { 'a.json': page(), 'a/index.json': page() }],
    ['two aliases for one route', { 'a.json': aliased, 'b.json': aliased }],
    ['a reserved route', { 'blog/page/2.json': page() }],
    ['a redirect loop', { ...linking('/in'), ...settings({ redirects: { '/in': '/a', '/a': '/b', '/b': '/a' } }) }],
    ['a redirect to nowhere', settings({ redirects: { '/a': '/b', '/b': '/gone' } })],
    ['a fault in a page whose alias is linked', { ...linking('/old'), 'a.json': JSON.stringify(aliased).slice(0, -1) }],
    [
      'a fault in settings whose redirect is linked',
      { ...linking('/old'), '_site.json': '{ "redirects": { "/old": "/" }' },
    ],
    [
      'a misspelt setting that pages use',
      { ...home(hero({ text: 'Call {{site.phone}}' })), ...settings({ phoen: '12345' }) },
    ],
    ['hours on the 12-hour clock', settings({ hours: { timeZone: 'UTC', weekly: { monday: ['09:00-05:00'] } } })],
    ['a phone number that pages dial', { ...linking('tel:{{site.phone}}'), ...settings({ phone: 'call us' }) }],
    ['a missing setting that many sentences use', home(hero({ points: times(9, () => 'Call {{site.phone}}') }))],
    ['a tag in capitals', home(hero({}), { tags: ['Local Repair'] })],
    ['a decimal comma', home(hero({}), { place: { name: 'A', latitude: '28,88' } })],
    ['an endless link', linking('/a'.repeat(5000))],
    ['a newer format', { ...home('Hi'), ...settings({ format: 2 }) }],
  ])('%s', async (_, files) => {
    const errors = await errorLines(files);
    expect(errors).toHaveLength(1);
    expect(errors[0]).toMatchSnapshot();
  });
});

test('every mistake is reported in one run, in the order of the file', async () => {
  const blocks = [{ type: 'hero' }, { type: 'heroo' }, hero({ text: '[a](/a) and [b](/b)', Points: [] })];
  expect((await problemsIn({ 'index.json': page(blocks) })).map(({ code }) => code)).toEqual([
    'missing-key',
    'unknown-block',
    'broken-link',
    'broken-link',
    'unknown-key',
  ]);
});

test("a draft's mistakes are warnings", async () => {
  expect(await problemsIn(home({ type: 'hero' }, { draft: true }))).toMatchObject([{ severity: 'warning' }]);
});

test('a link that is sound on one page is still judged on the next', async () => {
  const links = { actions: ['#here', '/soon'].map((href) => ({ label: 'Go', href })) };
  const problems = await problemsIn({
    'a.json': page([hero({ ...links, id: 'here' })], { draft: true }),
    'b.json': page([hero(links)]),
    'soon.json': page(undefined, { draft: true }),
  });
  expect(problems.filter(({ severity }) => severity === 'error')).toMatchObject([
    { file: 'b.json', code: 'broken-anchor' },
    { file: 'b.json', code: 'broken-link' },
  ]);
});

describe('a limit refuses', () => {
  const refusal = (words: string) => [expect.stringMatching(new RegExp(`limit-exceeded: .*${words}`))];
  const parts = (length: number, copies: number): Files =>
    Object.fromEntries(
      times(length, (n) => [
        `_shared/p${n + 10}.json`,
        n + 1 < length ? times(copies, () => ({ $use: `p${n + 11}` })) : ['Words'],
      ]),
    );
  const defaults = (first: string): Files => {
    const params = Object.fromEntries(
      times(8, (n) => [`p${n}`, { markdown: true, default: n ? `{{p${n - 1}}}`.repeat(100) : first }]),
    );
    return {
      '_templates/t.json': { params, page: page([hero({ text: 'So {{p7}}' })]) },
      'index.json': { template: 't' },
    };
  };

  test('a large file', async () => {
    const { problems } = await compileFiles({ 'index.json': ' '.repeat(limits.fileBytes + 1) });
    expect(problems.map(brief)).toEqual(refusal('larger than 2 MB'));
  });

  test.each<[string, Files, string]>([
    ['deep nesting', { 'index.json': '['.repeat(100_000) }, 'more than 64 levels'],
    ['a long chain of parts', parts(20, 1), 'More than 16 values'],
    ['parts that multiply', parts(12, 100), 'grows past 5 million'],
    ['defaults that multiply', defaults('Ten words.'), 'grows past 5 million'],
  ])('%s', async (_, files, words) => {
    expect(await errorLines(files)).toEqual(refusal(words));
  });

  test('nothing that multiplies to nothing', async () => {
    expect(await errorLines(defaults(''))).toEqual([]);
  });
});

describe('a large file within the limits', () => {
  test('may have a mistake on every line', async () => {
    expect(await errorLines(home(hero(Object.fromEntries(times(5000, (n) => [`k${n}`, 1])))))).toHaveLength(5000);
  });

  test('may repeat one heading or link', async () => {
    const paragraphs = [...times(5000, () => '## Same'), '[a](/) '.repeat(130_000)];
    expect(await errorLines(home({ type: 'prose', paragraphs }))).toEqual([]);
  });

  test('may hold a long chain of redirects', async () => {
    const redirects = Object.fromEntries(times(5000, (n) => [`/r${n}`, n ? `/r${n - 1}` : '/']));
    const { site, problems } = await compile(sourceOf({ ...home(hero({})), ...settings({ redirects }) }));
    expect(problems).toEqual([]);
    expect(new Set(site?.routes.redirects.values())).toEqual(new Set(['/']));
  });
});

test.each(['towns/milton', 'towns/milton.json.json', 'towns/milton.json.txt'])(
  'a page saved as %s is told its right name',
  async (path) => {
    const { problems } = await compileFiles({ 'index.json': page(), [path]: JSON.stringify(page()) });
    expect(problems.map(({ hint }) => hint)).toContain('Rename it to towns/milton.json.');
  },
);
