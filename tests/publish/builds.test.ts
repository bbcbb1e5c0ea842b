import { existsSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeFiles as writeInto, writeOutput } from '../../src/publish/write.ts';
import { buildSite, mainstreet } from '../support/command-line.ts';
import { publishFiles } from '../support/compile.ts';
import { meeting } from '../support/disk-faults.ts';
import {
  copyOfShop,
  makeSite,
  minimalSettings,
  page,
  readFiles,
  shopFolder,
  temporaryFolder,
  writeFiles,
} from '../support/folders.ts';

const build = (site: string, out: string, env = {}) => mainstreet(['build', '--site', site, '--out', out], { env });

describe('--out is refused, and nothing is deleted, when it is', () => {
  test.each([
    ['the working folder', '.', 'overlaps the site folder'],
    ['the site folder', 'site', 'overlaps the site folder'],
    ['inside the site folder', 'site/_public/new', 'overlaps the site folder'],
    ['a link to the site folder', 'link', 'overlaps the site folder'],
    ["a folder of someone else's files", 'letters', 'not a Mainstreet build'],
    ['a repository', 'checkout', 'not a Mainstreet build'],
    ['a file', 'letters/first.txt', 'it is a file'],
  ])('%s', (_, out, reason) => {
    const cwd = writeFiles(dirname(makeSite({ 'index.json': page() })), {
      'letters/first.txt': 'Dear',
      'checkout/.git/HEAD': 'main',
    });
    symlinkSync(join(cwd, 'site'), join(cwd, 'link'), 'junction');
    const before = readFiles(cwd);
    const { status, stderr } = mainstreet(['build', '--site', 'site', '--out', out], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(readFiles(cwd)).toEqual(before);
  });

  test('an empty working folder', () => {
    const { status, stderr } = mainstreet(['build', '--site', makeSite({}), '--out', '.'], { cwd: temporaryFolder() });
    expect([status, stderr]).toEqual([2, expect.stringContaining('running inside it')]);
  });
});

describe('the last good output is intact', () => {
  test('when the content has errors', () => {
    const site = makeSite({ 'index.json': page() });
    const out = buildSite(site);
    const before = readFiles(out, 'base64');
    expect(build(writeFiles(site, { 'index.json': '{' }), out).status).toBe(1);
    expect(readFiles(out, 'base64')).toEqual(before);
  });

  test('when a file cannot be made, with nothing left beside it', async () => {
    const out = writeFiles(join(temporaryFolder(), 'dist'), { 'index.html': 'Old' });
    const slow = () => new Promise<string>((resolve) => setImmediate(() => resolve('New')));
    const files = new Map([
      ['index.html', slow],
      ['a/b.html', () => Promise.reject(new Error('No room'))],
      ['c/d.html', slow],
    ]);
    await expect(writeOutput((into) => writeInto(files, into), out)).rejects.toThrow('No room');
    expect(readFiles(dirname(out))).toEqual({ 'dist/index.html': 'Old' });
  });

  test.each([
    ['while it writes', 'writeFileSync', 5, 'old.html'],
    ['between the two steps of its swap', 'renameSync', 2, undefined],
    ['just after its swap', 'renameSync', 3, 'new.html'],
  ])('when the build is killed %s, and the next build tidies up', (_, name, count, present) => {
    const site = makeSite({ 'old.json': page() });
    const out = writeFiles(buildSite(site), { '.git/HEAD': 'main' });
    const before = readFiles(out, 'base64');
    rmSync(join(site, 'old.json'));
    const kill = meeting({ does: 'kill', within: realpathSync(dirname(out)), operations: [name], from: count });
    expect(build(writeFiles(site, { 'new.json': page() }), out, kill).status).not.toBe(0);

    const aside = readdirSync(dirname(out)).find((entry) => entry.includes('previous')) ?? 'dist';
    expect(readFiles(join(dirname(out), aside), 'base64')).toEqual(before);
    expect(['old.html', 'new.html'].find((file) => existsSync(join(out, file)))).toBe(present);

    expect(build(site, out).status).toBe(0);
    expect(readdirSync(dirname(out))).toEqual(['dist']);
    expect(readFiles(out)).toMatchObject({ '.git/HEAD': 'main', 'new.html': expect.any(String) });
  });
});

test('an old output that cannot be deleted is named, and stops no build', () => {
  const site = makeSite({ 'index.json': page() });
  const out = buildSite(site);
  const locked = meeting({ does: 'EACCES', within: '.dist.discarded', operations: ['rmSync'] });
  for (const name of ['first', 'second']) {
    const { status, stderr } = build(writeFiles(site, { [`${name}.json`]: page() }), out, locked);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/permission denied. Delete .*discarded-\d+ yourself/)]);
    expect(existsSync(join(out, `${name}.html`))).toBe(true);
  }
  expect(build(site, out).stderr).toBe('');
  expect(readdirSync(dirname(out))).toEqual(['dist']);
});

