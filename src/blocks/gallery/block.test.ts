import fc from 'fast-check';
import { expect, test } from 'vitest';
import { picture, shown } from '../../../tests/support/blocks.ts';
import { flatPicture } from '../../../tests/support/pictures.ts';
import { placesOf } from './rows.ts';

test('each picture is a link to its largest copy', async () => {
  const files = { '_public/room.jpg': await flatPicture(2000, 1000).jpeg().toBuffer() };
  const items = [{ image: { src: '/room.jpg', alt: 'The room' } }, { image: picture }];
  const { values } = await shown({ type: 'gallery', items }, { files });
  expect(values('a', 'href')).toEqual([expect.stringMatching(/room-\w+-1600\.webp$/), '/shop.svg']);
});

test('a pair is labelled, with the earlier picture first', async () => {
  const items = [{ image: picture, beforeImage: { ...picture, alt: 'A ruin' }, caption: 'Rebuilt' }];
  const { texts, values } = await shown({ type: 'gallery', items });
  expect(texts('a, figcaption')).toEqual(['Before', 'After', 'Rebuilt']);
  expect(values('img', 'alt')).toEqual(['A ruin', 'The shop']);
});

test('search reads the captions', async () => {
  const { read } = await shown({ type: 'gallery', items: [{ image: picture, caption: 'The terrace' }] });
  expect(await read('_mainstreet/search/texts-0.json')).toContain('The terrace');
});

test('any pictures fill their rows, at one height in each', () => {
  const ratios = fc.array(fc.double({ min: 0.6, max: 6, noNaN: true }), { minLength: 3, maxLength: 30 });
  const fillsRows = (widths: number[]) => {
    const places = placesOf(widths, 4);
    for (let start = 0; start < places.length; start += places[start].abreast) {
      const row = places.slice(start, start + places[start].abreast);
      expect(row.reduce((total, { share }) => total + share, 0)).toBeCloseTo(1);
      for (const [index, { share }] of row.entries())
        expect(share / widths[start + index]).toBeCloseTo(row[0].share / widths[start]);
    }
  };
  fc.assert(fc.property(ratios, fillsRows), { seed: 1 });
});

test('a lone upright picture and a short last row do not stretch', () => {
  expect(placesOf([0.9], 4)).toEqual([{ share: 0.5, abreast: 1 }]);
  expect(placesOf([1, 1, 1, 1, 1], 4, 4).map(({ share }) => share)).toEqual([0.25, 0.25, 0.25, 0.25, 0.25]);
});
