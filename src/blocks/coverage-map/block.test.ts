import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';
import { page } from '../../../tests/support/folders.ts';

const town = (number: number) => [
  `towns/t${number}.json`,
  page([], { tags: ['town'], place: { name: `Town ${number}`, latitude: 29 + number / 100, longitude: -81.3 } }),
];
const towns = (length: number) => Object.fromEntries(Array.from({ length }, (_, number) => town(number)));

test('each listed page with a place is a link on the map, which never runs to a second page', async () => {
  const files = { ...towns(2), 'other.json': page([], { tags: ['town'] }) };
  const { values, paths } = await shown({ type: 'coverage-map', pages: { tags: ['town'], pageSize: 1 } }, { files });
  expect(values('li a', 'href')).toEqual(['/towns/t0', '/towns/t1']);
  expect(paths).not.toContain('page/2.html');
});

test('it has at most 200 places, however they are grouped', async () => {
  const exclude = Array.from({ length: 200 }, (_, number) => `/towns/t${number}`);
  for (const groups of [undefined, [{ title: 'One' }, { title: 'Two', exclude }]]) {
    const { html } = await shown({ type: 'coverage-map', pages: { tags: ['town'], groups } }, { files: towns(230) });
    expect(html.match(/aria-label="Town \d+"/g)).toHaveLength(200);
  }
});
