import { expect, test } from 'vitest';
import { picture, shown } from '../../../tests/support/blocks.ts';
import { page } from '../../../tests/support/folders.ts';
import { problemsIn } from '../../../tests/support/problems.ts';

const hero = { type: 'hero', heading: 'Tyres' };
const files = { 'index.json': page(), 'guides.json': page(undefined, { title: 'Guides' }) };

test('at the top of a deep page it has the main heading, a trail and the byline', async () => {
  const article = { published: '2026-05-15', updated: '2026-06-01', minutes: 4 };
  const { texts, values, text } = await shown(hero, { files, route: '/guides/tyres', keys: { article } });
  expect(texts('h1')).toEqual(['Tyres']);
  expect(values('nav a', 'href')).toEqual(['/', '/guides']);
  expect(text).toContain('Corner Shop May 15, 2026 Updated June 1, 2026 4 min');
});

test('further down it has no trail, so its ancestors do not count as linked', async () => {
  const blocks = [{ type: 'steps', items: [{ title: 'One' }] }, hero];
  expect((await shown(blocks, { files, route: '/guides/tyres' })).html).not.toContain('aria-label="Breadcrumbs"');
  const isUnlinked = async (own: object[]) =>
    (await problemsIn({ ...files, 'guides/tyres.json': page(own) })).some(
      ({ file, code }) => file === 'guides.json' && code === 'unlinked-page',
    );
  expect([await isUnlinked([hero]), await isUnlinked(blocks)]).toEqual([false, true]);
});

test('its picture stands beside a shared link', async () => {
  expect((await shown({ ...hero, image: picture })).html).toContain('property="og:image:alt" content="The shop"');
});
