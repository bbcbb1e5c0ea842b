import { describe, expect, test } from 'vitest';
import { publishFiles } from '../../tests/support/compile.ts';
import { page } from '../../tests/support/folders.ts';
import { problemsIn } from '../../tests/support/problems.ts';
import { paddedCellsIn } from './markdown/padding.ts';
import { tokensOf } from './markdown/parsers.ts';

const site = (...bodies: string[][]) => ({
  'index.json': page([
    { type: 'hero', heading: 'Welcome' },
    ...bodies.map((paragraphs) => ({ type: 'prose', paragraphs })),
  ]),
});

describe('an address in angle brackets', () => {
  test.each(['ms-word:open', 'git+ssh://host/a', 'com.app:open', 'what?@corner.test'])(
    '%s, which no link may have, is reported and stays text',
    async (address) => {
      const files = site([`Try <${address}> now.`]);
      expect(await problemsIn(files)).toMatchObject([{ code: 'unlinked-address', severity: 'warning' }]);
      expect(await (await publishFiles(files)).read('index.html')).toContain(`<p>Try &lt;${address}&gt; now.</p>`);
    },
  );

  test('is still an error in a scheme of plain letters, and a link where it is sound', async () => {
    expect(await problemsIn(site(['<javascript:alert(1)>']))).toMatchObject([{ code: 'invalid-link' }]);
    const files = site(['<front.desk@corner.test> and `<ms-word:open>`']);
    expect(await problemsIn(files)).toEqual([]);
    expect(await (await publishFiles(files)).read('index.html')).toContain('href="mailto:front.desk@corner.test"');
  });
});

describe('ragged tables', () => {
  const table = (columns: number, rows: number, row = 'a') =>
    ['|a'.repeat(columns), '|-'.repeat(columns), ...Array<string>(rows).fill(row)].join('\n');
  const many = Array<string>(45).fill(table(256, 256));

  test.each([
    ['one paragraph', [[many.join('\n\n')]], ['blocks', 1, 'paragraphs', 0]],
    ['many paragraphs', [many], ['blocks', 1, 'paragraphs', 1]],
    ['many blocks', many.map((text) => [text]), ['blocks', 2, 'paragraphs', 0]],
    ['a quotation', [[many.join('\n\n').replace(/^(?=.)/gm, '> ')]], ['blocks', 1, 'paragraphs', 0]],
  ])('that run away in %s are refused once, where they pass the limit', async (_, bodies, path) => {
    expect(await problemsIn(site(...bodies))).toMatchObject([{ code: 'limit-exceeded', severity: 'error', path }]);
  });

  test('that run away are not parsed as tables by anything else', () => {
    expect(tokensOf(many.join('\n\n'), 'full').length).toBeLessThan(1000);
  });

  test('a long table with short rows, and a long full one, are published whole', async () => {
    const { read } = await publishFiles(site([table(10, 1000), table(10, 1000, '|b'.repeat(10))]));
    expect((await read('index.html')).match(/<td>/g)).toHaveLength(20_000);
  });

  test.each([
    [table(4, 2), 6],
    [table(4, 2, 'a\\|b'), 6],
    [table(4, 2, 'a|b|c|d'), 0],
    [`${table(4, 0)}\n\nText\nafter it`, 0],
  ])('%j is filled up with %i cells', (text, cells) => expect(paddedCellsIn(text)).toBe(cells));
});
