import { describe, expect, test } from 'vitest';
import { createFinder } from '../../src/app/search/find.ts';
import { publishFiles } from '../support/compile.ts';
import type { Files } from '../support/folders.ts';
import { attribute, find, linksIn, parse, textOf } from '../support/html.ts';
import { bilingualSite, titledPage } from '../support/languages.ts';

async function siteWith(files: Files = {}, base?: string) {
  const published = await publishFiles({ ...bilingualSite, ...files }, { base });
  const open = async (path: string) => parse(await published.read(path));
  const alternates = async (path: string) =>
    find(await open(path), 'link')
      .filter((link) => link.hasAttribute('hreflang'))
      .map((link) => `${attribute(link, 'hreflang')} ${attribute(link, 'href').replace('https://corner.test', '')}`);
  const choices = async (path: string) =>
    (await open(path))
      .querySelectorAll('header a[lang]')
      .map((link) => `${textOf(link)} ${attribute(link, 'href')}`.trim());
  const cards = async (path: string) =>
    (await open(path)).querySelectorAll('[data-block="page-list"]').flatMap(linksIn);
  return { ...published, open, alternates, choices, cards };
}

const usual = await siteWith();

describe("a language's file", () => {
  test('replaces the menu, merges the values and names the holidays, under its own code only', async () => {
    const spanish = await usual.read('es/ofertas.html');
    expect(spanish).toContain('<html lang="es"');
    expect(spanish).toContain('<meta property="og:locale" content="es_ES"');
    expect(spanish).toContain('>Rebajas 30/4 $40</title>');
    expect(spanish).toContain('Navidad');
    expect(spanish).not.toMatch(/Christmas|Jobs|Skip to content|Monday/);
    expect(await usual.read('jobs.html')).not.toMatch(/Navidad|Ofertas|Saltar/);
  });

  test("names a branch's holidays too", async () => {
    const hours = { timeZone: 'UTC', weekly: {}, exceptions: [{ date: '2031-12-25', label: 'Christmas' }] };
    const { site } = await siteWith({ '_branches/a.json': { name: 'A', hours }, '_branches/b.json': { name: 'B' } });
    expect([...site.branches('es').values()].map(({ settings }) => settings.hours?.exceptions)).toEqual([
      [{ date: '2031-12-25', label: 'Navidad' }],
      [{ date: '2030-12-25', label: 'Navidad' }],
    ]);
  });

  test("that is right to left keeps a branch's phone number in order", async () => {
    const { open } = await siteWith({
      '_languages/ar.json': {},
      '_branches/a.json': { name: 'A', phone: '+971 4 555 0123' },
      'ar.json': titledPage('A', { branch: 'a' }),
    });
    expect(textOf((await open('ar.html')).querySelectorAll('footer address a').at(-1))).toBe(
      '\u2066+971 4 555 0123\u2069',
    );
  });

  test.each([
    ['pt-BR', {}, '<html lang="pt-BR" data'],
    ['ar', {}, '<html lang="ar" dir="rtl"'],
    ['deutsch', { language: 'de-AT' }, '<html lang="de-AT" data'],
  ])('may be called %s.json', async (name, settings, opening) => {
    const code = name.toLowerCase();
    const { read } = await siteWith({ [`_languages/${name}.json`]: settings, [`${code}.json`]: titledPage('A') });
    expect(await read(`${code}.html`)).toContain(opening);
  });

  test('is what makes a folder a language, and publishes nothing until it has a published page', async () => {
    const { read, paths, choices } = await siteWith({
      'fr/a.json': titledPage('A'),
      '_languages/de.json': {},
      'de.json': titledPage('B', { draft: true }),
    });
    expect(await read('fr/a.html')).toContain('<html lang="en-US"');
    expect(paths.filter((path) => /(^|\/)de[/.]|^fr\/404/.test(path))).toEqual([]);
    expect(await choices('index.html')).toEqual(['Español /es']);
  });
});

describe('hreflang', () => {
  test('is the same on each version, and in the sitemap', async () => {
    const all = ['en-US /contact', 'es /es/contacto', 'x-default /contact'];
    expect([await usual.alternates('contact.html'), await usual.alternates('es/contacto.html')]).toEqual([all, all]);
    expect(await usual.alternates('es.html')).toEqual(['en-US /', 'es /es', 'x-default /']);
    const links = all
      .map((entry) => entry.split(' '))
      .map(([tag, path]) => `<xhtml:link rel="alternate" hreflang="${tag}" href="https://corner.test${path}"/>`);
    const sitemap = await usual.read('sitemap.xml');
    expect(sitemap).toContain('xmlns:xhtml="http://www.w3.org/1999/xhtml"');
    for (const route of ['/contact', '/es/contacto'])
      expect(sitemap).toContain(`${route}</loc>${links.join('')}</url>`);
    expect(sitemap).toContain('/jobs</loc></url>');
  });

  test.each(['draft', 'noindex'])('leaves out a version with %s', async (key) => {
    const { alternates } = await siteWith({ 'es/empleo.json': titledPage('E', { translates: '/jobs', [key]: true }) });
    expect(await alternates('jobs.html')).toEqual([]);
    if (key === 'noindex') expect(await alternates('es/empleo.html')).toEqual([]);
  });

  test('joins the translation of a translation', async () => {
    const { alternates } = await siteWith({
      '_languages/fr.json': {},
      'fr/contact.json': titledPage('C', { translates: '/es/contacto' }),
    });
    expect(await alternates('contact.html')).toContain('fr /fr/contact');
    expect(await alternates('fr/contact.html')).toEqual(await alternates('contact.html'));
  });
});

