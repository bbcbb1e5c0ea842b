import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { copyOfShop, makeSite, page, readFiles, temporaryFolder } from '../../../tests/support/folders.ts';
import { ask } from '../../../tests/support/requests.ts';
import { studioFor } from '../../../tests/support/studio.ts';

describe("the studio's origin", () => {
  it("is where /_studio on the site's address leads, under the name that was asked for", async () => {
    const { origin, siteOrigin } = await studioFor(makeSite({ 'index.json': page() }));
    expect(origin).not.toBe(siteOrigin);
    expect((await ask(siteOrigin, '/_studio')).headers.location).toBe(`${origin}/_studio`);
    const host = new URL(siteOrigin).host.replace('127.0.0.1', 'localhost');
    expect((await ask(siteOrigin, '/_studio', { headers: { host } })).headers.location).toBe(
      `${origin.replace('127.0.0.1', 'localhost')}/_studio`,
    );
    expect((await ask(origin, '/_studio/site/about')).headers.location).toBe(`${siteOrigin}/about`);
    expect((await ask(origin, '/_studio/site/')).headers.location).toBe(`${siteOrigin}/`);
  });

  it("serves the site's pictures and fonts unable to run, and none of its scripts or pages", async () => {
    const drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>alert(1)</script></svg>';
    const { origin, siteOrigin } = await studioFor(
      makeSite({
        'about.json': page(),
        'index.json': page(),
        '_public/a.svg': drawing,
        '_public/a.woff2': 'A font',
        '_public/widget.js': 'alert(1)',
        '_public/old.html': '<script>alert(1)</script>',
        '_public/feed.xml': '<feed/>',
      }),
    );
    for (const path of ['/a.svg', '/a.woff2']) {
      const { status, headers } = await ask(origin, path);
      expect([status, headers['content-security-policy']]).toEqual([200, expect.stringMatching(/^sandbox;/)]);
    }
    const app = /<script[^>]* src="([^"]+)"/.exec((await ask(siteOrigin, '/')).body.toString())?.[1] ?? '';
    for (const path of [app, '/widget.js', '/old.html', '/feed.xml', '/about', '/_blocks', '/_live/client.js']) {
      expect((await ask(siteOrigin, path)).status, path).toBe(200);
      expect((await ask(origin, path)).status, path).toBe(404);
    }
  });
});

