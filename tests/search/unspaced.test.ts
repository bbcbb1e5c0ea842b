import { expect, test } from 'vitest';
import { compileFiles } from '../support/compile.ts';
import { page } from '../support/folders.ts';
import { searchOf } from '../support/search.ts';

const saying = (text: string) => page([{ type: 'hero', heading: 'Hello', text }]);
const search = searchOf(
  await compileFiles({
    'a.json': saying('我们提供专业的电脑维修服务和Wi-Fi安装。'),
    'b.json': saying('维护花园，修剪草坪。'),
    'c.json': saying('古いパソコンのデータを移します。'),
    'd.json': saying('เรารับซ่อมคอมพิวเตอร์ทุกวัน'),
  }),
);

test.each([
  ['维修', ['/a']],
  ['电脑维修多少钱', ['/a']],
  ['wifi', ['/a']],
  ['草', ['/b']],
  ['パソコン', ['/c']],
  ['ซ่อม', ['/d']],
  ['汽车', []],
])('%s is found inside a sentence without spaces', async (query, paths) =>
  expect(await search.paths(query)).toEqual(paths),
);

test('only the characters that were asked for are marked', async () => {
  const [result] = await search.find('维修');
  const marked = result && 'line' in result ? result.line.filter(({ isMatch }) => isMatch) : [];
  expect(marked.map(({ text }) => text).join('')).toBe('维修');
});
