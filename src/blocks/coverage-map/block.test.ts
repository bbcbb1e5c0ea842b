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

test('a place with no room for its name is still a link for keyboards', async () => {
  const { values, all } = await shown({ type: 'coverage-map', pages: { tags: ['town'] } }, { files: towns(60) });
  expect(all('li a[data-crowded]').length).toBeGreaterThan(0);
  expect(new Set(values('li a', 'href')).size).toBe(60);
});

test('a town with two pages is one point, and its namesake far away is another', async () => {
  const place = (tag: string, name: string, latitude: number) =>
    page([], { tags: [tag], place: { name, latitude, longitude: -81.3 } });
  const files = {
    'salem.json': place('city', 'Salem', 29),
    'a-salem-repair.json': place('repair', 'salem', 29.01),
    'far-salem.json': place('repair', 'Salem', 31),
    'osteen.json': place('repair', 'Osteen', 29),
  };
  const groups = ['city', 'repair'].map((tag) => ({ title: tag, tags: [tag] }));
  const { values } = await shown({ type: 'coverage-map', pages: { groups } }, { files });
  expect(values('li a', 'href')).toEqual(['/salem', '/far-salem', '/osteen']);
});
