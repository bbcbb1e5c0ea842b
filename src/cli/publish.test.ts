import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { mainstreet } from '../../tests/support/command-line.ts';
import { makeSite, page, temporaryFolder, writeFiles } from '../../tests/support/folders.ts';
import { git, installHook, plainGit, sharedProject } from '../../tests/support/repositories.ts';

vi.setConfig({ testTimeout: 90_000 });

const publish = (site: string, args: string[] = [], env = {}) =>
  mainstreet(['publish', '--site', site, ...args], { env: { ...plainGit, ...env } });

test('says what changes, and sends it with the message given', () => {
  const { owner, remote } = sharedProject();
  owner.replace('_site.json', '$79.99', '$84.99');
  const change = 'Prices › Tune up, $79.99 to $84.99, on 1 page';
  expect(publish(owner.site, ['--dry-run'])).toMatchObject({ status: 0, stdout: expect.stringContaining(change) });
  expect(git(remote, 'rev-list', '--count', 'main')).toBe('1');
  expect(publish(owner.site, ['--message', '--force'])).toMatchObject({
    status: 0,
    stdout: `Changes:\n  ${change}\nSent. The site's "url" is a stand-in, so it was not contacted.\n`,
  });
  expect(git(remote, 'log', '-1', '--format=%B', 'main')).toBe(`--force\n\n- ${change}`);
});

test('exits with 1 for errors and clashes, and with 2 for what git cannot do', () => {
  const { owner, colleague, remote, sent } = sharedProject();
  owner.write({ 'jobs.json': page([{ type: 'hero', heading: 'Jobs', text: '[Gone](/gone)' }]) });
  expect(publish(owner.site)).toMatchObject({ status: 1, stdout: expect.stringContaining('broken-link') });
  owner.write({ 'jobs.json': page() });
  owner.replace('about.json', 'Since 1990', 'Mine');
  colleague.replace('about.json', 'Since 1990', 'Theirs');
  colleague.push();
  expect(publish(owner.site)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/mine: +Mine\n +theirs: Theirs/),
  });
  installHook(remote, 'pre-receive', 'test -e open || { echo Closed today; exit 1; }');
  expect(publish(owner.site, ['--keep', 'mine'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Closed today'),
  });
  writeFiles(remote, { open: '' });
  expect(publish(owner.site).status).toBe(0);
  expect(sent('about.json')).toContain('Mine');
  const unconnected = { status: 2, stderr: expect.stringContaining('git init') };
  expect(publish(makeSite({ 'index.json': page() }))).toMatchObject(unconnected);
  expect(publish(owner.site, [], { PATH: temporaryFolder() })).toMatchObject(unconnected);
});

/** A git that, asked for `step`, does `instead` and then kills the process that asked. `$git` is the real one. */
function fatalGit(step: string, instead: string) {
  const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  const script = `#!/bin/sh\ngit='${real}'\ncase "$*" in ${step})\n${instead}\nkill -9 $PPID; exit 1;;\nesac\nexec "$git" "$@"\n`;
  const folder = writeFiles(temporaryFolder(), { git: script });
  chmodSync(join(folder, 'git'), 0o755);
  return { PATH: `${folder}${delimiter}${process.env['PATH']}` };
}

describe('a publish that is killed loses nothing, and the next one finishes it:', () => {
  const run = '"$git" "$@"';
  const checkout = `'read-tree -m -u '[0-9a-f]*`;
  const once = (condition: string) => `${condition} || exec "$git" "$@"`;
  test.each([
    ['after the fetch', 'fetch*', run],
    ['before the files are written', checkout, ':'],
    ['with git, as it writes the files', checkout, `${run}; : > pages-json/about.json; rm README.md`],
    ['after the files are written', checkout, run],
    ['with git, as it moves the branch', `*' HEAD '*`, 'touch .git/HEAD.lock .git/refs/heads/main.lock'],
    ['after the branch has moved', `*' HEAD '*`, run],
    ['with git, as it writes the index', 'reset*', 'touch .git/index.lock'],
    ['before the push', 'push*', ':'],
    ['after the push', 'push*', run],
    ['after the branch has followed the push', `*' HEAD '*`, `${once('test -e .git/mainstreet/pushing')}; ${run}`],
  ])('%s', (_, step, instead) => {
    const { owner, colleague, remote, sent } = sharedProject();
    owner.replace('about.json', 'Since 1990', 'Since 1991');
    colleague.replace('about.json', 'A family shop.', 'A friendly shop.');
    colleague.write({ 'jobs.json': page(), '../README.md': 'New' });
    colleague.push();
    expect(publish(owner.site, [], fatalGit(step, instead)).status).toBeNull();
    expect(existsSync(join(owner.top, '.git/MERGE_HEAD'))).toBe(false);

    // The same field again, which must not clash with what the killed publish may have sent.
    const isWhole = owner.read('about.json') !== '';
    if (isWhole) owner.replace('about.json', 'Since 1991', 'Since 1992');
    expect(publish(owner.site)).toMatchObject({ status: 0, stderr: '' });
    expect(sent('about.json')).toMatch(isWhole ? /Since 1992.*A friendly shop/ : /Since 1991.*A friendly shop/);
    expect([sent('jobs.json'), git(remote, 'show', 'main:README.md')]).toEqual([
      colleague.read('jobs.json').trim(),
      'New',
    ]);
    expect(git(owner.top, 'status', '--short', '--branch', '--ignored')).toBe('## main...origin/main');
    expect(readdirSync(join(owner.top, '.git/mainstreet'))).toEqual([]);
  });
});
