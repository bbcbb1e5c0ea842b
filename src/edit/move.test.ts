import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeSite, minimalSettings, page, readFiles } from '../../tests/support/folders.ts';
import { compile } from '../compiler/compile.ts';
import { readSite, withEdits } from '../store/site-source.ts';
import { applyChange } from '../store/transaction.ts';
import { linksTo } from './links.ts';
import { planMove, planRemove } from './move.ts';
import { errorsOf } from './plan.ts';

const open = (files) => compile(readSite(makeSite(files)));
const hero = (text, keys = {}) => ({ type: 'hero', heading: 'Hello', text, ...keys });
const button = (href) => ({ label: 'Go', href });
const list = (pages) => ({ type: 'page-list', pages });
const target = page([hero('Here.', { id: 'prices' })]);
const textsOf = ({ site }) => Object.fromEntries([...site.source.files].map(([path, file]) => [path, file.text]));
const valueOf = (plan, path) => plan.after.site.source.files.get(path).value;

/** A site that links to `to` in every way there is, and mentions /old in every way that is not a link. */
function linkedSite(to, redirects = {}) {
  return {
    '_site.json': {
      ...minimalSettings,
      footer: { text: `See [this](${to}).`, links: [button(to)] },
      redirects: { '/older': to, ...redirects },
      values: { booking: to, unused: `${to}#prices`, folder: '/old' },
    },
    '_shared/button.json': button(`${to}?from=button#prices`),
    '_shared/unused.json': [button(to)],
    '_templates/town.json': {
      params: {
        link: { type: 'string', description: 'Such as /old', default: to },
        rich: { type: 'string', markdown: true, default: `[Unused](${to})` },
        plain: { type: 'string' },
        never: { type: 'boolean', default: false },
      },
      page: page([
        hero(`{{rich}} {{plain}} [a]({{link}}#prices) [b](${to})`, { actions: [button('{{link}}')] }),
        { when: 'never', type: 'card-grid', items: [{ title: '/old', href: to }] },
      ]),
    },
    'town.json': { template: 'town', values: { link: to, rich: `[c](${to})`, plain: '[d](/old)' } },
    'index.json': page([
      hero(`Type /old or \`[e](/old)\` or \\[f](/old), then [/old](${to} "/old") in {{site.values.folder}}.`, {
        heading: '[g](/old)',
        actions: [{ $use: 'button' }, button('{{site.values.booking}}'), button(`${to}/`), button(`${to}.html`)],
      }),
      {
        type: 'prose',
        paragraphs: [`[h](<${to}>) [i](https://corner.test${to}) [j](https://other.test/old)`, '```\n[k](/old)\n```'],
      },
      { type: 'card-grid', items: ['/old/below', '/old-too', '/older'].map((href) => ({ title: '/old', href })) },
      list({ pin: [to], highlight: [to] }),
    ]),
    [`${to.slice(1)}.json`]: page([hero(`[Self](${to}#prices)`, { id: 'prices' })]),
    'old/below.json': page(),
    'old-too.json': page(),
  };
}

