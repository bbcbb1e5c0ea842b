import { describe, expect, test } from 'vitest';
import { publishFiles } from '../support/compile.ts';
import { liveShopFolder, readFiles, type Files } from '../support/folders.ts';
import { attribute, linksIn, parse, textOf } from '../support/html.ts';
import { forbidden, shownOfTemplates } from '../support/owners-words.ts';
import { pageAt } from './built-shop.ts';
import { cityRoutes, repairPageOf } from './routes/locations.ts';
import { shop } from './shop-details.ts';
import { checkedFolder } from './shop-folder.ts';

/** The shop as it would be published with these files changed. */
function publishedWith(changes: Files) {
  const files = Object.entries(readFiles(checkedFolder, 'base64'));
  const asBytes = Object.fromEntries(files.map(([path, content]) => [path, Buffer.from(content, 'base64')]));
  return publishFiles({ ...asBytes, ...changes }, { base: '/' });
}

// The frozen copy is older than these, so only `npm run test:shop` runs them.
describe.runIf(checkedFolder === liveShopFolder)('the live shop', () => {
  test.each([...cityRoutes, ...Object.values(repairPageOf), '/locations/volusia-county/computer-repair'])(
    "%s opens with the usual repair price, and the way to the town's repair page",
    (route) => {
      const [hero] = pageAt(route).sections;
      expect(textOf(hero)).toContain(shop.values.prices.commonRepairs);
      expect(linksIn(hero)).toEqual(expect.arrayContaining([repairPageOf[route] ?? []].flat()));
    },
  );

  test("its templates ask for their values in the owner's words", async () => {
    const shown = await shownOfTemplates(checkedFolder);
    expect(shown).toContain('Local tips');
    expect(shown.filter((text) => forbidden.test(text))).toEqual([]);
  });

  test('a new repair town is on the map, and no town is there twice', async () => {
    const values = { city: 'Testville', latitude: 28.8, longitude: -81.1 };
    const { read } = await publishedWith({ 'testville.json': { template: 'local-repair', values } });
    const points = parse(await read('locations.html')).querySelectorAll('[data-block="coverage-map"] li a');
    const leadsTo = (town: string) =>
      points.filter((point) => textOf(point) === town).map((point) => attribute(point, 'href'));
    expect([leadsTo('Testville'), leadsTo('Deltona')]).toEqual([['/testville'], ['/locations/deltona']]);
  });

  test("no page keeps the old hours once Saturday's are shortened", async () => {
    const weekday = ['08:00-18:00'];
    const weekly = { monday: weekday, tuesday: weekday, wednesday: weekday, thursday: weekday, friday: weekday };
    const hours = { ...shop.hours, weekly: { ...weekly, saturday: ['08:00-14:00'] } };
    const { read, paths } = await publishedWith({ '_site.json': { ...shop, hours } });
    const pages = paths.filter((path) => path.endsWith('.html'));
    const texts = await Promise.all(pages.map(read));
    const oldHours = /\bMon(day)?\W+((to|through)\W+)?Sat(urday)?\b|\b7(:00)?\s?pm\b/i;
    expect(pages.filter((_, index) => oldHours.test(texts[index]))).toEqual([]);
    expect(await read('contact.html')).toContain('Monday to Friday, 8 am to 6 pm, and Saturday, 8 am to 2 pm');
  });
});
