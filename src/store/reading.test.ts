import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compileFiles } from '../../tests/support/compile.ts';
import { makeSite, page, temporaryFolder, writeFiles } from '../../tests/support/folders.ts';
import { problemsIn } from '../../tests/support/problems.ts';
import { readSite } from './site-source.ts';

describe('the same page comes from a file saved', () => {
  const content = page(undefined, { title: 'Café “Zoë” – 5 €' });
  const text = JSON.stringify(content, null, 2);
  const windows1252 = (words: string) =>
    Buffer.from(
      words.replace(/[“”–€]/g, (mark) => '\x93\x94\x96\x80'.charAt('“”–€'.indexOf(mark))),
      'latin1',
    );

  test.each([
    ['with a byte-order mark', `\uFEFF${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with CR', text.replaceAll('\n', '\r')],
    ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['as UTF-16 without a mark', Buffer.from(text, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['as Windows-1252', windows1252(text)],
    ['with comments and last commas', `// Note\n${text.replace(/\n( *[}\]])/g, ', /* and */\n$1')}`],
  ])('%s', async (_, bytes) => {
    const { problems, site } = await compileFiles({ 'index.json': bytes });
    expect(problems).toEqual([]);
    expect(site?.open(site.pages[0]).traced.value).toEqual(content);
  });
});

test('Windows-1252 whose bytes happen to pair up as UTF-8 is still read as typed', async () => {
  const bytes = Buffer.from(JSON.stringify(page(undefined, { title: '\x84Gruß\x93' })), 'latin1');
  const { problems, site } = await compileFiles({ 'index.json': bytes });
  expect([problems, site?.pages[0]?.content.title]).toEqual([[], '„Gruß“']);
});

test.each([
  ['', 'Ремонт'],
  ['', 'Crème!'],
  ['\uFEFF', 'Repair'],
])(
  'a Windows-1252 letter in UTF-8 (%j, %s) is reported at its place, and the rest is read rightly',
  async (mark, title) => {
    const [start, rest] = JSON.stringify(page(undefined, { title, description: 'Zo|' }), null, 2).split('|');
    const bytes = Buffer.concat([Buffer.from(mark + start), Buffer.of(0xeb), Buffer.from(rest)]);
    const { problems, site } = await compileFiles({ 'index.json': bytes });
    expect(problems).toMatchObject([{ severity: 'warning', code: 'mixed-encoding', line: 3, column: 21 }]);
    expect(site?.pages[0]?.content.title).toBe(title);
  },
);

test.each([
  ['', '1:1 This file is empty.'],
  ['// Later\n', '1:1 This file is empty.'],
  ['{\n  "a": 1\n  "b": 2\n}', '2:9 A comma is missing here.'],
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', '2:9 A comma is missing here.'],
  ['{\n  “a”: 1\n}', '2:3 This is a curly quote, which word processors put in.'],
  ['{\n  "a": "b”,\n  "c": 1\n}', '2:8 This text ends with a curly quote.'],
  ['{\n  "a": "one\ntwo"\n}', '2:8 This text has no closing quote on its line.'],
  ['{ "a": "a 27" screen" }', '1:13 This quote ends the text too early.'],
  ["{ 'a': 1 }", '1:3 Single quotes cannot enclose a key or text.'],
  ['```json\n{}\n```', '1:1 This line of backticks is not part of the JSON.'],
  ['{ a: 1 }', '1:3 "a" is not in quotes.'],
  ['{ "a": True }', '1:8 True must be in lower case.'],
  ['{ "a":\u00a01 }', '1:7 There is an invisible character here, probably pasted from a web page.'],
  ['{ "a": 01730 }', '1:8 A number cannot start with 0.'],
  ['{ "a": "C:\\Users" }', '1:8 This text has a backslash (\\) by itself.'],
  ['{ "a" 1 }', '1:6 A colon is missing after this key.'],
  ['{ "a": }', '1:7 A value is missing here.'],
  ['{\n  "a": [\n    1\n  ,\n  "b": 2\n}', '3:6 The [ on line 2 is never closed.'],
  ['{}\n}', '2:1 There is more text after the content has ended.'],
  [
    '{\n  "title": "A",\n  "description": "B",\n  "blocks": [],\n  "title": "C"\n}',
    '5:3 "title" is given twice, on line 2 and again on line 5.',
  ],
])('%j is one error, and other files are still checked', async (text, expected) => {
  const problems = await problemsIn({ 'a.json': text, 'b.json': page([{ type: 'heroo' }]) });
  expect(problems.map(({ file }) => file)).toEqual(['a.json', 'b.json']);
  expect(problems.map(({ line, column, message }) => `${line}:${column} ${message}`)[0]).toBe(expected);
});

test.each(['Caf\uFFFD', 'Caf\0'])('the damage in %j draws a warning', async (title) => {
  expect(await problemsIn({ 'index.json': page(undefined, { title }) })).toMatchObject([
    { severity: 'warning', code: 'damaged-text', line: 2, column: 16 },
  ]);
});

test('what systems and editors leave behind is ignored', async () => {
  const names = [
    '.DS_Store',
    '._index.json',
    'index.json~',
    '#index.json#',
    '.index.json.swp',
    'a/Thumbs.db',
    'index.json.bak',
    '~$towns.xlsx',
    '__MACOSX/a.json',
    '_public/.DS_Store',
    '_public-old/a.json',
    '_templates/.#t.json',
  ];
  const { problems, site } = await compileFiles({
    'index.json': page(),
    ...Object.fromEntries(names.map((name) => [name, '\0{'])),
  });
  expect(problems).toEqual([]);
  expect([...(site?.source.files.keys() ?? []), ...(site?.source.publicFiles ?? [])]).toEqual([
    '_site.json',
    'index.json',
  ]);
});

test('a page that Notepad saved as .txt draws a warning', async () => {
  expect((await compileFiles({ 'debary.json.txt': page() })).problems).toMatchObject([
    { code: 'ignored-file', hint: 'Rename it to debary.json.' },
  ]);
});

test.skipIf(process.platform === 'win32')('a link out of the site folder is refused', () => {
  const site = makeSite({});
  symlinkSync(join(writeFiles(temporaryFolder(), { 'a.json': page() }), 'a.json'), join(site, 'a.json'));
  expect(readSite(site).findings).toMatchObject([{ code: 'unreadable-file' }]);
});