describe('move', () => {
  test('rewrites every link wherever it was typed, and nothing that only looks like one', async () => {
    const before = await open(linkedSite('/old'));
    expect(errorsOf(before)).toEqual([]);
    const plan = await planMove(before, '/old', '/new/place');
    expect(textsOf(plan.after)).toEqual(textsOf(await open(linkedSite('/new/place', { '/old': '/new/place' }))));
    expect(plan.notes).toContain('The pages below it stay where they are: /old/below.');
  });

  test('keeps comments, escapes and line endings', async () => {
    const text = (route) =>
      `{\r\n\t// See /old\r\n\t"title":"A","description":"B",\r\n\t"blocks":[{"type":"hero","heading":"C","text":"\\u00e9 \\"[a](${route})\\""},],\r\n}`;
    const folder = makeSite({ 'index.json': `\uFEFF${text('\\/old')}`, 'old.json': `\uFEFF${text('/')}` });
    const before = await compile(readSite(folder));
    applyChange(before.site.source, await planMove(before, '/old', '/new'));
    const { '_site.json': _, ...pages } = readFiles(folder);
    expect(pages).toEqual({ 'index.json': `\uFEFF${text('/new')}`, 'new.json': `\uFEFF${text('/')}` });
  });

  test('leaves a link that is made of parts to the redirect, and says so', async () => {
    const before = await open({
      '_site.json': { ...minimalSettings, values: { base: '/old' } },
      'index.json': page([hero('[a]({{site.values.base}}) [b]({{site.values.base}}/below)')]),
      'old.json': page(),
      'old/below.json': page(),
    });
    const plan = await planMove(before, '/old', '/new');
    expect(valueOf(plan, '_site.json').values).toEqual({ base: '/old' });
    expect(plan.notes).toContain('The link at index.json:8 is made of parts, and was left to the redirect.');
  });

  test('adds the redirect where the others are kept', async () => {
    const before = await open({
      '_site.json': { ...minimalSettings, redirects: { $use: 'redirects' } },
      '_shared/redirects.json': { '/new': '/old', '/older': '/old' },
      'old.json': page(),
    });
    const plan = await planMove(before, '/old', '/new');
    expect(valueOf(plan, '_shared/redirects.json')).toEqual({ '/older': '/new', '/old': '/new' });
  });

  test('gives a draft no redirect, and lets a page take the route of its alias', async () => {
    const plan = await planMove(
      await open({ 'a.json': page(undefined, { draft: true, aliases: ['/b'] }) }),
      '/a',
      '/b',
    );
    expect([...plan.edits.keys()].toSorted()).toEqual(['a.json', 'b.json']);
    expect(valueOf(plan, 'b.json').aliases).toEqual([]);
  });

  test('is not stopped by errors that were there before, but adds none', async () => {
    const before = await open({ 'a.json': page([hero('[a](/gone)')]), 'b.json': '{ "/a"', '_public/taken.html': '' });
    expect((await planMove(before, '/a', '/c')).notes).toContain(
      'b.json is not valid JSON, so its links were left to the redirect.',
    );
    const refused = await planMove(before, '/a', '/taken');
    expect(refused.errors.map(({ code }) => code)).toContain('duplicate-route');
    expect(refused.edits.size).toBe(0);
  });

  test.each([
    ['/abuot', '/c', 'There is no page at /abuot. Did you mean /about?'],
    ['/about', '/b', 'There is already a page at /b: b.json.'],
    ['/about', '/About Us', 'Did you mean /about-us?'],
    ['/about', '/../up', 'is not a route'],
    ['/about', '/blog/page/2', 'The engine uses routes like'],
    ['/about', '/aux', 'Windows cannot store'],
    ['/alias', '/c', '/alias is an alias of /b.'],
  ])('refuses %s to %s', async (from, to, message) => {
    const before = await open({ 'about.json': page(), 'b.json': page(undefined, { aliases: ['/alias'] }) });
    await expect(planMove(before, from, to)).rejects.toThrow(message);
  });

  test("takes along the links to a list's chips and later pages", async () => {
    const post = page(undefined, { tags: ['news'] });
    const suffixes = ['/page/2', '/-/news', '/-/news/page/2'];
    const before = await open({
      'old.json': page([list({ tags: ['news'], pageSize: 1, filters: [{ label: 'News', tag: 'news' }] })]),
      'a.json': post,
      'b.json': post,
      'c.json': page([hero('Read.', { actions: suffixes.map((suffix) => button(`/old${suffix}`)) })]),
    });
    for (const [to, prefix] of [
      ['/new', '/new'],
      ['/', ''],
    ]) {
      const { actions } = valueOf(await planMove(before, '/old', to), 'c.json').blocks[0];
      expect(actions).toEqual(suffixes.map((suffix) => button(prefix + suffix)));
    }
  });

  test('a move and its reverse leave every link working, and every page as it was', async () => {
    const routes = ['/', '/a', '/a/b', '/a-b', '/b', '/b/a', '/page', '/a/b/c'];
    const link = fc.record({
      to: fc.nat(),
      ending: fc.constantFrom('', '#prices', '?a=/b', '?a#prices'),
      via: fc.constantFrom('href', 'markdown', 'pin', 'value', 'shared', 'site', 'prose'),
    });
    const empty = readSite(makeSite({}));
    await fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray(routes, { minLength: 3 }),
        fc.array(link, { minLength: 1, maxLength: 8 }),
        async ([free, ...taken], links) => {
          const settings = { ...minimalSettings, values: {} };
          const files = {
            '_site.json': settings,
            '_templates/t.json': { params: { to: { type: 'string' } }, page: page([hero('[a]({{to}})')]) },
          };
          for (const route of taken) files[route === '/' ? 'index.json' : `${route.slice(1)}.json`] = target;
          for (const [index, { to, ending, via }] of links.entries()) {
            const route = taken[to % taken.length];
            const href = route + ending;
            if (via === 'shared') files[`_shared/s${index}.json`] = button(href);
            if (via === 'site') settings.values[`v${index}`] = href;
            files[`from${index}.json`] = {
              href: page([hero('A', { actions: [button(href)] })]),
              markdown: page([hero(`${route} [a](${href})`)]),
              pin: page([list({ pin: [route] })]),
              value: { template: 't', values: { to: href } },
              shared: page([hero('A', { actions: [{ $use: `s${index}` }] })]),
              site: page([hero(`[a]({{site.values.v${index}}})`)]),
              prose: page([hero(href)]),
            }[via];
          }
          const texts = Object.entries(files).map(([path, value]) => [path, JSON.stringify(value, null, 2)]);
          const start = await compile(withEdits(empty, new Map(texts)));
          const [from] = taken;
          const there = await planMove(start, from, free);
          const back = await planMove(there.after, free, from);

          const linkCount = links.filter(({ to, via }) => via !== 'prose' && to % taken.length === 0).length;
          expect(errorsOf(there.after)).toEqual([]);
          expect(linksTo(there.after, from)).toEqual([]);
          expect(linksTo(there.after, free)).toHaveLength(linkCount + 1);
          expect(errorsOf(back.after)).toEqual([]);
          expect(valueOf(back, '_site.json')).toEqual({ ...settings, redirects: { [free]: from } });
          expect({ ...textsOf(back.after), '_site.json': '' }).toEqual({ ...textsOf(start), '_site.json': '' });
        },
      ),
      { seed: 4, numRuns: 60 },
    );
  });
});

