import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { cachedPicture } from '../../src/pictures/cache.ts';
import { createPictureMeasurer } from '../../src/pictures/measure.ts';
import { readOutput } from '../../src/publish/output.ts';
import { publish } from '../../src/publish/publish.ts';
import { readSite } from '../../src/store/site-source.ts';
import { buildSite, mainstreet } from '../support/command-line.ts';
import { compileFiles, errorsIn } from '../support/compile.ts';
import {
  makeSite,
  minimalSettings,
  page,
  readFiles,
  temporaryFolder,
  writeFiles,
  type Files,
} from '../support/folders.ts';
import {
  colorAt,
  drawing,
  flatPicture,
  grain,
  halfHeic,
  phoneHeic,
  phonePhotograph,
  secretPlace,
  withLocation,
} from '../support/pictures.ts';

function pageShowing(src: string, keys: object = {}) {
  return page([{ type: 'hero', heading: 'Welcome', image: { src, alt: 'The hero' } }], keys);
}

async function published(files: Files) {
  const { site } = await compileFiles(files);
  if (!site) throw new Error('The site has no settings.');
  const output = publish(site, { environment: {} }).files;
  const bytes = async (path: string) =>
    Buffer.from((await readOutput(output, path)) ?? expect.fail(`There is no ${path}.`));
  const sharePath = async (file: string) =>
    /property="og:image" content="https:\/\/corner\.test\/([^"]+)"/.exec((await bytes(file)).toString())?.[1] ?? '';
  return { folder: site.source.store.folder, paths: [...output.keys()], bytes, sharePath };
}

afterEach(() => vi.unstubAllEnvs());

describe('photographs', () => {
  test('a sideways phone photograph of 12 MB is upright, resized and without its location in every copy', async () => {
    const photograph = await phonePhotograph();
    expect(photograph.length).toBeGreaterThan(12e6);
    expect(photograph.includes(secretPlace)).toBe(true);
    const { paths, bytes, sharePath } = await published({
      'index.json': pageShowing('/IMG 1.JPG'),
      '_public/IMG 1.JPG': photograph,
    });

    const sizes = [];
    for (const path of [
      'IMG 1.JPG',
      await sharePath('index.html'),
      ...paths.filter((name) => name.endsWith('.webp')),
    ]) {
      const copy = await bytes(path);
      const { format, width, height, exif, xmp, orientation } = await sharp(copy).metadata();
      expect([exif, xmp, orientation, copy.includes(secretPlace)], path).toEqual([
        undefined,
        undefined,
        undefined,
        false,
      ]);
      if (!path.includes('share-')) expect(await colorAt(copy, 0.9, 0.05), path).toBe('#f00');
      sizes.push(`${format} ${width}x${height}`);
    }
    expect(sizes.toSorted()).toEqual([
      'jpeg 1200x630',
      'jpeg 1920x2560',
      'webp 1200x1600',
      'webp 1600x2133',
      'webp 400x533',
      'webp 800x1067',
    ]);
    expect((await bytes('index.html')).toString()).toMatch(
      /<img src="[^"]+-1600\.webp" srcSet="[^"]+ 400w, .*width="1600" height="2133"/,
    );
  });

  test.each(['jpeg', 'png', 'webp', 'avif', 'tiff'] as const)(
    'a %s file that no page shows loses its location too',
    async (format) => {
      const original = await withLocation(flatPicture(64, 48)).toFormat(format).toBuffer();
      const before = await sharp(original).metadata();
      expect(before.exif ?? before.xmp).toBeDefined();
      const copy = await (await published({ [`_public/spare.${format}`]: original })).bytes(`spare.${format}`);
      const after = await sharp(copy).metadata();
      expect([after.format, after.width, after.exif, after.xmp]).toEqual([before.format, 64, undefined, undefined]);
    },
  );

  test('a HEIC photograph is upright, true in colour and without its location in every copy', async () => {
    expect(phoneHeic.includes(secretPlace)).toBe(true);
    const { paths, bytes } = await published({
      'index.json': pageShowing('/IMG_1.HEIC'),
      '_public/IMG_1.HEIC': phoneHeic,
      '_public/spare.heic': phoneHeic,
    });
    const copies = [...paths.filter((path) => path.endsWith('.webp')), 'IMG_1.HEIC', 'spare.heic'];
    const found = [];
    for (const copy of await Promise.all(copies.map(bytes))) {
      const { format, width, height } = await sharp(copy).metadata();
      found.push([format, width, height, await colorAt(copy, 0.5, 0.1), copy.includes(secretPlace)].join(' '));
      const blue = await sharp(copy).extract({ left: 48, top: 110, width: 1, height: 1 }).raw().toBuffer();
      for (const [index, wanted] of [0x22, 0x66, 0xaa].entries())
        expect(Math.abs(blue[index] - wanted)).toBeLessThan(8);
    }
    expect(found).toEqual(['webp 96 128 #f00 false', 'jpeg 96 128 #f00 false', 'jpeg 96 128 #f00 false']);
  });

  test('a HEIC photograph that was cut short is a problem, and nothing else is printed', () => {
    const site = makeSite({ 'index.json': pageShowing('/a.heic'), '_public/a.heic': halfHeic });
    const { stdout, stderr } = mainstreet(['check', '--site', site, '--format', 'json'], {
      env: { MAINSTREET_CACHE: temporaryFolder() },
    });
    expect([JSON.stringify(JSON.parse(stdout)), stderr]).toEqual([expect.stringContaining('invalid-picture'), '']);
  });

  test('a picture without camera data is published as it is, and no copy is wider than it', async () => {
    const original = await flatPicture(500, 300).png().toBuffer();
    const { paths, bytes } = await published({ 'index.json': pageShowing('/plan.png'), '_public/plan.png': original });
    expect(await bytes('plan.png')).toEqual(original);
    expect(paths.flatMap((path) => /-(\d+)\.webp$/.exec(path)?.[1] ?? [])).toEqual(['400', '500']);
  });

  test('a picture too tall for WebP is made smaller', async () => {
    const original = await flatPicture(20, 20_000).png().toBuffer();
    const { paths, bytes } = await published({ 'index.json': pageShowing('/tall.png'), '_public/tall.png': original });
    const copy = await bytes(paths.find((path) => path.endsWith('.webp')) ?? '');
    expect(await sharp(copy).metadata()).toMatchObject({ width: 16, height: 16_000 });
  });
});

