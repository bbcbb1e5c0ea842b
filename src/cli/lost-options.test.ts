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
  ['build --out=public', '--out'],
  ['import towns.csv --dry-run -- --template town --route /{city}', '--dry-run'],
  ['import towns.csv --update -- --template town --route /{city}', '--update'],
  ['remove /old --to=/', '--to'],
])('"npm run %s", as PowerShell passes it on, is refused for its %s', (words, flag) => {
  expect(npmRun(words)).toEqual({
    status: 2,
    stderr: expect.stringContaining(`npm run ${words.split(' ')[0]} "--" ${flag}\n`),
    isUntouched: true,
  });
});

test('the call that the refusal suggests works', () => {
  expect(npmRun('build "--" --launch')).toMatchObject({ status: 0, isUntouched: false });
});
