import fc from 'fast-check';
import { expect, test } from 'vitest';
import { milesBetween, nearestTo } from './geography.ts';

const anywhere = fc.record({
  latitude: fc.double({ min: -90, max: 90, noNaN: true }),
  longitude: fc.double({ min: -180, max: 180, noNaN: true }),
});
/** Few spots, on both sides of the date line, so that ties are common. */
const onAGrid = fc.record({
  latitude: fc.integer({ min: -2, max: 2 }),
  longitude: fc.constantFrom(-180, -179, 0, 1, 179, 180),
});

test('measures along the surface of the earth', () => {
  const [jfk, lax] = [
    { latitude: 40.6413, longitude: -73.7781 },
    { latitude: 33.9416, longitude: -118.4085 },
  ];
  expect(milesBetween(jfk, lax)).toBeCloseTo(2470, -1);
  expect(milesBetween({ latitude: 0, longitude: 179.5 }, { latitude: 0, longitude: -179.5 })).toBeCloseTo(69.1, 1);
});

test.each([
  ['anywhere', anywhere],
  ['on a grid', onAGrid],
])('the nearest places %s are those that measuring every one would find', (_, point) => {
  fc.assert(
    fc.property(
      point,
      fc.array(point, { maxLength: 80, size: 'max' }),
      fc.integer({ min: 1, max: 12 }),
      (from, points, count) => {
        const located = points.map((place, rank) => ({ ...place, item: rank, rank }));
        const measured = located
          .toSorted((a, b) => milesBetween(from, a) - milesBetween(from, b))
          .map(({ item }) => item);
        const southToNorth = located.toSorted((a, b) => a.latitude - b.latitude);
        expect(nearestTo(from, southToNorth, count)).toEqual(measured.slice(0, count));
        expect(nearestTo(from, southToNorth, Infinity)).toEqual(measured);
      },
    ),
    { numRuns: 300 },
  );
});
