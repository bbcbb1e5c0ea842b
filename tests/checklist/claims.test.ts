import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFiles, repository } from '../support/folders.ts';
import { find, textOf } from '../support/html.ts';
import { blockOf, pageAt, pages } from './built-shop.ts';
import { holds } from './parts.ts';
import { beyondOnsiteRadius } from './routes/locations.ts';
import { claims, isStandIn, shop } from './shop-details.ts';
import { checkedFolder } from './shop-folder.ts';

/** The claims that disagree. The owner settles a pair by giving both keys the same reading. */
const disagreements = [
  { years: '20', yearsLocal: '30' },
  { founded: '2003', foundedLocal: '1992' },
  { diagnosticsLocal: 'free', diagnosticsFee: '$49.99' },
  { repairTime: '24 to 48 hours', repairTimeResources: '2 to 3 business days' },
  { buildTime: '3 to 5 business days', buildTimeResources: '5 to 7 business days' },
  { repairWarrantyLocal: '90 days', repairWarrantyPolicy: '30 days' },
];

describe('claims', () => {
  test.each(disagreements)('%o are as given, or settled', (readings) => {
    const current = Object.keys(readings).map((key) => claims[key]);
    const settled = [current[0] ?? 'a reading', current[0] ?? 'a reading'];
    expect([Object.values(readings), settled]).toContainEqual(current);
  });

  test('the warranties and the onsite radius are as given', () => {
    expect(shop.values).toMatchObject({
      onsiteMiles: 25,
      mobileArrival: '1 to 2 hours',
      claims: { customPcWarranty: '1 year', customPcWarrantyExtended: '3 years', businessPcWarranty: '3-year' },
    });
  });

  for (const [key, given] of Object.entries({ rating: 4.8, reviewCount: '87+' }))
    test.runIf(shop.confirm?.[`values.${key}`])(`the ${key} is ${given} until the owner confirms it`, () => {
      expect(shop.values[key]).toBe(given);
    });

  test.each(Object.entries(beyondOnsiteRadius))('%s is promised no onsite visit', (town, route) => {
    const own = pageAt(route).sections.filter((section) => blockOf(section) !== 'page-list');
    const sentences = own.flatMap((section) => textOf(section).split(/(?<=[.?!]) /));
    const visit =
      /on-?site|house calls?|come (out )?to you|mobile technician|at your (door|address|home|house|office)/i;
    const refusal = /\b(beyond|outside|not|no)\b|\?$/i;
    expect(sentences.filter((sentence) => visit.test(sentence) && !refusal.test(sentence))).toEqual([]);
    expect(pageAt(route).text).toMatch(new RegExp(`${town} is (beyond|outside) our onsite area`));
  });
});

describe('samples', () => {
  test.runIf(isStandIn)('every quotation is labelled, and gives no full name', () => {
    const quotations = pages
      .flatMap(({ main }) => find(main, 'figure'))
      .filter((figure) => find(figure, 'blockquote').length > 0);
    const names = quotations.flatMap((figure) => find(figure, 'b')).map((name) => textOf(name));
    expect(quotations.length).toBeGreaterThan(0);
    expect(quotations.map((figure) => textOf(figure)).filter((text) => !/\bSample\b/.test(text))).toEqual([]);
    expect(names.filter((name) => /^[A-Z][a-z]+ [A-Z][a-z]+$/.test(name))).toEqual([]);
  });

  test('structured data holds no rating, review or sample', () => {
    for (const { route, records, sections } of pages) {
      const data = JSON.stringify(records);
      const samples = sections
        .filter((section) => /\bSample\b/.test(textOf(section)) && blockOf(section) !== 'prose')
        .flatMap((section) => find(section, 'blockquote', 'h3'));
      expect(data, route).not.toMatch(/"(aggregateRating|ratingValue|review|reviewCount|Review)"/);
      expect(holds(data, '4.8'), route).toBe(false);
      expect(
        samples.map((sample) => textOf(sample)).filter((text) => data.includes(text)),
        route,
      ).toEqual([]);
    }
  });
});

describe('where the details are kept', () => {
  const pageFiles = Object.entries(readFiles(checkedFolder)).filter(
    ([path]) => path.endsWith('.json') && path !== '_site.json' && !path.startsWith('_public/'),
  );

  test("no page types out the shop's name, phone, e-mail or outside addresses", () => {
    const details: string[] = [shop.name, shop.phone, shop.email, ...Object.values<string>(shop.values.links)];
    expect(
      pageFiles.flatMap(([path, text]) =>
        details.filter((detail) => text.includes(detail)).map((detail) => `${path}: ${detail}`),
      ),
    ).toEqual([]);
  });

  test('nothing under src/ names the shop, its places or its routes', () => {
    const words =
      /DeLand|Volusia|Deltona|Daytona|Apopka|Orlando|Orange City|Woodland|32720|\b386\b|laptop-repair|computer-sales|data-recovery|custom-pc/i;
    const named = Object.entries(readFiles(join(repository, 'src')))
      .filter(([path]) => !/\.test\.tsx?$/.test(path))
      .flatMap(([path, text]) =>
        [words.exec(text)?.[0], [shop.name, shop.phone].find((detail) => text.includes(detail))].flatMap((word) =>
          word ? `${path}: ${word}` : [],
        ),
      );
    expect(named).toEqual([]);
  });
});
