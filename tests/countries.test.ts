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

const at = (country?: string, more: object = {}) => ({
  address: { street: '1 Oak St', city: 'Town', country, ...more },
});

describe('a phone number is shown as typed, and dialled rightly', () => {
  test.each([
    ['+49 30/23125-000', at('DE'), '+493023125000'],
    ['030 / 23125–000', at('DE'), '+493023125000'],
    ['(+49) 30 23125000', at('US'), '+493023125000'],
    ['0049 30 23125000', at('DE'), '+493023125000'],
    ['23125000', at('DE'), '23125000'],
    ['1-800-555-BIKE', at('US'), '+18005552453'],
    ['1-800-MATTRESS', at('US'), '+18006288737'],
    ['(202) 555-0143 ext. 12', at('US'), '+12025550143,12'],
    ['202-555-0143, ext 12', at('US'), '+12025550143,12'],
    ['202.555.0143 x12', at('CA'), '+12025550143,12'],
    ['(555) 010-0100', at('US'), '+15550100100'],
    ['555-0143', at('US'), '5550143'],
    ['020 7946 0018', at('GB'), '+442079460018'],
    ['+44 (0)20 7946 0018', at('GB'), '+442079460018'],
    ['020 7946 0018', { ...at(), language: 'en-GB' }, '+442079460018'],
    ['01 2345678', { ...at(), language: 'de' }, '012345678'],
    ['98765 43210', at(), '9876543210'],
    ['98765 43210', at('IN'), '+919876543210'],
    ['06 6988 0000', at('IT'), '+390669880000'],
    ['12345', at('ZZ'), '12345'],
  ])('%s with %j', async (phone, settings, dialled) => {
    const { text, links, business } = await homePage({ phone, ...settings }, '[Text us](<sms:{{site.phone}}>)');
    expect(text).toContain(phone);
    expect(new Set(links.filter((href) => /^(tel|sms):/.test(href)))).toEqual(
      new Set([`tel:${dialled}`, `sms:${dialled.replace(/,.*/, '')}`]),
    );
    expect(business.telephone).toBe(dialled.replace(',', ' ext. '));
  });

  test('a link keeps a short code, its pauses, and the words of a text message', async () => {
    const { links } = await homePage(
      at('DE'),
      '[a](tel:116117) [b](tel:030-23125000,,4;5) [c](<sms:0151 23456789?body=Grüß Gott>)',
    );
    expect(links).toEqual(
      expect.arrayContaining(['tel:116117', 'tel:+493023125000,,4,5', 'sms:+4915123456789?body=Gr%C3%BC%C3%9F%20Gott']),
    );
  });

  test.each(['CALL US', '555-0143 or 555-0144', '202 555 0143 evenings', '12'])('%s is refused', async (phone) => {
    expect(await errorsIn(siteWith({ phone }))).toMatchObject([{ code: 'invalid-value' }]);
  });
});

test.each([
  [at('DE', { street: 'Torstraße 1', city: 'Berlin', postalCode: '10115' }), 'Torstraße 1, 10115 Berlin'],
  [{ ...at(undefined, { postalCode: '75001' }), language: 'fr' }, '1 Oak St, 75001 Town'],
  [{ ...at('US', { region: 'FL', postalCode: '33511' }), language: 'es' }, '1 Oak St, Town, FL 33511'],
  [{ ...at(undefined, { region: 'FL', postalCode: '33511' }), language: 'es' }, '1 Oak St, Town, FL 33511'],
  [at('US', { postalCode: '33511' }), '1 Oak St, Town 33511'],
  [at('GB', { postalCode: 'SW1A 1AA' }), '1 Oak St, Town, SW1A 1AA'],
  [at('IT', { region: 'RM', postalCode: '00184' }), '1 Oak St, 00184 Town RM'],
  [at('AE', { postalCode: '00000' }), '1 Oak St, Town 00000'],
])('the address %j is written %s', async (settings, written) => {
  const { text } = await homePage(settings, 'At {{site.addressText}}.');
  expect(text).toContain(`At ${written}.`);
  expect(text.split(written)).toHaveLength(3);
});

describe('in Germany', () => {
  const aachen = { latitude: 50.776, longitude: 6.084 };
  async function shownWith(block: object, settings: object = {}) {
    const { read } = await publishFiles({
      '_site.json': { ...minimalSettings, language: 'de-DE', ...at('DE', aachen), ...settings },
      'index.json': page([block]),
      // Eight villages around it, which come first and leave no room.
      ...Object.fromEntries(
        Array.from({ length: 8 }, (_, index) => {
          const [latitude, longitude] = [
            aachen.latitude + Math.sin(index) / 40,
            aachen.longitude + Math.cos(index) / 25,
          ];
          return [`a${index}.json`, page([], { tags: ['town'], place: { name: `A ${index}`, latitude, longitude } })];
        }),
      ),
      'aachen.json': page([], { tags: ['town'], place: { name: 'Aachen', ...aachen }, title: 'Zentrum' }),
    });
    const html = await read('index.html');
    return { html, main: parse(html).querySelector('main') };
  }
  const map = { type: 'coverage-map', pages: { tags: ['town'] } };

  test.each([
    [{ type: 'testimonials', summary: { rating: 4.6 }, items: [{ quote: 'Gut.' }] }, {}, '4,6'],
    [{ type: 'ranked-list', items: [{ title: 'Rad', text: 'Gut.', rating: 4.6 }] }, {}, '4,6 von 5'],
    [{ ...map, radiusMiles: 10 }, {}, 'Im Umkreis von 16 km'],
    [{ ...map, radiusKilometers: 2.5 }, {}, 'Im Umkreis von 2,5 km'],
    [{ ...map, radiusMiles: 2.5 }, { words: { mapRadius: 'Bis {miles} Meilen' } }, 'Bis 2,5 Meilen'],
  ])('%j reads as Germans write', async (block, settings, text) => {
    expect(textOf((await shownWith(block, settings)).main)).toContain(text);
  });

  test('a map shows the three countries that meet there, and labels the town of the business', async () => {
    const { html, main } = await shownWith({ ...map, radiusMiles: 10 });
    expect(/data-part="counties" d="(.*?)"/.exec(html)[1].match(/M/g)).toHaveLength(3);
    expect(main.querySelectorAll('li a[data-crowded]').map(textOf)).not.toContain('Aachen');
    expect(main.querySelectorAll('li a').map(textOf)).toContain('Aachen');
  });
});

test('a page at the business’s own coordinates is labelled on its own map', async () => {
  const kiel = { latitude: 54.32, longitude: 10.13 };
  const { read } = await publishFiles({
    '_site.json': { ...minimalSettings, ...at('DE', kiel) },
    'index.json': page([{ type: 'coverage-map', pages: { tags: ['town'] } }], {
      tags: ['town'],
      place: { name: 'Kiel', ...kiel },
    }),
  });
  expect(
    parse(await read('index.html'))
      .querySelectorAll('figure li a')
      .map(textOf),
  ).toEqual(['Kiel']);
});
