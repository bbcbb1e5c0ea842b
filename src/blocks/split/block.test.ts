import { expect, test } from 'vitest';
import { picture, shown } from '../../../tests/support/blocks.ts';

test('its picture loads at once only when it opens the page', async () => {
  const split = { type: 'split', heading: 'Our shop', image: picture };
  const { root } = await shown([split, split]);
  expect(root.querySelectorAll('main img').map((image) => image.getAttributeValue('loading'))).toEqual([null, 'lazy']);
});
