import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mainstreet } from '../../tests/support/command-line.ts';
import { copyOfShop, page, readFiles } from '../../tests/support/folders.ts';
import { importInto, townSite } from '../../tests/support/importing.ts';
import { compile } from '../compiler/compile.ts';
import { escapePlaceholders } from '../format/placeholder-syntax.ts';
import { readSite } from '../store/site-source.ts';
import { exportSheet } from './export.ts';
import { planImport } from './import.ts';

const siteOf = (towns, files = {}) =>
  townSite({
    ...Object.fromEntries(towns.map((values, index) => [`in/t${index}.json`, { template: 'town', values }])),
    ...files,
  });
async function exported(folder, name = 'town') {
  const { site } = await compile(readSite(folder));
  return exportSheet(site, site.foundation.templates.get(name));
}
const again = { route: undefined, update: true };

const bits = [
  ...'aé東0=+-@\'",;|*{'.split(''),
  '01730',
  '1.50',
  '3/4',
  'true',
  '{{',
  'a\nb',
  'a b',
  'Total',
  '="1"',
  '[1]',
];
const textOf = (units) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(...units), { minLength: 1, maxLength: 4 }),
      fc.constantFrom('', '', '.{{site.name}}'),
    )
    .map(([parts, siteValue]) => escapePlaceholders(parts.join('')) + siteValue);
const townsOf = (text, minLength) =>
  fc.array(
    fc.record(
      {
        city: fc.constant('Ashby'),
        zipCode: text,
        price: fc
          .oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constantFrom(1.234, -82.5))
          .map((n) => n + 0),
        population: fc.integer(),
        onsite: fc.boolean(),
        kind: fc.constantFrom('city', 'county'),
        opened: fc.constant('2026-03-04'),
        areas: fc.array(text, { minLength, maxLength: 3 }),
        contact: fc.record({ name: text, phone: text }, { noNullPrototype: true }),
        faqs: fc.array(fc.record({ question: fc.constant('Why?'), answer: text }, { noNullPrototype: true }), {
          minLength,
          maxLength: 2,
        }),
      },
      { requiredKeys: ['city'], noNullPrototype: true },
    ),
    { minLength: 1, maxLength: 5 },
  );

test('an exported sheet makes the same values in an empty site', async () => {
  const property = fc.asyncProperty(townsOf(textOf(bits), 1), async (towns) => {
    const { csv, leftOut } = await exported(siteOf(towns));
    const result = await importInto(townSite(), csv, again);
    expect([leftOut, result.refusals]).toEqual([[], []]);
    expect(Object.values(result.towns)).toEqual(towns);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test('whatever the values, no cell is a formula and importing the sheet changes nothing', async () => {
  const awkward = [...bits, ' ', '\t', '\r', '\n', '\u200B', 'e\u0301', '#N/A', '(kept as it is)', ''];
  const property = fc.asyncProperty(townsOf(textOf(awkward), 0), async (towns) => {
    const folder = siteOf(towns);
    const { csv } = await exported(folder);
    const cells = parse(csv, { bom: true }).flat();
    expect(cells.filter((cell) => /^\s*[=+\-@]|^[\t\r]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
    const { routes, refusals } = await importInto(folder, csv, again);
    expect([refusals, routes.unchanged.length]).toEqual([[], towns.length]);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test('a changed cell changes only its value, and what columns cannot hold stays', async () => {
  const values = { city: 'Ashby', zipCode: '01730', price: -5, intro: 'Ring {{site.name}}', faqs: { $use: 'faqs' } };
  const folder = siteOf([values], { '_shared/faqs.json': [{ question: 'Why?', answer: 'So.' }] });
  const { csv, leftOut } = await exported(folder);
  expect(csv).toMatch(/^\uFEFFAddress on the site,City,County,Zip code,.*\r\n\/in\/t0,Ashby,,'01730,,-5,/);
  expect(leftOut).toEqual([{ key: 'faqs', routes: ['/in/t0'] }]);
  const { towns } = await importInto(folder, csv.replace('Ring', 'Call {{x'), again);
  expect(towns).toEqual({ t0: { ...values, intro: 'Call {{{{x {{site.name}}' } });
});

test('a row without an address takes the pattern, or is refused', async () => {
  const sheet = 'Address on the site,City\n/in/t0,Ashby\n,Brook';
  const folder = siteOf([{ city: 'Ashby' }]);
  expect((await importInto(folder, sheet, again)).refusals).toEqual([expect.stringMatching(/^3: .* is empty/)]);
  expect((await importInto(folder, sheet)).routes).toMatchObject({ unchanged: ['/in/t0'], created: ['/in/brook'] });
  await expect(importInto(folder, 'City\nAshby', again)).rejects.toThrow('--route');
});

test.each(['../../x', '/In/Ashby', '/in/index', '/_site'])('no page is made at the address %s', async (address) => {
  const { refusals, edits } = await importInto(townSite(), `Address on the site,City\n${address},Ashby`, again);
  expect([refusals.length, edits.size]).toEqual([1, 0]);
});

test('the shop comes back unchanged', async () => {
  const folder = copyOfShop();
  const before = readFiles(folder);
  for (const template of ['city', 'local-repair']) {
    const result = await importInto(folder, (await exported(folder, template)).csv, { ...again, template });
    expect([result.refusals, result.notes, result.files]).toEqual([[], [], before]);
  }
});

test('the command prints only the sheet on standard output', () => {
  const site = siteOf([{ city: 'Ashby', areas: [] }], { 'index.json': page() });
  const { status, stdout, stderr } = mainstreet(['export', '--template', 'town', '--site', site]);
  expect([status, parse(stdout, { bom: true }).length]).toEqual([0, 2]);
  expect(stderr).toContain('"areas" of /in/t0');
  expect(mainstreet(['export', '--template', 'twon', '--site', site])).toMatchObject({ status: 2, stdout: '' });
});

test('rows can be numbered as a spreadsheet program shows them', async () => {
  const sheet = 'City,Intro,Price\nAshby,"a\nb",－５\n\n,,\nBrook,,x';
  expect((await importInto(townSite(), sheet, { countsRows: true })).refusals).toEqual([expect.stringMatching(/^5: /)]);
  expect((await importInto(townSite(), sheet)).refusals).toEqual([expect.stringMatching(/^6: /)]);
});

test("columns have the studio's names, and import takes those or the keys", async () => {
  const params = {
    city: { type: 'string', title: 'Town' },
    region: { type: 'string', title: 'State', optional: true },
  };
  const template = { params, page: page([{ type: 'hero', heading: '{{city}}' }], { title: '{{city}}' }) };
  const folder = townSite({ '_templates/town.json': template });
  expect((await exported(folder)).csv).toContain('Address on the site,Town,State');
  const valuesFrom = async (csv: string) => {
    const { site } = await compile(readSite(folder));
    const options = { template: 'town', route: '/{{city}}' };
    const { edits } = await planImport({ site, problems: [] }, Buffer.from(csv), options);
    return JSON.parse(edits.get('ashby.json')).values;
  };
  expect(await valuesFrom('Town,State\nAshby,Kent')).toEqual({ city: 'Ashby', region: 'Kent' });
  expect(await valuesFrom('City,State,Region\nAshby,KT,Kent')).toEqual({ city: 'Ashby', region: 'Kent' });
});
