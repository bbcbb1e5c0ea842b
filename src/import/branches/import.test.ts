import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { makeSite, minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import { importBranches } from '../../../tests/support/importing.ts';

const brandon = {
  'Store code': 'B-01',
  'Business name': 'Bay Dental',
  'Address line 1': '1 Oak Street',
  'Address line 2': 'Suite 4',
  Locality: 'Brandon',
  'Administrative area': 'FL',
  'Country / Region': 'US',
  'Postal code': '33511',
  Latitude: 27.938,
  Longitude: -82.286,
  'Primary phone': '(813) 555-0122',
  'Sunday hours': 'X',
  'Monday hours': '09:00AM-12:00PM, 01:00PM-05:00PM',
  'Friday hours': '18:00-02:00',
  'Saturday hours': '',
  'Special hours': '2027-12-24: 09:00-13:00, 2027-12-25: x',
};
const pensacola = { ...brandon, 'Store code': '007', Locality: 'Pensacola', Latitude: 30.42, Longitude: -87.22 };
const sheet = (...rows: object[]) => stringify(rows, { header: true });

const brandonFile = {
  name: 'Brandon',
  code: 'B-01',
  phone: '(813) 555-0122',
  address: {
    street: '1 Oak Street, Suite 4',
    city: 'Brandon',
    region: 'FL',
    postalCode: '33511',
    country: 'US',
    latitude: 27.938,
    longitude: -82.286,
  },
  hours: {
    timeZone: 'America/New_York',
    weekly: { monday: ['09:00-12:00', '13:00-17:00'], friday: ['18:00-02:00'] },
    exceptions: [{ date: '2027-12-24', hours: ['09:00-13:00'] }, { date: '2027-12-25' }],
  },
};

const office = {
  params: { city: { type: 'string' }, parking: { type: 'string', optional: true } },
  page: page([{ type: 'hero', heading: '{{site.branch}}', text: 'Call {{site.phone}}. {{parking}}' }], {
    title: 'In {{city}}',
  }),
};
const withPages = { template: 'office', route: '/in/{{locality}}' };
const group = (files: Files = {}) => makeSite({ '_templates/office.json': office, ...files });

test("Google's sheet makes a branch of each row, in the time zone of its coordinates", async () => {
  const { saved, notes, refusals } = await importBranches(group(), sheet(brandon, pensacola));
  expect(refusals).toEqual([]);
  expect(saved['_branches/b-01.json']).toEqual(brandonFile);
  expect(saved['_branches/007.json']).toMatchObject({ name: 'Pensacola', hours: { timeZone: 'America/Chicago' } });
  expect(notes).toEqual([
    'Time zones, from the coordinates: America/New_York (1 row), America/Chicago (1 row).',
    'No column has hours for Tuesday, Wednesday and Thursday, so the new branches are closed then.',
  ]);
});

test('a workbook gives the same, although it keeps codes as numbers', async () => {
  const rows = [
    { ...brandon, 'Postal code': 33_511 },
    { ...pensacola, 'Postal code': 1730 },
  ];
  const cells = [Object.keys(brandon), ...rows.map((row) => Object.values(row))];
  const { saved } = await importBranches(group(), await writeExcelFile(cells).toBuffer());
  expect(saved['_branches/b-01.json']).toEqual(brandonFile);
  expect(saved['_branches/007.json'].address.postalCode).toBe('01730');
});

test("the time zone is a column's, or else the site's with a note, or else asked for", async () => {
  const unplaced = { ...brandon, Latitude: '', Longitude: '' };
  const given = await importBranches(group(), sheet({ ...brandon, Timezone: 'america/denver' }));
  expect(given.saved['_branches/b-01.json'].hours.timeZone).toBe('America/Denver');
  const settings = { ...minimalSettings, hours: { timeZone: 'America/Phoenix', weekly: {} } };
  const assumed = await importBranches(group({ '_site.json': settings }), sheet(unplaced));
  expect(assumed.saved['_branches/b-01.json'].hours.timeZone).toBe('America/Phoenix');
  expect(assumed.notes.join()).toMatch(/America\/Phoenix, is assumed for line 2.*No coordinates on line 2/);
  expect((await importBranches(group(), sheet(unplaced))).refusals).toEqual([expect.stringContaining('"Time zone"')]);
});

test('a branch has the business name that is its own, or else is told from its neighbours', async () => {
  const rows = [
    { 'Business name': 'Bay Dental Kids', Locality: 'Tampa' },
    { Locality: 'Tampa', 'Address line 1': '2 Elm Road' },
    { Locality: 'Salem', 'Administrative area': 'OR' },
    { Locality: 'Salem', 'Administrative area': 'MA', 'Country / Region': 'United States' },
    { Locality: '{{Ocala}}', 'Country / Region': 'UK' },
  ].map((row, index) => ({ ...brandon, 'Address line 2': '', 'Store code': `s${index}`, ...row }));
  const { saved } = await importBranches(group(), sheet(...rows));
  const branches = rows.map((_, index) => saved[`_branches/s${index}.json`]);
  expect(branches.map(({ name }) => name)).toEqual([
    'Bay Dental Kids',
    'Tampa, 2 Elm Road',
    'Salem, OR',
    'Salem, MA',
    '{{{{Ocala}}',
  ]);
  expect(branches.map(({ address }) => address.country).slice(3)).toEqual(['US', 'GB']);
});

test.each([
  [{ 'Monday hours': '9-5' }, '3: "Monday hours" has "9-5"'],
  [{ 'Monday hours': '09:00-13:00, 12:00-17:00' }, '3: In column "Monday hours": This span starts before'],
  [{ 'Primary phone': 'ask' }, '3: In column "Primary phone":'],
  [{ 'Primary phone': '8.13556E+09' }, 'has rounded it'],
  [{ Latitude: '' }, '3: "Latitude" is empty'],
  [{ Latitude: 3042 }, 'not on the globe'],
  [{ Latitude: -87.22, Longitude: 30.42 }, 'in no country'],
  [{ 'Country / Region': 'Florida' }, 'two-letter code'],
  [{ 'Address line 1': '' }, '3: A new branch needs its street'],
  [{ Locality: '' }, '3: A new branch needs its town'],
  [{ 'Store code': 'b 01' }, '3: Lines 2 and 3 are the same branch'],
])('with %o in one row, nothing is written', async (fault, message) => {
  for (const options of [{}, withPages]) {
    const { refusals, saved } = await importBranches(group(), sheet(brandon, { ...pensacola, ...fault }), options);
    expect(refusals).toEqual([expect.stringContaining(message)]);
    expect(Object.keys(saved).filter((path) => /^(_branches|in)\//.test(path))).toEqual([]);
  }
});

test('a row is known again by its code, and changes its branch only when asked', async () => {
  const folder = group();
  await importBranches(folder, sheet(brandon, pensacola));
  const again = await importBranches(folder, sheet({ ...pensacola, 'Store code': 7 }, brandon));
  expect([again.branches.unchanged, again.edits.size]).toEqual([['007', 'b-01'], 0]);

  const changed = sheet({ ...brandon, 'Primary phone': '(813) 555-0199', 'Friday hours': 'x' });
  expect((await importBranches(folder, changed)).refusals).toEqual([expect.stringContaining('add --update')]);
  const { saved } = await importBranches(folder, changed, { update: true });
  const hours = { ...brandonFile.hours, weekly: { monday: brandonFile.hours.weekly.monday } };
  expect(saved['_branches/b-01.json']).toEqual({ ...brandonFile, phone: '(813) 555-0199', hours });
});

test('an update keeps what the owner added, and what the sheet does not say', async () => {
  const exceptions = [
    { date: '2027-12-24', hours: ['09:00-13:00'] },
    { date: '2027-12-25', label: 'Christmas' },
  ];
  const edited = {
    ...brandonFile,
    name: 'Brandon Mall',
    email: 'brandon@example.com',
    hours: { ...brandonFile.hours, timeZone: 'America/Detroit', exceptions },
  };
  const folder = group({ '_branches/mall.json': edited });
  for (const row of [brandon, { ...brandon, Latitude: '', Longitude: '' }])
    expect((await importBranches(folder, sheet(row))).branches.unchanged).toEqual(['mall']);
  const phoneOnly = sheet({ 'Store code': 'B-01', Phone: '(813) 555-0100' });
  const { saved } = await importBranches(folder, phoneOnly, { update: true });
  expect(saved['_branches/mall.json']).toEqual({ ...edited, phone: '(813) 555-0100' });
});

test('a branch that was made by hand is known by its address, and given its code', async () => {
  const folder = group({ '_branches/mall.json': { ...brandonFile, code: undefined } });
  const { saved, branches } = await importBranches(folder, sheet(brandon), { update: true });
  expect([branches.created, saved['_branches/mall.json']]).toEqual([[], brandonFile]);
});

test('with a template each branch gets its page, and keeps it when its town is renamed', async () => {
  const folder = group();
  const first = await importBranches(folder, sheet({ ...brandon, Parking: 'Free.', Labels: 'x' }), withPages);
  expect(first.saved['in/brandon.json']).toEqual({
    template: 'office',
    branch: 'b-01',
    values: { city: 'Brandon', parking: 'Free.' },
  });
  expect([first.saved['_branches/b-01.json'].page, first.notes[0]]).toEqual([
    '/in/brandon',
    'Columns not used: "Labels".',
  ]);
  const { routes, saved } = await importBranches(folder, sheet({ ...brandon, Locality: 'Valrico' }), {
    ...withPages,
    update: true,
  });
  expect([routes.created, routes.updated, saved['_branches/b-01.json'].name]).toEqual([[], ['/in/brandon'], 'Valrico']);

  const rival = sheet({ ...brandon, 'Store code': 'B-02', 'Address line 1': '9 Pine Road' });
  expect((await importBranches(folder, rival, { ...withPages, update: true })).refusals).toEqual([
    expect.stringContaining('/in/brandon is the page of another branch'),
  ]);
});

test('a template that takes its branch from a parameter is given it there', async () => {
  const template = {
    params: { office: { type: 'string' } },
    page: page([{ type: 'hero', heading: 'Hello' }], { branch: '{{office}}' }),
  };
  const options = { template: 'office', route: '/in/{{name}}' };
  const { saved } = await importBranches(group({ '_templates/office.json': template }), sheet(brandon), options);
  expect(saved['in/brandon.json']).toEqual({ template: 'office', values: { office: 'b-01' } });
});

test('a sheet of something else is refused by its column names', async () => {
  await expect(importBranches(group(), 'Item,Price\nTea,2\n')).rejects.toThrow('seem to be "Item" and "Price"');
});
