import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readManifest } from '../../src/publish/manifest.ts';
import { startPreview } from '../../src/server/preview.ts';
import { buildSite } from '../support/command-line.ts';
import { makeSite, minimalSettings, page, readFiles } from '../support/folders.ts';
import { serveWithNginx } from '../support/nginx.ts';
import { ask } from '../support/requests.ts';

const embedOrigins = Array.from({ length: 150 }, (_, n) => `https://player-${n}.some-film-service.test`);

const site = {
  '_site.json': {
    ...minimalSettings,
    redirects: {
      '/old': '/older',
      '/older': '/services/mending',
      '/home.php': '/',
      '/2019/05/old-post/': '/services',
      '/über-uns': '/services#team',
      '/caf%C3%A9%20menu': '/price%20list.txt',
      '/a;b{c}"d"$e(f)+': '/services?topic=a$b',
      '/twin': '/services',
      '/twin.html': '/towns/north',
      '/category/*': '/services',
      '/category/north/*': '/towns/north',
      '/category/mending': '/services/mending',
      '/services/*': '/services',
      '/tag-*': '/',
      '/?p=123': '/services/mending',
      '/?p=123&lang=de': '/towns/north',
      '/?s=grüne äpfel': '/services#team',
      '/services?id=7': '/towns/north',
      '/shop/?item=1': '/services',
      '/home.php?page=north': '/towns/north',
      '/book': 'https://booking.test/corner#now',
      '/write': 'mailto:owner@corner.test',
    },
  },
  'index.json': page(),
  'services.json': page([{ type: 'hero', heading: 'Our team', id: 'team' }], {
    title: 'Services',
    aliases: ['/what-we-do'],
  }),
  'services/mending.json': page(undefined, { title: 'Mending' }),
  'towns/north.json': page(undefined, { title: 'North' }),
  '_languages/es.json': {},
  'es.json': page(undefined, { title: 'Inicio' }),
  'es/servicios.json': page(undefined, { title: 'Servicios' }),
  '_public/price list.txt': 'Cheap',
  '_public/manual/index.html': '<!DOCTYPE html><title>Manual</title>',
  '_public/alte seite/index.html': '<!DOCTYPE html><title>Alt</title>',
  '_public/Menu #2.pdf': 'Soup',
  '_public/widget.mjs': 'export {};',
  '_public/captions.vtt': 'WEBVTT',
  '_public/Form.DOCX': 'Form',
  'films.json': page(
    embedOrigins.map((src) => ({ type: 'embed', title: 'A film', src })),
    { title: 'Films' },
  ),
  '_public/.well-known/security.txt': 'Contact: nobody',
};

async function serveWithPreview(out: string) {
  const { origin, close } = await startPreview(out, { host: '127.0.0.1', port: 0 });
  return { origin, stop: close };
}