describe('a corrupt picture', () => {
  const cutShort = async (format: 'jpeg' | 'png' | 'webp') => {
    const whole = await withLocation(grain(300, 200)).toFormat(format).toBuffer();
    return whole.subarray(0, whole.length * 0.7);
  };

  test.each([
    ['empty.jpg', () => ''],
    ['words.png', () => 'Not a picture'],
    ['half.jpg', () => cutShort('jpeg')],
    ['half.png', () => cutShort('png')],
    ['half.webp', () => cutShort('webp')],
    ['unclosed.svg', () => drawing('red').replace('<rect', '<g><rect')],
    ['ampersand.svg', () => drawing('red').replace('<rect', '<title>A & B</title><rect')],
  ])('%s is one problem, where the page names it', async (name, make) => {
    const errors = await errorsIn({ 'index.json': pageShowing(`/${name}`), [`_public/${name}`]: await make() });
    expect(errors).toMatchObject([{ code: 'invalid-picture', file: 'index.json', line: 9 }]);
  });

  test('that no page shows stops a build only if it may hold a location', async () => {
    const site = makeSite({ 'index.json': page(), '_public/words.png': 'Not a picture' });
    const out = buildSite(site);
    const before = readFiles(out, 'base64');

    writeFiles(site, { '_public/half.jpg': await cutShort('jpeg') });
    expect(await createPictureMeasurer().checkUnshown(readSite(site), new Set())).toMatchObject([
      { at: { file: '_public/half.jpg' } },
    ]);
    const { status, stdout, stderr } = mainstreet(['build', '--site', site, '--out', out]);
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout).toContain('_public/half.jpg:1:1  error  invalid-picture');
    expect(readFiles(out, 'base64')).toEqual(before);
  });
});

