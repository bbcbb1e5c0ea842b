import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { mainstreet, serve } from '../../tests/support/command-line.ts';
import { makeSite, page, readFiles, temporaryFolder } from '../../tests/support/folders.ts';
import { isLoopback } from './options.ts';

function setUp() {
  const site = makeSite({ 'index.json': page() });
  const env = { HOME: temporaryFolder(), USERPROFILE: temporaryFolder(), MAINSTREET_ACCOUNTS: '' };
  const run = (...args: string[]) => mainstreet([...args, '--site', site], { env });
  return { site, env, run };
}

it('invites and removes the editors of a running studio, and writes nothing into the site', async () => {
  const { site, env, run } = setUp();
  const before = readFiles(join(site, '..'));
  const early = run('invite', 'early@corner.test');
  expect([early.status, early.stderr]).toEqual([0, expect.stringContaining("Put the studio's address before it")]);

  const { origin, stop } = await serve(
    ['studio', '--site', site, '--origin', 'https://Studio.Corner.test:443/'],
    undefined,
    env,
  );
  onTestFinished(stop);
  const { stdout } = run('invite', ' Owner@Corner.test');
  expect(stdout).toMatch(/^https:\/\/studio\.corner\.test\/_studio\/invitation\/[0-9a-f]{64}\n$/);
  const statusOf = async (link: string) => (await fetch(origin + new URL(link, origin).pathname)).status;
  expect([await statusOf(stdout), await statusOf(early.stdout)]).toEqual([200, 200]);

  expect(run('invite', 'ownr@corner.test', '--remove')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('The editors are early@corner.test, owner@corner.test.'),
  });
  expect(run('invite', 'OWNER@corner.test', '--remove').status).toBe(0);
  expect(await statusOf(stdout)).toBe(410);
  expect(readFiles(join(site, '..'))).toEqual(before);
});

it.each([
  [['studio'], '--origin'],
  [['studio', '--origin', 'studio.corner.test'], 'like https://studio.example.com'],
  [['studio', '--origin', 'https://corner.test/studio'], 'no path'],
  [['studio', '--origin', 'http://studio.corner.test'], 'Passwords need HTTPS'],
  [['studio', '--origin', 'https://corner.test:8443'], 'such as studio.corner.test'],
  [['invite', 'The Owner <owner@corner.test>'], 'not an e-mail address'],
  [['invite', '../owner'], 'not an e-mail address'],
  [['invite', 'owner@corner.test', '--remove'], 'There are no editors'],
])('refuses %j', (args, cause) => {
  expect(setUp().run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

it('keeps no account inside the repository', () => {
  const { site } = setUp();
  mkdirSync(join(site, '../.git'));
  const env = { MAINSTREET_ACCOUNTS: join(site, '../private/accounts') };
  const { status, stderr } = mainstreet(['invite', 'owner@corner.test', '--site', site], { env });
  expect([status, stderr]).toEqual([2, expect.stringContaining('a folder outside it')]);
  expect(readdirSync(join(site, '..'))).toEqual(['.git', 'site']);
});

it('tells the hosts that open dev to others, and so draw its warning, from those that do not', () => {
  const own = ['127.0.0.1', '127.0.1.1', '::1', '[::1]', 'localhost', 'Shop.localhost'];
  const open = ['0.0.0.0', '::', '', '192.168.1.20', 'shop-pc', '127.0.0.1.corner.test', 'localhost.corner.test'];
  expect([...own, ...open].filter(isLoopback)).toEqual(own);
});
