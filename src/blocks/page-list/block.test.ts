import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';
import { page } from '../../../tests/support/folders.ts';

const files = Object.fromEntries(
  ['a', 'b', 'c'].map((name) => [`${name}.json`, page([], { title: name, tags: ['post'] })]),
);
const list = (pages: object) => ({ type: 'page-list', pages: { tags: ['post'], ...pages } });

test('a long list continues on a second page, and describes what this one shows', async () => {
  const { values, records, paths } = await shown(list({ pageSize: 2 }), { files, route: '/blog' });
  expect(values('a[rel="next"]', 'href')).toEqual(['/blog/page/2']);
  expect(paths).toContain('blog/page/2.html');
  const itemListElement = [{ url: 'https://corner.test/a' }, { url: 'https://corner.test/b' }];
  expect(records).toMatchObject([{ '@type': 'CollectionPage', mainEntity: { itemListElement } }]);
});

test('it needs no script, even for its chips', async () => {
  const { needsScript, values } = await shown(list({ filters: [{ label: 'Posts', tag: 'post' }] }), { files });
  expect(needsScript).toBe(false);
  expect(values('[role="group"] a', 'href')).toEqual(['/-/post']);
});