test.each([
  ['is a mount point', 'EBUSY', 'renameSync', '/dist'],
  ['is in a folder that may not be written', 'EACCES', 'mkdirSync', '/.dist.building'],
])('an output that %s is left whole, with what to do', (_, does, operation, name) => {
  const site = makeSite({ 'index.json': page() });
  const out = realpathSync(buildSite(site));
  const before = readFiles(dirname(out), 'base64');
  const { status, stderr } = build(
    site,
    out,
    meeting({ does, within: join(dirname(out), name), operations: [operation] }),
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining(`use --out ${join(out, 'site')}`)]);
  expect(readFiles(dirname(out), 'base64')).toEqual(before);
});

test('the HTML of a page that was removed is gone, and that of one that was renamed is a redirect', () => {
  const site = makeSite({
    'index.json': page(),
    'towns/gone.json': page(),
    'old.json': page(),
    '_public/.well-known/a': '',
  });
  const out = buildSite(site);
  for (const path of ['towns', 'old.json', '_public']) rmSync(join(site, path), { recursive: true });
  writeFiles(site, { 'new.json': page(), '_site.json': { ...minimalSettings, redirects: { '/old': '/new' } } });
  expect(build(site, out).status).toBe(0);
  expect(['towns', 'old.html', '.well-known', 'new.html'].filter((path) => existsSync(join(out, path)))).toEqual([
    'new.html',
  ]);
  expect(readFiles(out)['_redirects']).toContain('\n/old /new 301\n');
});

test('the shop builds to the same bytes from another folder, time zone and language, with a cold cache', () => {
  const elsewhere = {
    TZ: 'Pacific/Kiritimati',
    LC_ALL: 'tr_TR.UTF-8',
    MAINSTREET_CACHE: temporaryFolder(),
    VIPS_CONCURRENCY: '3',
  };
  const [first, second] = [buildSite(shopFolder), buildSite(copyOfShop(), [], elsewhere)].map((out) =>
    readFiles(out, 'base64'),
  );
  expect(Object.keys(second ?? {})).toEqual(Object.keys(first ?? {}));
  expect(Object.keys(first ?? {}).filter((path) => first?.[path] !== second?.[path])).toEqual([]);
});

test.each([
  ['America/New_York', '© 2030'],
  ['Europe/Berlin', '© 2031'],
])("at New Year the copyright line follows the business's clock, in %s", async (timeZone, line) => {
  const hours = { timeZone, weekly: { monday: ['09:00-17:00'] } };
  const files = { '_site.json': { ...minimalSettings, hours }, 'index.json': page() };
  const { read } = await publishFiles(files, { now: new Date('2031-01-01T02:00Z') });
  expect(await read('index.html')).toContain(line);
});

test('hours with a lunch break are two spans, on the page and in the structured data', async () => {
  const hours = { timeZone: 'America/New_York', weekly: { monday: ['09:00-12:00', '13:00-17:30'] } };
  const { read } = await publishFiles({
    '_site.json': { ...minimalSettings, hours, business: {} },
    'index.json': page(),
  });
  const html = await read('index.html');
  const visible = html.replace(/<(script|style)[^]*?<\/\1>/g, '').replace(/<[^>]+>/g, ' ');
  expect(visible.replace(/\s+/g, ' ')).toContain('9:00 AM – 12:00 PM, 1:00 PM – 5:30 PM');
  expect(JSON.parse(/application\/ld\+json"[^>]*>(.*?)<\/script>/.exec(html)?.[1] ?? '')).toMatchObject({
    openingHours: ['Mo 09:00-12:00', 'Mo 13:00-17:30'],
    openingHoursSpecification: [
      { opens: '09:00', closes: '12:00' },
      { opens: '13:00', closes: '17:30' },
    ],
  });
});

test('a build that passes a limit of a host says so, and is still made', () => {
  const site = makeSite({ 'index.json': page(), '_public/tour.mp4': Buffer.alloc(26 * 2 ** 20) });
  const { status, stdout } = build(site, join(temporaryFolder(), 'dist'));
  expect([status, stdout]).toEqual([0, expect.stringContaining('Warning: /tour.mp4 is 26 MiB. Cloudflare Pages')]);
});
