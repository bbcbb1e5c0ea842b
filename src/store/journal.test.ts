import { existsSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mainstreet, startMainstreet } from '../../tests/support/command-line.ts';
import { meeting } from '../../tests/support/disk-faults.ts';
import { makeSite, page, readFiles, temporaryFolder, writeFiles } from '../../tests/support/folders.ts';
import { git, plainGit, sharedProject, smallShop } from '../../tests/support/repositories.ts';
import { stagesIn } from './turns.ts';

const home = page([{ type: 'hero', heading: 'Hello', text: '[Old](/old)' }]);
const move = (site: string, env = {}) => mainstreet(['move', '/old', '/new', '--site', site], { env });
const check = (site: string, env = {}) => mainstreet(['check', '--site', site], { env });
const renames = { operations: ['renameSync'] };

/** A site whose move was killed with all done but the removal of the old page. */
function halfMoved() {
  const site = makeSite({ 'index.json': home, 'old.json': page() });
  const before = readFiles(site);
  move(site, meeting({ ...renames, does: 'kill', within: join(site, 'old.json') }));
  expect(Object.keys(readFiles(site))).toEqual(expect.arrayContaining(['new.json', 'old.json']));
  return { site, before };
}

describe('after a kill', () => {
  test('the next command says that it undid the change, and not on standard output', () => {
    const { site, before } = halfMoved();
    const { status, stdout, stderr } = mainstreet(['check', '--site', site, '--format', 'json']);
    expect([status, stderr]).toEqual([0, expect.stringContaining('was cut short, and has been undone')]);
    expect(() => JSON.parse(stdout)).not.toThrow();
    expect(readFiles(site)).toEqual(before);
  });

  test('a file that was saved by hand since is kept', () => {
    const { site, before } = halfMoved();
    check(writeFiles(site, { 'index.json': 'Mine' }));
    expect(readFiles(site)).toEqual({ ...before, 'index.json': 'Mine' });
  });

  test('git sees nothing of the journal', () => {
    const { site } = halfMoved();
    git(site, 'init');
    git(site, 'add', '--all');
    expect(git(site, 'ls-files')).toBe('_site.json\nindex.json\nnew.json\nold.json');
  });

  test('publish sends neither the journal nor half of the change', () => {
    const { owner, remote } = sharedProject({ ...smallShop, 'index.json': home, 'old.json': page() });
    owner.replace('about.json', '1990', '1991');
    const kill = meeting({ ...renames, does: 'kill', within: join(owner.site, 'old.json') });
    expect(move(owner.site, kill).status).toBeNull();
    expect(mainstreet(['publish', '--site', owner.site], { env: plainGit }).status).toBe(0);
    expect(git(remote, 'diff', '--name-only', 'main~', 'main')).toBe('pages-json/about.json');
  });

  test('a site that may only be read is still checked', () => {
    const { site } = halfMoved();
    const { stdout, stderr } = check(site, meeting({ does: 'EROFS', within: site }));
    expect(stderr).toContain('cannot be undone: read-only file system');
    expect(stdout).toContain('old.json');
  });

  test('a journal that a power cut has emptied is reported', () => {
    const { site } = halfMoved();
    writeFileSync(join(site, stagesIn(site).join(), 'journal.json'), '');
    expect(check(site)).toMatchObject({ status: 2, stderr: expect.stringContaining('its record is damaged') });
  });
});

test('check touches nothing in a site that no one is writing', () => {
  const site = makeSite({ 'index.json': page() });
  expect(check(site, meeting({ does: 'kill', within: site })).status).toBe(0);
});

test("another machine's stage is given up once it has been silent", () => {
  const stage = '.mainstreet-writing-00000000-1-00000000';
  const site = makeSite({ 'index.json': home, 'old.json': page(), [`${stage}/0.new`]: '' });
  utimesSync(join(site, stage), 0, 0);
  expect(move(site).status).toBe(0);
  expect(stagesIn(site)).toEqual([]);
});

test('of three writers of one file, one succeeds and the others write nothing', async () => {
  const names = ['a', 'b', 'c'];
  const site = makeSite(Object.fromEntries(['index', ...names].map((name) => [`${name}.json`, page()])));
  const race = meeting({ does: 'race', within: site, meeting: temporaryFolder(), racers: names.length });
  const statuses = await Promise.all(
    names.map((name) => startMainstreet(['move', name, `${name}-moved`, '--site', site], race)),
  );
  expect(statuses.toSorted((a, b) => Number(a) - Number(b))).toEqual([0, 2, 2]);
  const winner = names[statuses.indexOf(0)];
  const pages = names.map((name) => (name === winner ? `${name}-moved.json` : `${name}.json`));
  expect(readdirSync(site).toSorted()).toEqual(['_site.json', ...pages, 'index.json']);
  expect(JSON.parse(readFiles(site)['_site.json'] ?? '').redirects).toEqual({ [`/${winner}`]: `/${winner}-moved` });
});

describe('a rename that a virus scanner holds up', () => {
  test('is tried again', () => {
    const site = makeSite({ 'index.json': home, 'old.json': page() });
    expect(move(site, meeting({ ...renames, does: 'EPERM', within: site, from: 2, times: 5 })).status).toBe(0);
    expect(readdirSync(site).toSorted()).toEqual(['_site.json', 'index.json', 'new.json']);
  });

  test('is given up in the end, with the name of the file', () => {
    const site = makeSite({ 'index.json': home, 'old.json': page() });
    const before = readFiles(site);
    const { status, stderr } = move(site, meeting({ ...renames, does: 'EPERM', within: join(site, 'old.json') }));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^Cannot write old.json: .* Close any program/)]);
    expect(readFiles(site)).toEqual(before);
  });
});

describe('init', () => {
  const init = (folder: string, env = {}) => mainstreet(['init', folder], { env });
  const whole = () => {
    const folder = temporaryFolder();
    init(folder);
    return readFiles(folder, 'base64');
  };

  test.each([3, 16])('writes nothing when the disk fills at file %i', (from) => {
    const folder = join(temporaryFolder(), 'project');
    const full = meeting({ does: 'ENOSPC', within: folder, operations: ['writeFileSync'], from });
    expect(init(folder, full)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no space left on device. Nothing was changed.'),
    });
    expect(existsSync(folder)).toBe(false);
  });

  test.each([3, 16])('can be run again after a kill at file %i', (from) => {
    const folder = temporaryFolder();
    expect(init(folder, meeting({ ...renames, does: 'kill', within: folder, from })).status).not.toBe(0);
    expect(init(folder).status).toBe(0);
    expect(readFiles(folder, 'base64')).toEqual(whole());
  });
});
