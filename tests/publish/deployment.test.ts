import { describe, expect, test } from 'vitest';
import { passedLimits } from '../../src/publish/hosts/limits.ts';
import { sitemapFiles } from '../../src/publish/sitemap.ts';
import { publishFiles } from '../support/compile.ts';
import { minimalSettings, page, type Files } from '../support/folders.ts';

const siteWith = (settings: object, files: Files = {}, base?: string) =>
  publishFiles({ '_site.json': { ...minimalSettings, ...settings }, 'index.json': page(), ...files }, { base });
const contents = (tag: string, xml: string) =>
  [...xml.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'g'))].map(([, text]) => text);
const article = (published: string, keys: object = {}) => page(undefined, { article: { published }, ...keys });

describe('the content policy', () => {
  const policyOf = async (settings: object, files?: Files): Promise<string> =>
    JSON.parse(await (await siteWith(settings, files)).read('_mainstreet/build.json')).headers[
      'Content-Security-Policy'
    ];
  const mail = { serviceId: 'a', templateId: 'b', publicKey: 'c' };
  const embed = (src: string) => ({ type: 'embed', title: 'A film', src });

  test('of a plain site allows no inline script and no outside origin', async () => {
    const policy = await policyOf({});
    expect(policy).toContain("default-src 'self'; script-src 'self';");
    expect(policy).not.toMatch(/http|\*/);
  });

  test.each([
    [{ mail }, "connect-src 'self' https://api.emailjs.com;"],
    [
      { mail: { ...mail, origin: 'https://mail.corner.test:8443' } },
      "connect-src 'self' https://mail.corner.test:8443;",
    ],
    [{ mail: { ...mail, origin: 'https://a";$b' } }, "connect-src 'self';"],
    [{ mail: { serviceId: 'a' } }, "connect-src 'self';"],
    [{ analytics: { id: 'G-ABC123' } }, "script-src 'self' https://*.googletagmanager.com;"],
    [
      { analytics: { id: 'G-ABC123' } },
      'https://analytics.google.com https://www.google.com https://*.googletagmanager.com; frame-src',
    ],
  ])('with %j has "%s"', async (settings, directive) => {
    expect(await policyOf(settings)).toContain(directive);
  });

  test('frames the origins of published embed blocks, wherever they are written', async () => {
    const policy = await policyOf(
      {},
      {
        '_shared/film.json': embed('https://Films.test/1'),
        'a.json': page([{ $use: 'film' }, embed('https://films.test/2')]),
        '404.json': page([embed('https://atlas.test?q=1')]),
        'draft.json': page([embed('https://draft.test')], { draft: true }),
      },
    );
    expect(policy).toContain("frame-src 'self' https://atlas.test https://films.test;");
  });
});

