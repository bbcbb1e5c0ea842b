import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { repository, temporaryFolder, writeFiles } from '../../tests/support/folders.ts';

/** A checkout whose npm and bundler do nothing, so that only the decisions are tested. */
function checkout() {
  const folder = temporaryFolder();
  for (const path of ['package.json', 'tools/setup'])
    cpSync(join(repository, path), join(folder, path), { recursive: true });
  writeFiles(folder, {
    'bin/npm': '#!/bin/sh\n',
    'bin/npm.cmd': '',
    'node_modules/vite/bin/vite.js': '',
    'engine/a': '',
  });
  chmodSync(join(folder, 'bin/npm'), 0o755);
  return (version: string) => {
    const pose = `data:text/javascript,Object.defineProperty(process, 'version', { value: 'v${version}' })`;
    const { status, stderr } = spawnSync(process.execPath, ['--import', pose, join(folder, 'tools/setup/ready.js')], {
      env: { PATH: join(folder, 'bin') + delimiter + process.env.PATH },
      encoding: 'utf8',
    });
    return { status, stderr };
  };
}

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])('Node %s is told the versions that work', (version) => {
  expect(checkout()(version)).toEqual({
    status: 1,
    stderr: `This is Node ${version}. Mainstreet needs Node 20.19 or a later 20, or 22.12 or anything later. Install one from https://nodejs.org.\n`,
  });
});

test('each change of Node installs the packages again, once', () => {
  const ready = checkout();
  const runs = ['20.19.0', '20.19.0', '22.12.0', '24.0.0', '24.0.0'].map(ready);
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0]);
  expect(runs.map(({ stderr }) => stderr.includes('Installing'))).toEqual([true, false, true, true, false]);
});

test('the versions are those of the bundler', () => {
  const rangeOf = (folder: string) =>
    JSON.parse(readFileSync(join(repository, folder, 'package.json'), 'utf8')).engines.node.replace(/\.0\b/g, '');
  expect(rangeOf('.')).toBe(rangeOf('node_modules/rolldown'));
});
