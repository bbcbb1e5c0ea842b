import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeSite, page, readFiles, repository, temporaryFolder, writeFiles } from '../../tests/support/folders.ts';

/** Runs a real npm, in a project with the checkout's settings. */
function npmRun(words: string) {
  const project = temporaryFolder();
  const template = { params: { city: { type: 'string' } }, page: page(undefined, { title: '{{city}}' }) };
  const site = makeSite({ 'index.json': page(), 'old.json': page(), '_templates/town.json': template });
  cpSync(site, join(project, 'pages-json'), { recursive: true });
  cpSync(join(repository, '.npmrc'), join(project, '.npmrc'));
  const [command = ''] = words.split(' ');
  const scripts = { [command]: `node ${JSON.stringify(join(repository, 'bin/mainstreet.js'))} ${command}` };
  writeFiles(project, { 'package.json': { scripts }, 'towns.csv': 'city\nSalem\n' });
  const before = readFiles(project);
  const { status, stderr } = spawnSync(`npm run --silent ${words}`, { cwd: project, shell: true, encoding: 'utf8' });
  return { status, stderr, isUntouched: JSON.stringify(readFiles(project)) === JSON.stringify(before) };
}

test.each([
  ['build --launch', '--launch'],
  ['build --out=public', '--out <dir>'],
  ['check --format json', '--format <format>'],
  ['import towns.csv --dry-run -- --template town --route /{city}', '<file> --dry-run'],
  ['import towns.csv --update -- --template town --route /{city}', '<file> --update'],
  ['remove /old --to=/', '<route> --to <route>'],
])('"npm run %s", as PowerShell passes it on, is refused with the call to type: %s', (words, call) => {
  expect(npmRun(words)).toEqual({
    status: 2,
    stderr: expect.stringContaining(`npm run ${words.split(' ')[0]} "--" ${call}\n`),
    isUntouched: true,
  });
});

test('the call that the refusal suggests works', () => {
  expect(npmRun('build "--" --launch')).toMatchObject({ status: 0, isUntouched: false });
});

test('a site folder named like a format is not taken for a lost --format', () => {
  expect(npmRun('check "--" --site json').stderr).not.toContain('npm kept');
});
