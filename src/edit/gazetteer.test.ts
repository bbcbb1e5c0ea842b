import { expect, test } from 'vitest';
import { mainstreet } from '../../tests/support/command-line.ts';
import { makeSite, minimalSettings, page, readFiles } from '../../tests/support/folders.ts';
import { compile } from '../compiler/compile.ts';
import { readSite } from '../store/site-source.ts';
import { describeTown, findTowns } from './gazetteer.ts';
import { planPosition } from './place.ts';

const deland = { street: '1 Main St', city: 'DeLand', region: 'Florida', latitude: 29.03, longitude: -81.3 };

test.each([
  ['De Bary', 'DeBary'],
  ['debary, FL', 'DeBary'],
  ['St. Augustine', 'Saint Augustine'],
  ['saint petersburg', 'St. Petersburg'],
  ['Ft Myers', 'Fort Myers'],
  ['KOLN', 'Köln'],
  ['New Smyrna', 'New Smyrna Beach'],
])('%s finds %s', (typed, name) => expect(findTowns(typed, deland)[0].name).toBe(name));

test.each(['', '...', 'Qqqzzz'])('%j finds nothing', (typed) => expect(findTowns(typed, deland)).toEqual([]));

test('the nearest namesake comes first, also for a business without coordinates, and each can be told apart', () => {
  const towns = findTowns('Dallas', { street: '1 Main St', city: 'Silverton', region: 'OR', country: 'US' });
  expect(describeTown(towns[0])).toMatch(/^Dallas, OR, United States \(near Salem, \d+ miles from you\)$/);
  const perths = findTowns('Perth', undefined).map(describeTown);
  expect(perths[0]).toBe('Perth, Australia');
  expect(new Set(perths).size).toBe(perths.length);
});

const files = {
  '_site.json': { ...minimalSettings, address: deland },
  '_templates/ort.json': {
    params: {
      ort: { type: 'string' },
      land: { type: 'string', optional: true },
      y: { type: 'number', optional: true },
      x: { type: 'number', optional: true },
    },
    page: page(undefined, { place: { name: '{{ort}}', region: '{{land}}', latitude: '{{y}}', longitude: '{{x}}' } }),
  },
};

test('without a terminal, new suggests coordinates under the names that the template has, and writes none', () => {
  const site = makeSite(files);
  const { status, stdout } = mainstreet(['new', 'ort', '/debary', '--site', site, '--set', 'ort=De Bary']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/"land": "Florida", "y": 28\.88\d*, "x": -81\.3\d*\.\n.*GeoNames/);
  expect(JSON.parse(readFiles(site)['debary.json']).values).toEqual({ ort: 'De Bary' });
});

test('coordinates go into the values of a template page, and the place of any other', async () => {
  const pages = {
    'a.json': { template: 'ort', values: { ort: 'A', land: 'Kept' } },
    'b.json': page(undefined, { place: { name: 'B' } }),
  };
  const editable = await compile(readSite(makeSite({ ...files, ...pages })));
  const placed = async (route) => {
    const opened = editable.site.open(editable.site.index.find(route));
    const plan = await planPosition(editable, opened, { latitude: 1, longitude: 2, region: 'FL' });
    return JSON.parse(plan.edits.get(opened.file));
  };
  expect((await placed('/a')).values).toEqual({ ort: 'A', land: 'Kept', y: 1, x: 2 });
  expect((await placed('/b')).place).toEqual({ name: 'B', region: 'FL', latitude: 1, longitude: 2 });
});