// Preview is trusted to show what a host will do, so it and nginx pass the same tests.
describe.each(['/', '/my.shop/'])('a site under %s', (base) => {
  let out: string;
  beforeAll(() => {
    out = buildSite(makeSite(site), ['--base', base]);
  });

  describe.each([
    ['preview', serveWithPreview],
    ['nginx', serveWithNginx],
  ])('served by %s', (_, start) => {
    let server: Awaited<ReturnType<typeof start>>;
    beforeAll(async () => {
      server = await start(out, base);
    });
    afterAll(() => server.stop());
    const get = (path: string, headers = {}) => ask(server.origin, base + path, { headers });

    test.each([
      ['', '>Welcome</title>'],
      ['index.html', '>Welcome</title>'],
      ['services', '>Services</title>'],
      ['services.html', '>Services</title>'],
      ['what-we-do', '>Services</title>'],
      ['services/mending?from=mail', '>Mending</title>'],
      ['es', '>Inicio</title>'],
      ['es/servicios', '>Servicios</title>'],
      ['manual/', '>Manual</title>'],
      ['alte%20seite/', '>Alt</title>'],
      ['?p=1234', '>Welcome</title>'],
      ['?top=123', '>Welcome</title>'],
      ['services?id=8', '>Services</title>'],
      ['Menu%20%232.pdf', 'Soup'],
      ['_mainstreet/licenses.txt', 'SIL OPEN FONT LICENSE'],
      ['_mainstreet/licenses.txt', 'Copyright (c) Meta Platforms'],
      ['price%20list.txt', 'Cheap'],
      ['.well-known/security.txt', 'Contact'],
      ['robots.txt', `Sitemap: https://corner.test${base}sitemap.xml`],
      ['sitemap.xml', `<loc>https://corner.test${base}services/mending</loc>`],
    ])('answers 200 at "%s"', async (path, text) => {
      const { status, body } = await get(path);
      expect([status, body.toString()]).toEqual([200, expect.stringContaining(text)]);
    });

    test.each([
      ['es/nada', 'es'],
      ['es/nada/mas/', 'es'],
      ['es/404', 'es'],
      ['es/404.html', 'es'],
      ['estate', 'en-US'],
      ['towns/es/nada', 'en-US'],
    ])('finds nothing at "%s", and says so in %s', async (path, language) => {
      const { status, body } = await get(path, { 'Accept-Language': 'fr' });
      expect([status, /<html lang="(.*?)"/.exec(body.toString())?.[1]]).toEqual([404, language]);
    });

    test.each([
      ['old', 'services/mending'],
      ['old/', 'services/mending'],
      ['older?from=mail', 'services/mending?from=mail'],
      ['home.php', ''],
      ['services/', 'services'],
      ['services/mending/?from=mail', 'services/mending?from=mail'],
      ['manual?v=2', 'manual/?v=2'],
      ['alte%20seite', 'alte%20seite/'],
      ['2019/05/old-post/', 'services'],
      ['2019/05/old-post', 'services'],
      ['%C3%BCber-uns', 'services#team'],
      ['%c3%bcber-uns/?from=mail', 'services?from=mail#team'],
      ['caf%C3%A9%20menu', 'price%20list.txt'],
      ['twin', 'services'],
      ['twin.html', 'towns/north'],
      ['category', 'services'],
      ['category/', 'services'],
      ['category/a/%C3%A4/?from=mail', 'services?from=mail'],
      ['category/north/2019', 'towns/north'],
      ['category/mending', 'services/mending'],
      ['services/gone', 'services'],
      ['tag-shoes', ''],
      ['?p=123', 'services/mending'],
      ['?utm_source=mail&p=123', 'services/mending'],
      ['?lang=de&p=123', 'towns/north'],
      ['?s=gr%C3%BCne+%c3%a4pfel', 'services#team'],
      ['?s=gr%C3%BCne%20%C3%A4pfel', 'services#team'],
      ['services/?id=7', 'towns/north'],
      ['services/?id=8', 'services?id=8'],
      ['shop/?item=1', 'services'],
      ['home.php?page=north', 'towns/north'],
      ['home.php?page=south', '?page=south'],
    ])('answers 301 from "%s" to "%s"', async (from, to) => {
      const { status, headers } = await get(from);
      expect([status, headers.location]).toEqual([301, base + to]);
    });

    test.each([
      ['book?day=2', /^https:\/\/booking\.test\/corner\?day=2#now$/],
      ['write?day=2', /^mailto:owner@corner\.test$/],
      ['a;b%7Bc%7D%22d%22$e(f)+?day=2', /\/services\?topic=a(\$|%24)b$/],
    ])('answers 301 from "%s" to %s', async (from, to) => {
      expect(await get(from)).toMatchObject({ status: 301, headers: { location: expect.stringMatching(to) } });
    });

    test.each([
      ['widget.mjs', 'text/javascript'],
      ['captions.vtt', 'text/vtt'],
      ['Form.DOCX', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
      ['services', 'text/html'],
    ])('sends "%s" as %s', async (path, type) => {
      expect((await get(path)).headers['content-type']?.split(';')[0]).toBe(type);
    });

    test('admits each of 150 embedded origins', async () => {
      const policy = String((await get('films')).headers['content-security-policy']);
      expect(policy.split(/[ ;]/)).toEqual(expect.arrayContaining(embedOrigins));
    });

    test.each([
      'nothing',
      'nothing/',
      'towns',
      'towns/',
      'towns/nothing',
      'categoryx',
      'shop',
      'shop/?item=2',
      '.nojekyll',
      'old/deeper',
      '404',
      '404/',
      '404.html',
      '_mainstreet/app/',
      '_mainstreet/app/gone.js',
      '_headers',
      '_redirects',
      'vercel.json',
      '.vercelignore',
      '_mainstreet/nginx.conf',
      '_mainstreet//nginx.conf',
      '_mainstreet/build.json',
    ])('answers 404 with the not-found page at "%s"', async (path) => {
      const { status, headers, body } = await get(path);
      expect([status, headers['cache-control']]).toEqual([404, 'no-cache']);
      expect(body.toString()).toContain('"isNotFound":true');
    });

    test('sends the security headers with every answer, and lets only hashed files be kept', async () => {
      const expected = Object.entries(readManifest(out)?.headers ?? {}).map(([name, value]) => [
        name.toLowerCase(),
        value,
      ]);
      expect(expected.map(([name]) => name)).toContain('content-security-policy');
      const hashed = Object.keys(readFiles(out)).filter((path) => /^_mainstreet\/(app|pictures)\//.test(path));
      for (const path of ['', 'nothing', 'old', 'favicon.ico', ...hashed]) {
        const { headers } = await get(path);
        expect(headers).toMatchObject(Object.fromEntries(expected));
        expect(headers['cache-control']?.includes('immutable'), path).toBe(hashed.includes(path));
      }
    });

    test('compresses text for a browser that accepts it', async () => {
      const script = Object.keys(readFiles(out)).find((path) => /browser-.*\.js$/.test(path)) ?? '';
      for (const path of ['services', script]) {
        const [plain, packed] = [await get(path), await get(path, { 'Accept-Encoding': 'gzip, br' })];
        expect(packed.headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'Accept-Encoding' });
        expect(gunzipSync(packed.body).toString()).toBe(plain.body.toString());
      }
      expect((await get('', { 'Accept-Encoding': 'gzip;q=0' })).headers['content-encoding']).toBeUndefined();
    });

    if (base === '/') return;
    test('adds the slash to its bare base, and serves nothing beside it', async () => {
      const bare = await ask(server.origin, base.slice(0, -1));
      expect([bare.status, bare.headers.location]).toEqual([301, base]);
      expect((await ask(server.origin, '/services')).status).toBe(404);
    });
  });
});
