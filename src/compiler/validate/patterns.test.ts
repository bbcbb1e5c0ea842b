import { expect, test } from 'vitest';
import { page } from '../../../tests/support/folders.ts';
import { problemsIn } from '../../../tests/support/problems.ts';

const words = '^([A-Za-z]+ ?)*$';
const longName = 'Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch';

function problemsOf(param: object, city: unknown) {
  return problemsIn({
    '_templates/town.json': { params: { city: param }, page: page() },
    'index.json': { template: 'town', values: { city } },
  });
}

test.each([
  [{ pattern: words }, `${longName}!`, []],
  [{ type: 'array', items: { pattern: words } }, ['Bangor', `${longName}!`], [1]],
  [{ pattern: '^([a-z]+ ?)*$' }, `A${longName}!`, []],
  [{ pattern: '^.*.*.*.*.*.*.*.*x$' }, longName.repeat(4), []],
])('%j is given up on where it runs away', async (param, city, below) => {
  expect(await problemsOf(param, city)).toMatchObject([{ severity: 'error', path: ['values', 'city', ...below] }]);
});

test('the same pattern judges the values on which it does not', async () => {
  expect(await problemsOf({ pattern: words }, longName)).toEqual([]);
  expect(await problemsOf({ pattern: words }, 'St. Asaph')).toMatchObject([{ code: 'invalid-value' }]);
  expect(await problemsOf({ pattern: words }, `${longName}!`)).toMatchObject([
    { code: 'limit-exceeded', message: expect.stringContaining(words) },
  ]);
});
