import { symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { copyOfShop, makeSite, page, readFiles, temporaryFolder } from '../../../tests/support/folders.ts';
import { startDev } from '../../server/dev.ts';
import { createStudio } from './handler.ts';

async function studioFor(folder: string) {
  const { origin, close } = await startDev(folder, { host: '127.0.0.1', port: 0 }, createStudio);
  onTestFinished(close);
  const own = { origin, referer: `${origin}/_studio` };
  const call = (name: string, input: object, headers: Record<string, string> = own) =>
    new Promise<{ status: number | undefined; body: ReturnType<typeof JSON.parse> }>((resolve, reject) => {
      request(`${origin}/_studio/api/${name}`, { method: 'POST', headers, agent: false }, (response) => {
        const isJson = response.headers['content-type']?.includes('json');
        textOf(response).then(
          (body) => resolve({ status: response.statusCode, body: isJson ? JSON.parse(body) : body }),
          reject,
        );
      })
        .on('error', reject)
        .end(Buffer.isBuffer(input) ? input : JSON.stringify(input));
    });
  return { origin, own, call };
}

const newFile = (path: string, content: unknown = page()) => ({
  drafts: { [path]: { base: null, text: JSON.stringify(content) } },
});

describe('the write routes', () => {
  it("answer only the studio's own page", async () => {
    const folder = makeSite({ 'index.json': page() });
    const { origin, own, call } = await studioFor(folder);
    const strangers = [
      {},
      { referer: own.referer },
      { ...own, origin: 'https://other.test' },
      { ...own, origin: 'null' },
      { origin, referer: `${origin}/contact` },
      { host: 'other.test', origin: 'http://other.test', referer: 'http://other.test/_studio' },
    ];
    for (const headers of strangers) expect((await call('save', newFile('new.json'), headers)).status).toBe(403);
    expect(Object.keys(readFiles(folder))).toEqual(['_site.json', 'index.json']);
    expect((await call('save', newFile('new.json'))).status).toBe(200);
    expect(readFiles(folder)).toHaveProperty(['new.json']);
  });

  it('refuse an unknown call and an oversized upload in words for the editor', async () => {
    const { call } = await studioFor(makeSite({ 'index.json': page() }));
    expect(await call('absent', {})).toEqual({
      status: 404,
      body: { message: 'The studio has no call named "absent".' },
    });
    expect(await call('upload?name=a.jpg', Buffer.alloc(40_000_001))).toEqual({
      status: 413,
      body: { message: 'This is larger than 40 MB.' },
    });
  });

  it('write only content, and only inside the site folder', async () => {
    const folder = makeSite({ 'index.json': page() });
    const outside = temporaryFolder();
    symlinkSync(outside, join(folder, 'linked'), 'junction');
    const { call } = await studioFor(folder);
    const before = readFiles(join(folder, '..'));
    for (const path of [
      '../out.json',
      '_shared/../../out.json',
      join(outside, 'out.json'),
      'linked/out.json',
      '.git/x.json',
      '_public/x.json',
      'run.js',
    ]) {
      expect((await call('save', newFile(path))).status, path).toBe(400);
      expect((await call('backup', { file: path, text: '' })).status, path).toBe(400);
    }
    expect((await call('page', { kind: 'duplicate', from: '/', route: '/../out' })).status).toBe(400);
    expect((await call('save', { drafts: { 'index.json': 7 } })).status).toBe(400);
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
      call('save', { drafts: { 'about.json': { base, text: JSON.stringify(page(undefined, keys)) } } });
    expect((await saveAbout({ draft: true })).body.problems).toMatchObject([{ file: 'index.json' }]);
    expect((await saveAbout({ title: 'About' })).status).toBe(200);
    expect((await saveAbout({ title: 'From an older copy' })).status).toBe(409);
    expect(readFiles(folder)['about.json']).toContain('"About"');
  });

  it("turn an upload upright, drop the camera's notes, and never replace a file", async () => {
    const folder = makeSite({ 'index.json': page(), '_public/images/Shop.jpg': 'Taken' });
    const { call } = await studioFor(folder);
    const photograph = await sharp({ create: { width: 3000, height: 300, channels: 3, background: '#888' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect((await call('upload?name=..%2Fshop.png', photograph)).body).toEqual({ address: '/images/shop-2.jpg' });
    const stored = await sharp(join(folder, '_public/images/shop-2.jpg')).metadata();
    expect([stored.width, stored.height, stored.exif]).toEqual([240, 2400, undefined]);
    for (const content of ['', 'Words', '<html/>'])
      expect((await call('upload?name=a.jpg', Buffer.from(content))).body.message).toContain(
        'cannot be read as a JPEG',
      );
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
    const { body } = await call('preview', {
      edits: { 'index.json': JSON.stringify(page(blocks, { title: 7 })) },
      page: 'index.json',
    });
    expect(body.rendering.html).toContain('Still here');
    expect(body.rendering.sections[0]).toMatchObject({
      index: 5,
      spots: expect.arrayContaining([{ text: 'Still here', path: ['blocks', 5, 'heading'] }]),
    });
    expect(body.obstacles).toContainEqual(expect.objectContaining({ path: ['blocks', 5, 'image', 'src'] }));
  });
});

describe('the overview', () => {
  it.each([
    ['the shop', copyOfShop],
    ['a site with one picture', () => makeSite({ 'index.json': page(), '_public/a.svg': '<svg viewBox="0 0 9 9"/>' })],
  ])('starts every block with content that is valid in %s', async (_, site) => {
    const { call } = await studioFor(site());
    const { blocks } = (await call('overview', {})).body;
    const text = JSON.stringify(page(blocks.map(({ starter }: { starter: object }) => starter)));
    const { body } = await call('preview', { edits: { 'all.json': text }, page: 'all.json' });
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
    const { templates, parts } = (await call('overview', {})).body;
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
