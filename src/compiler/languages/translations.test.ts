import { describe, expect, test } from 'vitest';
import { minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import { bilingualSite, titledPage } from '../../../tests/support/languages.ts';
import { brief, problemsIn, sourceOf } from '../../../tests/support/problems.ts';
import { compile } from '../compile.ts';
import { isPedantic } from '../problems/problem.ts';
import { currentVersion, translationsOf } from './translations.ts';

const problemsWith = (files: Files) => problemsIn({ ...bilingualSite, ...files });
const linesWith = async (files: Files) => (await problemsWith(files)).map(brief);
const siteWith = async (files: Files) => (await compile(sourceOf({ ...bilingualSite, ...files }))).site;
const versionOf = async (path: string, content: unknown, files = {}) =>
  currentVersion(await siteWith({ ...files, [path]: content }), path);
const spanish = bilingualSite['_languages/es.json'];

test('a translated site draws no warning, although its languages share a title', async () => {
  expect(await linesWith({ 'es/contacto.json': titledPage('Contact', { translates: '/contact' }) })).toEqual([]);
});

describe("a language's file", () => {
  test.each([
    ['fr', '{ not json', 'invalid-json'],
    ['fr', [], 'invalid-value'],
    ['fr', { hello: 'Bonjour' }, 'unknown-key'],
    ['fr', { words: { cal: 'Appeler' } }, 'unknown-key'],
    ['french', {}, 'unknown-language'],
    ['sp', {}, 'unknown-language'],
  ])('%s.json holding %j is an error only once a page uses it', async (code, content, fault) => {
    const files = { [`_languages/${code}.json`]: content };
    const unused = await problemsWith(files);
    expect(unused.map((problem) => [problem.code, isPedantic(problem)])).toEqual([['unusable-language', true]]);
    const used = await problemsWith({ ...files, [`${code}.json`]: titledPage('Salut') });
    expect(used.map((problem) => [problem.file, problem.code])).toContainEqual([`_languages/${code}.json`, fault]);
  });

  test('holds up a launch only once it has a published page', async () => {
    const files = { '_languages/fr.json': { description: 'Voir example.com' } };
    const faulty = async (more: Files) =>
      (await problemsIn({ ...files, ...more }, { launch: {} })).filter(({ severity }) => severity === 'error');
    expect(await faulty({})).toEqual([]);
    expect(await faulty({ 'fr.json': titledPage('Salut') })).toMatchObject([{ code: 'placeholder-detail' }]);
  });

  test('has its links checked', async () => {
    const menu = [...spanish.menu, { label: 'No', href: '/es/nada' }];
    expect(await linesWith({ '_languages/es.json': { ...spanish, menu } })).toEqual([
      expect.stringMatching(/^_languages\/es.json menu 2 href: broken-link/),
    ]);
  });

  test("is told what it still shows in the site's language", async () => {
    const settings = { ...bilingualSite['_site.json'], words: { call: 'Ring' }, announcement: { text: 'We moved' } };
    expect(await linesWith({ '_site.json': settings, '_languages/es.json': { ...spanish, holidays: {} } })).toEqual([
      expect.stringContaining('/es show "announcement", "words.call" and "holidays.Christmas" in'),
    ]);
  });
});

describe('pairing', () => {
  test.each([
    ['/contcat', 'unknown-original: There is no page at /contcat. Did you mean /contact?'],
    ['/es/ofertas', 'same-language'],
    ['/es/otra', 'same-language'],
    ['/contact', 'duplicate-translation: /contact has a version in this language already: es/contacto.json.'],
  ])('refuses a translation of %s', async (translates, fault) => {
    const lines = await linesWith({ 'es/otra.json': titledPage('Otra', { translates, noindex: true }) });
    expect(lines).toEqual([expect.stringContaining(`es/otra.json translates: ${fault}`)]);
  });

  test('lets a draft wait beside the published translation', async () => {
    const problems = await problemsWith({ 'es/a.json': titledPage('A', { translates: '/contact', draft: true }) });
    expect(problems.map(({ file, severity }) => [file, severity])).toEqual([['es/a.json', 'warning']]);
  });

  test('takes two pages that name each other', async () => {
    expect(await linesWith({ 'contact.json': titledPage('Contact', { translates: '/es/contacto' }) })).toEqual([]);
  });

  test('lists what is missing', async () => {
    const site = await siteWith({ '_shared/offer.json': ['Half price'], '_shared/link.json': ['/contact'] });
    const missing = translationsOf(site).filter(({ state }) => state === 'missing');
    expect(missing.map(({ original, language }) => [original, language])).toEqual([
      ['jobs.json', 'es'],
      ['_shared/offer.json', 'es'],
    ]);
  });
});

describe("the version of a page's words", () => {
  const hero = { type: 'hero', heading: 'Call us', text: 'Ask [here](/jobs) for {{site.values.price}}.' };
  const button = (label: string, href: string) => ({ ...hero, actions: [{ label, href }] });
  const faq = { type: 'faq', items: [{ question: 'Why?', answer: ['because'] }] };
  const original = page([button('Go', '/jobs'), faq]);

  test.each([
    ['its links', page([{ ...button('Go', '/'), text: hero.text.replace('/jobs', '/') }, faq])],
    ['its order', page([faq, button('Go', '/jobs')])],
    ['its settings', page([{ ...button('Go', '/jobs'), id: 'top-part' }, faq], { tags: ['a'], noindex: true })],
    ['its spacing', `// A comment\r\n${JSON.stringify(original).replace('Call us', 'Call  us ')}`],
  ])('stays when %s change', async (_, changed) => {
    expect(await versionOf('a.json', changed)).toBe(await versionOf('a.json', original));
  });

  test.each([
    ['a button', page([button('Go on', '/jobs'), faq])],
    ['one small word', page([button('Go', '/jobs'), { ...faq, items: [{ question: 'Why?', answer: ['since'] }] }])],
    ['the title', { ...original, title: 'Hello' }],
    ['a section less', page([button('Go', '/jobs')])],
  ])('changes with %s', async (_, changed) => {
    expect(await versionOf('a.json', changed)).not.toBe(await versionOf('a.json', original));
  });
});

test('a change makes stale the translation of the file that it was typed in, and no other', async () => {
  const template = (part: string, words: string) => ({
    params: { town: { type: 'string' } },
    page: titledPage(`${words} {{town}}`, { noindex: true }, { $use: part }),
  });
  const originals = {
    'north.json': { template: 'town', values: { town: 'North' } },
    '_templates/town.json': template('offer', 'Bread in'),
    '_shared/offer.json': [{ type: 'hero', heading: 'Only {{site.values.price}}' }],
    '_site.json': bilingualSite['_site.json'],
  };
  const site = await siteWith(originals);
  const pair = (translates: string, file: string) => ({ translates, follows: currentVersion(site, file) });
  const files = {
    ...originals,
    'es/norte.json': { template: 'es/town', values: { town: 'Norte' }, ...pair('/north', 'north.json') },
    '_templates/es/town.json': { ...template('es/offer', 'Pan en'), ...pair('town', '_templates/town.json') },
    '_shared/es/offer.json': [{ type: 'hero', heading: 'Solo {{site.values.price}}' }],
    '_languages/es.json': {
      ...spanish,
      follows: currentVersion(site, '_site.json'),
      shared: { 'es/offer': pair('offer', '_shared/offer.json') },
    },
  };
  const after = async (file: keyof typeof originals, from: string, to: string) => {
    const problems = await problemsWith({ ...files, [file]: JSON.stringify(originals[file]).replace(from, to) });
    expect(problems.filter((problem) => problem.code !== 'stale-translation' || !isPedantic(problem))).toEqual([]);
    return problems.map((problem) => [problem.file, ...problem.path].join(' '));
  };
  expect(await after('_site.json', '$40', '$45')).toEqual([]);
  expect(await after('_site.json', '"Jobs"', '"Work"')).toEqual(['_languages/es.json follows']);
  expect(await after('north.json', 'North', 'Northern')).toEqual(['es/norte.json follows']);
  expect(await after('_templates/town.json', 'Bread', 'Cake')).toEqual(['_templates/es/town.json follows']);
  expect(await after('_shared/offer.json', 'Only', 'Just')).toEqual(['_languages/es.json shared es/offer follows']);
});

test('the version that the warning gives ends it', async () => {
  const following = (follows: string) => ({ 'es/contacto.json': titledPage('C', { translates: '/contact', follows }) });
  const [{ hint = '' } = {}] = await problemsWith(following('older'));
  expect(await linesWith(following(/"(\w+)"\.$/.exec(hint)?.[1] ?? ''))).toEqual([]);
});

describe('a link out of a language', () => {
  const linking = (text: string) => ({
    'es/contacto.json': titledPage('Contacto', { translates: '/contact' }, { type: 'hero', heading: 'Más', text }),
  });

  test('is warned of when the page has a translation', async () => {
    expect(await linesWith(linking('[Pan](/bread#top)'))).toEqual([
      expect.stringMatching(/^es\/contacto.json blocks 1 text: untranslated-link: .* Link to \/es\/ofertas\/pan\.$/),
    ]);
  });

  test("is not when it has none, or is the page's own original", async () => {
    expect(await linesWith(linking('[Empleo](/jobs), [in English](/contact)'))).toEqual([]);
  });

  test('is warned of once in an inherited menu', async () => {
    const lines = await linesWith({ '_languages/es.json': { ...spanish, menu: undefined } });
    expect(lines.filter((line) => line.includes('untranslated'))).toEqual([
      expect.stringMatching(/^_site.json menu 0 href: .* Give _languages\/es.json its own "menu"\.$/),
    ]);
  });
});

test('a list is empty when only another language has its tag', async () => {
  expect(await linesWith({ 'es/ofertas/pan.json': titledPage('Pan', { translates: '/bread' }) })).toEqual([
    expect.stringContaining('es.json blocks 1 pages tags 0: empty-list: No page in this language has the tag "news".'),
  ]);
});

test('pages are near-duplicates only within a language', async () => {
  const text = 'we bake the bread here every day and we sell it all by noon so do come early '.repeat(3);
  const long = (title: string) => titledPage(title, {}, { type: 'hero', heading: 'Bread', text });
  const found = async (copy: string) =>
    (
      await problemsIn({
        '_site.json': minimalSettings,
        '_languages/es.json': {},
        'a.json': long('A'),
        [copy]: long('B'),
      })
    )
      .map(({ code }) => code)
      .includes('near-duplicate');
  expect([await found('b.json'), await found('es/b.json')]).toEqual([true, false]);
});