describe('host files', () => {
  const redirects = { '/old': '/new', '/old.html': '/new', '/new/index.html': '/new' };
  const files = { 'new.json': page() };

  test('for Netlify and Cloudflare Pages, under a base and with rules of the owner', async () => {
    const { read } = await siteWith(
      { redirects },
      { ...files, '_public/_redirects': '/news/* /shop/new 301\r\n' },
      '/shop/',
    );
    const rules = (await read('_redirects')).trim().split('\n');
    expect(rules).toEqual(
      expect.arrayContaining([
        '/shop/vercel.json /shop/404.html 404!',
        '/shop/vercel.json /shop/_mainstreet/absent 302',
      ]),
    );
    expect(rules.slice(-6)).toEqual([
      '/shop/old /shop/new 301',
      '/shop/old.html /shop/new 301',
      '/shop/new/index.html /shop/new 301',
      '/shop/old/ /shop/new 301',
      '/news/* /shop/new 301',
      '/shop/* /shop/404.html 404',
    ]);
    const headers = await read('_headers');
    expect(headers).toMatch(/^\/shop\/\*\n {2}Content-Security-Policy: default-src/);
    expect(headers).toContain('\n/shop/_mainstreet/app/*\n  Cache-Control: public, max-age=31536000, immutable\n');
    expect(headers).not.toContain('Strict-Transport-Security');
  });

  test('for Vercel, which takes ".html" off first, so that such a redirect must not loop', async () => {
    const { read } = await siteWith({ redirects }, files);
    const settings = JSON.parse(await read('vercel.json'));
    expect(settings).toMatchObject({
      cleanUrls: true,
      trailingSlash: false,
      redirects: [{ source: '/old', destination: '/new', statusCode: 301 }],
    });
    expect(settings.headers[0]).toEqual({
      source: '/(.*)',
      headers: expect.arrayContaining([{ key: 'Strict-Transport-Security', value: 'max-age=31536000' }]),
    });
    expect((await read('.vercelignore')).split('\n')).toEqual(
      expect.arrayContaining(['_headers', '_mainstreet/nginx.conf']),
    );
  });

  test('keep a host that runs Jekyll from dropping the folder of the engine', async () => {
    expect((await siteWith({})).paths).toContain('.nojekyll');
  });

  test("give way to the owner's own", async () => {
    const names = ['_headers', 'vercel.json', 'robots.txt'];
    const { read } = await siteWith({}, Object.fromEntries(names.map((name) => [`_public/${name}`, `My ${name}`])));
    for (const name of names) expect(await read(name)).toBe(`My ${name}`);
  });

  test.each([
    [20_000, 998, 100, []],
    [20_001, 0, 100, ['20,001 files']],
    [1, 999, 100, ['2,002 rules']],
    [1, 2041, 100, ['Cloudflare Pages reads the first', 'Vercel takes']],
    [1, 0, 2000, ['content policy']],
  ])('%i files, %i redirects and a header of %i characters warn of %j', (fileCount, moves, length, warnings) => {
    const manifest = {
      base: '/',
      redirects: Object.fromEntries(Array.from({ length: moves }, (_, index) => [`/old-${index}`, '/'])),
      headers: { 'Content-Security-Policy': 'x'.repeat(length) },
    };
    const sizes = new Map(Array.from({ length: fileCount }, (_, index) => [`${index}.html`, 1]));
    expect(passedLimits(manifest, sizes)).toEqual(warnings.map((text) => expect.stringContaining(text)));
  });
});

describe('the sitemap', () => {
  test('lists each published, indexed page once, with the base once and only true dates', async () => {
    const { read } = await siteWith(
      { url: 'https://corner.test/shop' },
      {
        'post.json': article('2024-02-03', { aliases: ['/story'] }),
        'draft.json': page(undefined, { draft: true }),
        'thanks.json': page(undefined, { noindex: true }),
        '404.json': page(),
      },
    );
    const xml = await read('sitemap.xml');
    expect(contents('loc', xml)).toEqual(['https://corner.test/shop/', 'https://corner.test/shop/post']);
    expect(contents('lastmod', xml)).toEqual(['2024-02-03']);
  });

  test('is split past 50,000 addresses', async () => {
    const { site } = await siteWith({});
    const all = Array.from({ length: 50_001 }, (_, index) => ({ ...site.pages[0], route: `/page-${index}` }));
    const files = sitemapFiles({ ...site, index: { ...site.index, all } });
    const addresses = async (path: string) => contents('loc', String(await files.get(path)?.()));
    expect(await addresses('sitemap.xml')).toEqual([
      'https://corner.test/sitemap-1.xml',
      'https://corner.test/sitemap-2.xml',
    ]);
    expect(await addresses('sitemap-1.xml')).toHaveLength(50_000);
    expect(await addresses('sitemap-2.xml')).toEqual(['https://corner.test/page-50000']);
  });
});

describe('the feed', () => {
  test('is absent without a published article', async () => {
    const { paths, read } = await siteWith({}, { 'draft.json': article('2024-01-01', { draft: true }) });
    expect(paths).not.toContain('feed.xml');
    expect(await read('index.html')).not.toContain('feed.xml');
  });

  test('has the indexed articles, newest first and as they were typed, and every page links to it', async () => {
    const { read } = await siteWith(
      {},
      {
        'a.json': article('2024-01-01', { title: 'AT&T <b> $& \u0007]]>' }),
        'b.json': article('2024-03-01', { title: 'Later' }),
        'c.json': article('2024-02-01', { noindex: true }),
      },
      '/shop/',
    );
    const xml = await read('feed.xml');
    expect(contents('title', xml)).toEqual(['Corner Shop', 'Later', 'AT&amp;T &lt;b&gt; $&amp;  ]]&gt;']);
    expect(contents('id', xml)).toEqual(['feed.xml', 'b', 'a'].map((path) => `https://corner.test/shop/${path}`));
    expect(contents('updated', xml)[0]).toBe('2024-03-01T12:00:00Z');
    expect(await read('index.html')).toContain('type="application/atom+xml" href="/shop/feed.xml"');
  });
});
