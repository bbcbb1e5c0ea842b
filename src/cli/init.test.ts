import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mainstreet } from '../../tests/support/command-line.ts';
import { readFiles, starterFolders, temporaryFolder } from '../../tests/support/folders.ts';

test.each(Object.entries(starterFolders))(
  'the %s starter has no warning, and is not ready to launch',
  (name, source) => {
    const folder = temporaryFolder();
    const site = join(folder, 'pages-json');
    expect(mainstreet(['init', folder, '--starter', name])).toMatchObject({ status: 0 });
    expect(readFiles(site, 'base64')).toEqual(readFiles(source, 'base64'));
    expect(mainstreet(['check', '--site', site, '--pedantic'])).toMatchObject({ status: 0 });
    expect(mainstreet(['check', '--site', site, '--launch'])).toMatchObject({ status: 1 });
  },
);

test('a starter that does not exist is refused, with those that do', () => {
  const folder = temporaryFolder();
  const { status, stderr } = mainstreet(['init', folder, '--starter', 'bakery']);
  expect(status).toBe(2);
  for (const name of Object.keys(starterFolders)) expect(stderr).toContain(name);
  expect(readFiles(folder)).toEqual({});
});
