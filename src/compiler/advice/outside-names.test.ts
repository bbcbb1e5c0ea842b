import { expect, test } from 'vitest';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { brief, problemsIn } from '../../../tests/support/problems.ts';
import { isPedantic } from '../problems/problem.ts';

const problemsWith = (settings: object, launch = {}) =>
  problemsIn({ '_site.json': { ...minimalSettings, ...settings }, 'index.json': page() }, { launch });

test.each([
  ['ComputerRepair', 'ComputerStore'],
  ['ComputerRepairShop', 'ComputerStore'],
  ['PhoneRepair', 'MobilePhoneStore'],
  ['PizzaRestaurant', 'Restaurant'],
  ['Resturant', 'Restaurant'],
  ['Cafe', 'CafeOrCoffeeShop'],
  ['CoffeeShop', 'CafeOrCoffeeShop'],
  ['Roofing', 'RoofingContractor'],
  ['Plumbers', 'Plumber'],
  ['CandleShop', 'LocalBusiness'],
  ['Person', 'LocalBusiness'],
])('the business type %s draws a warning that names %s', async (type, real) => {
  const problems = await problemsWith({ business: { type } });
  expect(problems.filter(isPedantic).map(brief)).toEqual([
    expect.stringMatching(`^_site.json business type: unknown-business-type: .* "${real}"\\.$`),
  ]);
});

test.each(['LocalBusiness', 'ComputerStore', 'HVACBusiness', 'VeterinaryCare', 'Church'])(
  '%s is a real type',
  async (type) => {
    expect(await problemsWith({ business: { type }, analytics: { id: 'G-ABC123' } })).toEqual([]);
  },
);

test.each([
  [{ analytics: { id: 'UA-12345-1' } }, {}, 'Universal Analytics'],
  [{ analytics: { id: 'GTM-ABC123' } }, {}, 'not an ID of Google Analytics 4'],
  [{}, { MAINSTREET_ANALYTICS_ID: 'UA-12345-1' }, 'in MAINSTREET_ANALYTICS_ID'],
])('analytics in %j and %j draws a warning', async (settings, environment, words) => {
  const problems = await problemsWith(settings, environment);
  expect(problems.filter(isPedantic).map(brief)).toEqual([expect.stringMatching(`wrong-analytics-id: .*${words}.*G-`)]);
});