describe('the write routes', () => {
  it("answer only the studio's own page", async () => {
    const folder = makeSite({ 'index.json': page() });
    const { origin, siteOrigin, own, save } = await studioFor(folder);
    const strangers = [
      {},
      { origin },
      { origin, referer: `${origin}/_studio` },
      { ...own, 'x-studio-token': 'guessed' },
      { 'x-studio-token': own['x-studio-token'] ?? '' },
      { ...own, origin: siteOrigin },
      { ...own, origin: 'https://other.test' },
      { ...own, origin: 'null' },
      { ...own, host: 'other.test', origin: 'http://other.test' },
    ];
    for (const headers of strangers) expect((await save({ 'new.json': page() }, headers)).status).toBe(403);
    expect((await ask(siteOrigin, '/_studio/api/save', { method: 'POST', headers: own })).status).toBe(403);
    expect(Object.keys(readFiles(folder))).toEqual(['_site.json', 'index.json']);
    expect((await save({ 'new.json': page() })).status).toBe(200);
    expect(readFiles(folder)).toHaveProperty(['new.json']);
  });

  it('refuse an unknown call and an oversized upload in words for the editor', async () => {
    const { call, upload } = await studioFor(makeSite({ 'index.json': page() }));
    expect(await call('absent', {})).toEqual({
      status: 404,
      body: { message: 'The studio has no call named "absent".' },
    });
    expect(await upload('a.jpg', Buffer.alloc(40_000_001))).toEqual({
      status: 413,
      body: { message: 'This is larger than 40 MB.' },
    });
  });

  it('write only content, and only inside the site folder', async () => {
    const folder = makeSite({ 'index.json': page() });
    const outside = temporaryFolder();
    symlinkSync(outside, join(folder, 'linked'), 'junction');
    const { call, save } = await studioFor(folder);
    const before = readFiles(join(folder, '..'));
    for (const path of [
      '../out.json',
      '_shared/../../out.json',
      join(outside, 'out.json'),
      'linked/out.json',
      '.git/x.json',
      '_public/x.json',
      'run.js',
      '_blocks/own/block.json',
      '_public/_headers',
      '_public/page.html',
      '.github/x.json',
    ]) {
      expect((await save({ [path]: page() })).status, path).toBe(400);
    }
    const copy = { file: 'index.json', name: 'Out', today: '2026-01-01' };
    expect((await call('duplicatePage', { ...copy, route: '/../out' })).status).toBe(400);
    expect((await call('duplicatePage', { ...copy, route: '/in' })).status).toBe(200);
    expect((await call('save', { bases: {} }, { 'index.json': 7 })).status).toBe(400);
    expect((await call('read', { files: ['../site/index.json'] })).body).toEqual({ '../site/index.json': null });
    expect(readFiles(join(folder, '..'))).toEqual(before);
    expect(readFiles(outside)).toEqual({});
  });

  it('refuse an edit that breaks another page, but not one beside an old error', async () => {
    const linking = page([{ type: 'hero', heading: 'Hi', text: '[About](/about)' }]);
    const folder = makeSite({ 'index.json': linking, 'about.json': page(), 'broken.json': '{' });
    const { call } = await studioFor(folder);
    const base = readFiles(folder)['about.json'];
    const saveAbout = (keys: object) =>
      call('save', { bases: { 'about.json': base } }, { 'about.json': JSON.stringify(page(undefined, keys)) });
    expect((await saveAbout({ draft: true })).body.problems).toMatchObject([{ file: 'index.json' }]);
    expect((await saveAbout({ title: 'About' })).status).toBe(200);
    expect((await saveAbout({ title: 'From an older copy' })).status).toBe(409);
    expect(readFiles(folder)['about.json']).toContain('"About"');
  });

  it("turn an upload upright, drop the camera's notes, and never replace a file", async () => {
    const folder = makeSite({ 'index.json': page(), '_public/images/Shop.jpg': 'Taken' });
    const { upload } = await studioFor(folder);
    const photograph = await sharp({ create: { width: 3000, height: 300, channels: 3, background: '#888' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect((await upload('../shop.png', photograph)).body).toEqual({ address: '/images/shop-2.jpg' });
    const stored = await sharp(join(folder, '_public/images/shop-2.jpg')).metadata();
    expect([stored.width, stored.height, stored.exif]).toEqual([240, 2400, undefined]);
    for (const content of ['', 'Words', '<html/>'])
      expect((await upload('a.jpg', Buffer.from(content))).body.message).toContain('cannot be read as a JPEG');
    expect(Object.keys(readFiles(folder))).toHaveLength(4);
  });
});

describe('a preview', () => {
  it('shows the sound blocks of a page with errors, and says which they are', async () => {
    const { call } = await studioFor(makeSite({ 'index.json': page() }));
    const blocks = [
      { type: 'hero' },
      { type: 'unheard-of' },
      { $use: 'absent' },
      { type: 'hero', heading: '{{site.absent}}' },
      7,
      { type: 'split', heading: 'Still here', image: { src: '/absent.jpg', alt: 'Gone' } },
      { type: 'card-grid', items: [{ title: 'Odd', icon: 'no-such-icon', href: 'nowhere' }] },
      { type: 'testimonials', items: [{ quote: 'Fine', date: '2026-13-45' }] },
      { type: 'page-list', pages: { pin: ['/absent'], order: 'nearest' } },
      { type: 'coverage-map', pages: {} },
    ];
    const { body } = await call(
      'preview',
      { page: 'index.json' },
      { 'index.json': JSON.stringify(page(blocks, { title: 7 })) },
    );
    expect(body.rendering.html).toContain('Still here');
    expect(body.rendering.sections.find(({ isShown }: { isShown: boolean }) => isShown).at.path).toEqual(['blocks', 5]);
    expect(body.rendering.marks).toContainEqual(
      expect.objectContaining({ text: 'Still here', path: ['blocks', 5, 'heading'] }),
    );
    expect(body.obstacles).toContainEqual(expect.objectContaining({ path: ['blocks', 5, 'image', 'src'] }));
  });
});

describe('the overview', () => {
  it.each([
    ['the shop', copyOfShop],
    ['a site with one picture', () => makeSite({ 'index.json': page(), '_public/a.svg': '<svg viewBox="0 0 9 9"/>' })],
  ])('starts every block with content that is valid in %s', async (_, site) => {
    const { call } = await studioFor(site());
    const { blocks } = (await call('preview')).body.overview;
    const text = JSON.stringify(page(blocks.map(({ starter }: { starter: object }) => starter)));
    const { body } = await call('preview', { page: 'all.json' }, { 'all.json': text });
    expect(body.obstacles).toEqual([]);
    expect(body.rendering.sections).toHaveLength(blocks.length);
  });

  it('finds pickers for values, the usual address of a template, and the reach of a part', async () => {
    const hero = {
      type: 'hero',
      heading: '{{town}}',
      actions: [{ label: 'Go', href: '{{target}}' }, { $use: 'button' }],
    };
    const { call } = await studioFor(
      makeSite({
        'index.json': page(),
        '_shared/button.json': { label: 'Home', href: '/' },
        '_templates/town.json': {
          params: { town: { type: 'string' }, target: { type: 'string', default: '/' } },
          page: page([hero]),
        },
        'towns/new-haven/repair.json': { template: 'town', values: { town: 'New Haven' } },
      }),
    );
    const { templates, parts } = (await call('preview')).body.overview;
    expect(templates).toMatchObject([
      { routePattern: '/towns/*/repair', schema: { properties: { target: { field: 'link' } } } },
    ]);
    expect(parts).toMatchObject([
      { file: '_shared/button.json', pageCount: 1, schema: { properties: { icon: { field: 'icon' } } } },
      { file: '_site.json', pageCount: 2 },
      { file: '_templates/town.json', pageCount: 1 },
    ]);
  });
});
