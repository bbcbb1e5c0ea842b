import { expect, test } from 'vitest';
import { faultsOf, shown } from '../../../tests/support/blocks.ts';
import { page } from '../../../tests/support/folders.ts';
import { errorLines } from '../../../tests/support/problems.ts';

const table = (...rows: unknown[]) => ({ type: 'table', columns: ['Job', 'Price'], rows });

test('the first cell names its row, unless it is empty', async () => {
  const { texts } = await shown(table(['Tyre', '$9'], ['', '$4']));
  expect(texts('th[scope="row"]')).toEqual(['Tyre']);
  expect(texts('td')).toEqual(['$9', '', '$4']);
});

test('a row of the wrong length is an error at that row', async () => {
  expect(await faultsOf(table(['Tyre', '$9'], ['Chain']))).toEqual([
    expect.stringMatching(/^index.json blocks 0 rows 1: invalid-value: .* 2 in all, but it has 1\./),
  ]);
});

test("a template's row is judged once a page has filled it in", async () => {
  const files = { '_templates/t.json': { params: { cells: {} }, page: page([table(['{{cells}}'])]) } };
  const filledWith = (cells: string[]) => errorLines({ ...files, 'index.json': { template: 't', values: { cells } } });
  expect(await filledWith(['Tyre', '$9'])).toEqual([]);
  expect(await filledWith(['Tyre'])).toHaveLength(1);
});
