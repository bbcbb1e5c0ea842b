import { expect, test } from 'vitest';
import { readFiles, temporaryFolder, writeFiles } from '../../tests/support/folders.ts';
import { createProject } from './init.ts';

test('files that are there already are kept and named', () => {
  const own = { '.gitignore': 'mine', '.vscode/settings.json': '{}', 'README.md': 'Mine', 'package.json': '{}' };
  const folder = writeFiles(temporaryFolder(), own);
  expect(createProject(folder, 'garden').kept.toSorted()).toEqual(Object.keys(own));
  expect(readFiles(folder)).toMatchObject({ ...own, 'pages-json/_site.json': expect.stringContaining('"format": 1') });
});

test('a folder that has a site is refused whole', () => {
  const folder = writeFiles(temporaryFolder(), { 'pages-json/about.json': '{}' });
  expect(() => createProject(folder, 'garden')).toThrow('already holds files');
  expect(readFiles(folder)).toEqual({ 'pages-json/about.json': '{}' });
});
