import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';

test('it is a link until it is wanted, and the content policy admits its origin alone', async () => {
  const { texts, all, read } = await shown({ type: 'embed', title: 'the map', src: 'https://maps.test/view?q=1' });
  expect(texts('a')).toEqual(['Show the map']);
  expect(all('iframe')).toEqual([]);
  expect(await read('_headers')).toContain("frame-src 'self' https://maps.test;");
});
