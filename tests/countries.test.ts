import { describe, expect, test } from 'vitest';
import { errorsIn, publishFiles } from './support/compile.ts';
import { minimalSettings, page } from './support/folders.ts';
import { linksIn, parse, textOf } from './support/html.ts';

function siteWith(settings: object, text = 'Hello') {
  return {
    '_site.json': { ...minimalSettings, ...settings },
    'index.json': page([{ type: 'hero', heading: 'Welcome', text }]),
  };
}

async function homePage(settings: object, text?: string) {
  const html = await (await publishFiles(siteWith(settings, text))).read('index.html');
  const records = [...html.matchAll(/application\/ld\+json"[^>]*>(.*?)<\/script>/g)].flatMap(([, json]) =>
    JSON.parse(json),
  );
  const body = parse(html).querySelector('body');
  const business = records
    .flatMap((record) => record['@graph'] ?? record)
    .find((record) => record['@id']?.endsWith('#business'));
  return { text: textOf(body), links: linksIn(body), business };
}

describe('opening hours', () => {
  const hours = (friday: string[], exceptions?: object[]) => ({
    hours: { timeZone: 'Europe/Berlin', weekly: { friday }, exceptions },
    business: { type: 'Restaurant' },
  });

  test('a span past midnight is listed under the day on which it starts', async () => {
    const { text, business } = await homePage(hours(['18:00-02:00']), 'Open {{site.hoursText}}.');
    expect(text).toContain('Open Friday, 6 pm to 2 am.');
    expect(text).toContain('Friday: 6:00 PM – 2:00 AM Saturday – Sunday: Closed');
    expect(business.openingHoursSpecification).toMatchObject([
      { dayOfWeek: ['Friday'], opens: '18:00', closes: '02:00' },
    ]);
  });

  test('three weeks of holiday are one entry', async () => {
    const { business } = await homePage(hours([], [{ date: '2099-08-03', until: '2099-08-23' }]));
    expect(business.openingHoursSpecification).toMatchObject([
      { validFrom: '2099-08-03', validThrough: '2099-08-23', opens: '00:00', closes: '00:00' },
    ]);
  });

  test.each([
    [hours(['09:00-05:00']), 'This span closes before it opens.'],
    [hours(['09:00-09:00']), 'This span closes before it opens.'],
    [hours(['18:00-02:00', '20:00-22:00']), 'This span starts before the one ahead of it ends.'],
    [hours([], [{ date: '2099-08-03', until: '2099-08-02' }]), 'These days end before they start.'],
  ])('%j is refused', async (settings, message) => {
    expect(await errorsIn(siteWith(settings))).toMatchObject([{ message }]);
  });
});