describe('remove', () => {
  const files = {
    '_site.json': { ...minimalSettings, redirects: { '/older': '/old' } },
    'old.json': page([hero('A', { id: 'prices' }), hero('B', { id: 'map' })], { aliases: ['/alias'] }),
    'heir.json': target,
    'draft.json': page(undefined, { draft: true }),
    'index.json': page([
      hero('[a](/old#prices) [b](/old?x#map) [c](/alias) /old'),
      list({ pin: ['/old', '/alias'], highlight: ['/old'] }),
      list({ pin: ['/old', '/heir'] }),
      list({ exclude: ['/old', '/', '/alias'] }),
    ]),
  };

  test('sends links, aliases and redirects to the replacement, without anchors that it lacks', async () => {
    const plan = await planRemove(await open(files), '/old', '/heir');
    expect(plan.edits.get('old.json')).toBeNull();
    expect(valueOf(plan, '_site.json').redirects).toEqual({ '/older': '/heir', '/old': '/heir', '/alias': '/heir' });
    expect(valueOf(plan, 'index.json').blocks).toEqual([
      hero('[a](/heir#prices) [b](/heir?x) [c](/heir) /old'),
      list({ pin: ['/heir'], highlight: [] }),
      list({ pin: ['/heir'] }),
      list({ exclude: ['/'] }),
    ]);
    expect(plan.notes).toContain('/heir has no #map, so the link at index.json:8 leads to its top.');
  });

  test.each([
    ['/alias', 'cannot replace itself'],
    ['/draft', 'is not a published page'],
    ['/older', 'There is no page at /older. It redirects to /old.'],
  ])('refuses %s as the replacement', async (to, message) => {
    await expect(planRemove(await open(files), '/old', to)).rejects.toThrow(message);
  });

  test('linksTo names each place, aliases and redirects included', async () => {
    const places = linksTo(await open(files), '/old');
    expect(places[0]).toEqual({ file: '_site.json', line: 6, path: ['redirects', '/older'] });
    expect(places).toHaveLength(10);
  });
});
