import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeSite, readFiles, temporaryFolder, writeFiles } from '../../tests/support/folders.ts';
import { readSite } from './site-source.ts';
import { applyChange, EditConflict } from './transaction.ts';

const change = (edits, movedFrom = {}) => ({
  edits: new Map(Object.entries(edits)),
  movedFrom: new Map(Object.entries(movedFrom)),
});

test('writes text and bytes, removes files, and leaves no empty folder', () => {
  const folder = makeSite({ 'a.json': '1', 'old/deep/b.json': '2' });
  applyChange(
    readSite(folder),
    change({ 'a.json': '3', 'old/deep/b.json': null, '_public/images/c.png': Uint8Array.of(65) }),
  );
  expect(readFiles(folder)).toMatchObject({ 'a.json': '3', '_public/images/c.png': 'A' });
  expect(readdirSync(folder).toSorted()).toEqual(['_public', '_site.json', 'a.json']);
});

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replace('€', '\x80'), 'latin1')],
])('a file in %s stays so, also when it moves', (_, encode) => {
  const folder = makeSite({ 'a.json': encode('"café"'), 'b.json': encode('"café"') });
  applyChange(
    readSite(folder),
    change({ 'a.json': '"é €"', 'b.json': null, 'c.json': '"é €"' }, { 'c.json': 'b.json' }),
  );
  expect(readFileSync(join(folder, 'a.json'))).toEqual(encode('"é €"'));
  expect(readFileSync(join(folder, 'c.json'))).toEqual(encode('"é €"'));
});

test('a letter that Windows-1252 lacks is not lost', () => {
  const folder = makeSite({ 'a.json': Buffer.from('"café"', 'latin1') });
  applyChange(readSite(folder), change({ 'a.json': '"Łódź café"' }));
  expect(readFiles(folder)['a.json']).toBe('"Łódź café"');
});

test('a letter that could not be read is not written over until it is typed again', () => {
  const bytes = Buffer.concat([Buffer.from('"Crème\nZo'), Buffer.of(0xeb), Buffer.from('"')]);
  const folder = makeSite({ 'a.json': bytes });
  expect(() => applyChange(readSite(folder), change({ 'a.json': '"Zo\uFFFD"' }))).toThrow('a.json:2 has a letter');
  expect(readFileSync(join(folder, 'a.json'))).toEqual(bytes);
  applyChange(readSite(folder), change({ 'a.json': '"Zoë"' }));
  expect(readFiles(folder)['a.json']).toBe('"Zoë"');
});

test.each(['a.json', 'new.json'])('writes nothing if %s was saved by someone else meanwhile', (path) => {
  const folder = makeSite({ 'a.json': '1', 'b.json': '1' });
  const source = readSite(folder);
  const before = readFiles(writeFiles(folder, { [path]: '2' }));
  expect(() => applyChange(source, change({ 'b.json': '3', [path]: '3' }))).toThrow(EditConflict);
  expect(readFiles(folder)).toEqual(before);
});

test.each(['a.json', 'new.json', 'gone.json'])('keeps %s, saved by hand while the change was staged', (path) => {
  const folder = makeSite({ 'a.json': '1', 'b.json': '1', 'gone.json': '1' });
  const expected = { ...readFiles(folder), [path]: 'mine' };
  const edits = change({ 'b.json': '2', 'a.json': '2', 'new.json': '2', 'gone.json': null });
  expect(() => applyChange(readSite(folder), edits, () => writeFiles(folder, { [path]: 'mine' }))).toThrow(
    EditConflict,
  );
  expect(readFiles(folder)).toEqual(expected);
});

test('a file and a link to it are written as one', () => {
  const folder = makeSite({ 'a.json': '1' });
  symlinkSync('a.json', join(folder, 'b.json'));
  applyChange(readSite(folder), change({ 'a.json': '2', 'b.json': '2' }));
  expect(readFiles(folder)).toMatchObject({ 'a.json': '2', 'b.json': '2' });
});

test('refuses a text that its encoding makes too large to be read again', () => {
  const folder = makeSite({ 'a.json': Buffer.from('\uFEFF""', 'utf16le') });
  expect(() => applyChange(readSite(folder), change({ 'a.json': `"${'a'.repeat(1.2e6)}"` }))).toThrow(
    'larger than 2 MB',
  );
});

test('undoes what it wrote when a later file cannot be written', () => {
  const folder = makeSite({ 'a.json': '1', blocked: 'a file where a folder is needed' });
  const before = readFiles(folder);
  expect(() =>
    applyChange(readSite(folder), change({ 'new/b.json': '2', 'blocked/c.json': '2', 'a.json': null })),
  ).toThrow('Cannot write blocked/c.json');
  expect(readFiles(folder)).toEqual(before);
  expect(readdirSync(folder)).not.toContain('new');
});

test.each(['../a.json', '/a.json', 'a/../../b.json', 'a\\b.json', 'linked/a.json'])('refuses to write %s', (path) => {
  const [folder, elsewhere] = [makeSite({}), temporaryFolder()];
  symlinkSync(elsewhere, join(folder, 'linked'), 'junction');
  expect(() => applyChange(readSite(folder), change({ [path]: '1' }))).toThrow('is not inside the site folder');
  expect(readdirSync(elsewhere)).toEqual([]);
});
