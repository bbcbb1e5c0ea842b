import { expect, test } from 'vitest';
import type { Index } from './listing.ts';
import { matchPlace, nearestFirst, placesIn } from './places.ts';

const index: Index = {
  listed: [
    ['', 'Brandon', 'FL', '33511', 27.94, -82.29],
    ['Salem, MA', 'Salem', 'MA', '01970', 42.52, -70.9],
    ['Salem, OR', 'Salem', 'OR', '97301', 44.94, -123.04],
    ['', 'St. Cloud', 'FL', '34769', 28.25, -81.28],
    ['Ybor City', 'Tampa', 'FL', '33605', 27.96, -82.44],
    ['Westshore', 'Tampa', 'FL', '33607'],
    ['', 'Köln', '', '50667', 50.94, 6.96],
    ['', 'Neustadt', '', '67433', 49.35, 8.14],
    ['', 'Neustadt', '', '23730', 54.11, 10.82],
    ['', 'London', '', 'SW1A 1AA', 51.5, -0.14],
  ],
  others: [['', 'Valrico', '', '', 27.94, -82.24]],
  tiles: [],
};
const places = placesIn(index);

test.each([
  [' brandon ', 'Brandon, FL'],
  ['Brandon fl', 'Brandon, FL'],
  ['Bran', 'Brandon, FL'],
  ['saint cloud', 'St. Cloud, FL'],
  ['koln', 'Köln'],
  ['Salem, OR', 'Salem, OR'],
  ['ybor city', 'Ybor City'],
  ['33511', '33511 Brandon'],
  ['33511-4410', '33511 Brandon'],
  ['33605 Oak Street, Brandon, FL 33511', '33511 Brandon'],
  ['sw1a1aa', 'SW1A 1AA London'],
  ['SW1A', 'SW1A 1AA London'],
  ['Valrico', 'Valrico'],
])('"%s" is %s', (typed, label) => {
  expect(matchPlace(places, typed)).toMatchObject({ place: { label } });
});

test.each([
  ['Salem', true, ['Salem, MA', 'Salem, OR']],
  ['neustadt', true, ['Neustadt (67433)', 'Neustadt (23730)']],
  ['Brandn', false, ['Brandon, FL']],
  ['Brandon, Mississippi', false, ['Brandon, FL']],
  ['33510', false, ['33511 Brandon', '33605 Tampa', '33607 Tampa']],
  ['constructor', false, []],
  ['?', false, []],
])('"%s" is never guessed at', (typed, isKnown, labels) => {
  expect(matchPlace(places, typed)).toMatchObject({ isKnown, choices: labels.map((label) => ({ label })) });
});

test('each place that is offered is found by its label', () => {
  for (const { label } of places) expect(matchPlace(places, label)).toMatchObject({ place: { label } });
});

test("a town's own branches come first, also one without coordinates, and then the others by distance", () => {
  const { place } = matchPlace(places, 'Tampa');
  expect(nearestFirst(index, place).slice(0, 5)).toEqual([4, 5, 0, 3, 1]);
  expect(nearestFirst(index, { point: { latitude: 28.3, longitude: -81.3 }, members: [] }).slice(0, 3)).toEqual([
    3, 0, 4,
  ]);
});