describe('share pictures and icons', () => {
  const drawings = Object.fromEntries(
    ['f00', '0f0', '00f', 'f0f'].map((color) => [`_public/${color}.svg`, drawing(`#${color}`)]),
  );
  const card = { image: { src: '/f00.svg', alt: 'The card' } };
  const logo = '/f0f.svg';
  const image = { src: '/00f.svg', alt: 'The site' };

  test.each([
    ['the card', pageShowing('/0f0.svg', { card }), { image, logo }, '#f00', 'The card'],
    ['the hero', pageShowing('/0f0.svg'), { image, logo }, '#0f0', 'The hero'],
    ["the site's image", page(), { image, logo }, '#00f', 'The site'],
    ['the logo', page(), { logo }, '#f0f', 'Corner Shop'],
    ['the theme', page(), { theme: { brand: '#00ffff' } }, '#0ff', 'Corner Shop'],
  ])('a share picture comes from %s', async (_, index, settings, color, alt) => {
    const { bytes, sharePath } = await published({
      ...drawings,
      'index.json': index,
      '_site.json': { ...minimalSettings, ...settings },
    });
    const picture = await bytes(await sharePath('index.html'));
    expect(await sharp(picture).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
    expect(await colorAt(picture, 0.6, 0.6)).toBe(color);
    expect((await bytes('index.html')).toString()).toContain(`property="og:image:alt" content="${alt}"`);
  });

  test('one is drawn for each distinct picture, whatever its name, and none for a draft', async () => {
    const { paths, sharePath } = await published({
      ...drawings,
      '_public/copy.svg': drawing('#f00'),
      'a.json': pageShowing('/f00.svg'),
      'b.json': pageShowing('/copy.svg'),
      'c.json': pageShowing('/0f0.svg', { draft: true }),
    });
    expect(await sharePath('a.html')).toBe(await sharePath('b.html'));
    expect(paths.filter((path) => path.includes('share-'))).toEqual([
      await sharePath('a.html'),
      await sharePath('404.html'),
    ]);
  });

  test('icons come from the logo, unless the site has its own', async () => {
    const files = { ...drawings, '_site.json': { ...minimalSettings, logo } };
    const { bytes } = await published(files);
    const [ico, homeScreen] = [await bytes('favicon.ico'), await bytes('apple-touch-icon.png')];
    const inner = ico.subarray(ico.readUInt32LE(18));
    expect([ico.readUInt32LE(14), (await sharp(inner).metadata()).width, await colorAt(inner, 0.5, 0.5)]).toEqual([
      inner.length,
      48,
      '#f0f',
    ]);
    expect(await sharp(homeScreen).metadata()).toMatchObject({ width: 180, height: 180, hasAlpha: false });
    expect((await bytes('404.html')).toString()).toContain('<link rel="icon" href="/f0f.svg"');

    const own = await published({ ...files, '_public/favicon.ico': 'Mine' });
    expect((await own.bytes('favicon.ico')).toString()).toBe('Mine');
    expect((await own.bytes('404.html')).toString()).not.toContain('<link rel="icon" href="/f0f.svg"');
  });
});

describe('the cache', () => {
  test('spares a second build from loading sharp, and notices a picture that was replaced', async () => {
    const site = makeSite({
      'index.json': pageShowing('/a.jpg'),
      '_public/a.jpg': await withLocation(flatPicture(64, 48, '#f00'))
        .jpeg()
        .toBuffer(),
    });
    const [sourceBefore, folder] = [readFiles(site, 'base64'), temporaryFolder()];
    writeFiles(folder, { 'no-addons.cjs': "process.dlopen = () => { throw new Error('sharp was loaded'); };" });
    const cache = { MAINSTREET_CACHE: join(folder, 'cache') };
    const withoutSharp = { ...cache, NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'no-addons.cjs'))}` };

    expect(readFiles(buildSite(site, [], cache), 'base64')).toEqual(
      readFiles(buildSite(site, [], withoutSharp), 'base64'),
    );
    expect(readFiles(site, 'base64')).toEqual(sourceBefore);

    writeFiles(site, {
      '_public/a.jpg': await withLocation(flatPicture(64, 48, '#00f'))
        .jpeg()
        .toBuffer(),
    });
    expect(() => buildSite(site, [], withoutSharp)).toThrow('sharp was loaded');
    expect(await colorAt(readFileSync(join(buildSite(site, [], cache), 'a.jpg')), 0.5, 0.5)).toBe('#00f');
  });

  test('keeps nothing of a picture that changes in the middle of a build', async () => {
    vi.stubEnv('MAINSTREET_CACHE', temporaryFolder());
    const { folder, bytes, sharePath } = await published({
      'index.json': pageShowing('/a.svg'),
      '_public/a.svg': drawing('#f00'),
    });
    const path = await sharePath('index.html');
    writeFiles(folder, { '_public/a.svg': drawing('#00f') });
    await expect(bytes(path)).rejects.toThrow('/a.svg changed');
    writeFiles(folder, { '_public/a.svg': drawing('#f00') });
    expect(await colorAt(await bytes(path), 0.5, 0.5)).toBe('#f00');
  });

  const fromCache = async (recipe: object, fresh: string) =>
    (await cachedPicture(recipe, async () => Buffer.from(fresh))).toString();

  test('makes a damaged entry again', async () => {
    const folder = temporaryFolder();
    vi.stubEnv('MAINSTREET_CACHE', folder);
    expect([await fromCache({}, 'first'), await fromCache({}, 'second')]).toEqual(['first', 'first']);
    const entry = join(folder, Object.keys(readFiles(folder))[0] ?? '');
    writeFileSync(entry, readFileSync(entry).subarray(0, -1));
    expect(await fromCache({}, 'third')).toBe('third');
  });

  test('is done without when its folder cannot be made', async () => {
    vi.stubEnv('MAINSTREET_CACHE', join(writeFiles(temporaryFolder(), { file: '' }), 'file'));
    expect([await fromCache({}, 'first'), await fromCache({}, 'second')]).toEqual(['first', 'second']);
  });

  test('drops its own entries when they have gone unused for a month, and nothing else', async () => {
    const names = [`${'a'.repeat(64)}.entry`, 'holiday.jpg'];
    const folder = writeFiles(join(temporaryFolder(), 'pictures'), Object.fromEntries(names.map((name) => [name, ''])));
    for (const name of names) utimesSync(join(folder, name), 0, 0);
    vi.stubEnv('MAINSTREET_CACHE', join(folder, '..'));
    await fromCache({}, 'new');
    expect(readdirSync(folder).filter((name) => statSync(join(folder, name)).mtimeMs === 0)).toEqual(['holiday.jpg']);
  });
});