describe('the language switch', () => {
  test.each([
    ['contact.html', 'Español /es/contacto'],
    ['es/contacto.html', 'English /contact'],
    ['jobs.html', 'Español /es'],
    ['es/ofertas.html', 'English /'],
    ['es/404.html', 'English /'],
  ])('on %s offers %s', async (path, choice) => expect(await usual.choices(path)).toEqual([choice]));

  test('tells two forms of one language apart, and enters one that has no home page', async () => {
    const { choices } = await siteWith(
      { '_languages/es-mx.json': {}, 'es-mx/tacos.json': titledPage('Tacos') },
      '/shop/',
    );
    expect(await choices('contact.html')).toEqual([
      'English',
      'Español /shop/es/contacto',
      'Español (México) /shop/es-mx/tacos',
    ]);
  });
});

describe('each language has its own', () => {
  test('home link and breadcrumbs', async () => {
    const page = await usual.open('es/ofertas/pan.html');
    expect(linksIn(page.querySelector('main nav'))).toEqual(['/es', '/es/ofertas']);
    expect(textOf(page.querySelector('main nav a'))).toBe('Inicio');
    expect(page.querySelectorAll('header a[href="/es"]').map(textOf)).toEqual(['Corner Shop']);
  });

  test('way back from a branch, which is its translated page or else the home page', async () => {
    const back = { type: 'hero', heading: 'A', actions: [{ label: 'Back', href: '{{site.branchHref}}' }] };
    const { open, read } = await siteWith({
      '_branches/a.json': { name: 'A', page: '/contact' },
      'es/a.json': titledPage('A', {}, back),
      'es/b.json': titledPage('B', { branch: 'a' }),
    });
    expect(linksIn((await open('es/a.html')).querySelector('main'))).toEqual(['/es']);
    expect(await read('es/b.html')).toContain('"branchHref":"/es/contacto"');
  });

  test('drop-down of pages', async () => {
    const menu = [{ label: 'Noticias', pages: { tags: ['news'] } }];
    const { open } = await siteWith({ '_languages/es.json': { menu } });
    const links = linksIn((await open('es.html')).querySelector('header nav'));
    expect(new Set(links.filter((href) => href.startsWith('/')))).toEqual(new Set(['/es/ofertas/pan']));
  });

  test('lists, in which a pinned page stands for its translation', async () => {
    expect([await usual.cards('index.html'), await usual.cards('es.html')]).toEqual([['/bread'], ['/es/ofertas/pan']]);
    const pinned = { type: 'page-list', pages: { pin: ['/contact', '/jobs'] } };
    const { cards } = await siteWith({ 'es.json': titledPage('Inicio', {}, pinned) });
    expect(await cards('es.html')).toEqual(['/es/contacto', '/jobs']);
  });

  test('feed', async () => {
    const [english, spanish] = [await usual.read('feed.xml'), await usual.read('es/feed.xml')];
    expect([english, spanish].map((feed) => feed.match(/(?<=<entry><id>)[^<]+/g))).toEqual([
      ['https://corner.test/bread'],
      ['https://corner.test/es/ofertas/pan'],
    ]);
    expect(spanish).toMatch(/xml:lang="es".*Una tienda en la esquina/s);
    expect((await usual.read('es.html')).match(/(?<=href=")[a-z/]*feed\.xml/g)).toEqual(['/es/feed.xml']);
  });

  test('search, with its own words for a fact', async () => {
    const found = async (folder: string, query: string) => {
      const finder = createFinder(async (name) => JSON.parse(await usual.read(`_mainstreet/search/${folder}${name}`)));
      return (await finder(query)).map((result) => ('fact' in result ? result.fact : result.path));
    };
    expect([await found('', 'fresh bread'), await found('', 'fresco')]).toEqual([['/bread'], []]);
    expect([await found('es/', 'pan fresco'), await found('es/', 'bread')]).toEqual([['/es/ofertas/pan'], []]);
    expect(await found('es/', 'horario')).toEqual(['hours', '/es/contacto']);
  });

  test('not-found page, which each host is told of', async () => {
    const page = await usual.open('es/404.html');
    expect([textOf(page.querySelector('h1')), linksIn(page.querySelector('main'))]).toEqual([
      'Página no encontrada',
      ['/es'],
    ]);
    expect(await usual.read('_redirects')).toContain('\n/es/* /es/404.html 404\n');
    expect(JSON.parse(await usual.read('vercel.json')).rewrites).toEqual([
      { source: '/es/(.*)', destination: '/es/404', statusCode: 404 },
    ]);
    const { read } = await siteWith({ 'es/404.json': titledPage('Perdido', { tags: ['news'] }) });
    expect(await read('es/404.html')).toMatch(/>Perdido<\/title>.*noindex|noindex.*>Perdido<\/title>/);
    expect((await read('sitemap.xml')) + (await read('es.html'))).not.toContain('/es/404');
  });
});
