import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { publishFiles } from '../../tests/support/compile.ts';
import { minimalSettings, page, readFiles, writeFiles } from '../../tests/support/folders.ts';
import { importInto, townSite, townTemplate } from '../../tests/support/importing.ts';
import { compile } from '../compiler/compile.ts';
import { planMove, planRemove } from '../edit/move.ts';
import { readSite } from '../store/site-source.ts';
import { applyChange } from '../store/transaction.ts';

const importNew = (sheet, options) => importInto(townSite({ 'index.json': page() }), sheet, options);
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const column = (name, cells, delimiter = ',') =>
  [`city${delimiter}${name}`, ...cells.map((cell, index) => `T${index}${delimiter}${quoted(cell)}`)].join('\n');

describe('routes', () => {
  test('are made of any columns, and the names keep their spelling', async () => {
    const { towns, notes } = await importNew("ID,State Code,City,Lattitude\n1,FL,Land O' Lakes,1\n2,FL,St. Cloud,2", {
      route: '/in/{{state_code}}/{{ city }}-repair',
    });
    expect(towns).toEqual({
      'fl/land-o-lakes-repair': { city: "Land O' Lakes" },
      'fl/st-cloud-repair': { city: 'St. Cloud' },
    });
    expect(notes).toEqual(['Columns not used: "ID", "Lattitude" (did you mean "latitude"?).']);
  });

  test('spell other scripts in Latin letters, and drop none', async () => {
    const { towns } = await importNew('city\nСофия\nΑθήνα\n北京\nGəncə\nМагазин 1\nHawaiʻi\nKøge');
    expect(Object.keys(towns).toSorted()).toEqual([
      'athina',
      'beijing',
      'gence',
      'hawaii',
      'koge',
      'magazin-1',
      'sofiya',
    ]);
  });

  test('keep the route that an earlier release gave a page', async () => {
    const made = { template: 'town', values: { city: 'Магазин 1' } };
    const { routes } = await importInto(
      townSite({ 'index.json': page(), 'in/1.json': made }),
      'city\nМагазин 1\nМагазин 2',
    );
    expect(routes).toMatchObject({ unchanged: ['/in/1'], created: ['/in/magazin-2'] });
  });

  test('take columns whose names differ only in a vowel sign, or are a key in another script', async () => {
    const { towns } = await importNew('city,नाम,नीम,Латитуде\nA,x,y,1', { route: '/in/{{नाम}}-{{नीम}}' });
    expect(towns).toEqual({ 'x-y': { city: 'A', latitude: 1 } });
  });

  test('two rows for one route are refused, with a route that tells them apart', async () => {
    const sheet = 'id,city,county\n1,St. Cloud,Lake\n2,Other,Lake\n3,st cloud,Polk';
    expect((await importNew(sheet)).refusals).toEqual([
      '4: Lines 2 and 4 both make /in/st-cloud. They differ in "county" ("Lake" and "Polk"): keep one, or use --route "/in/{{county}}/{{city}}".',
    ]);
    expect((await importNew(sheet, { route: '/in/{{county}}/{{city}}' })).routes.created).toHaveLength(3);
    expect((await importNew('city\nA\nA\nA')).refusals[0]).toContain('Lines 2, 3 and 4 all make /in/a. Keep one');
  });

  test.each([
    [',Lake', '"city" is empty, and the route needs it.'],
    ['???,Lake', 'no letter or digit'],
    ['Index,Lake', 'The engine uses routes like /in/index'],
    ['Con,Lake', 'Windows cannot store'],
    [`${'a'.repeat(300)},Lake`, 'longer than a route may be'],
  ])('the row %s has none', async (row, message) => {
    expect((await importNew(`city,county\n${row}`)).refusals).toEqual([expect.stringContaining(message)]);
  });

  test('a cell cannot lead out of the folder', async () => {
    expect((await importNew('city\n../../x')).routes.created).toEqual(['/in/x']);
  });
});

describe('cells', () => {
  test('numbered columns make a list, and an empty cell is an absent value', async () => {
    const { towns } = await importNew(
      [
        'City,FAQ 2 answer,FAQ 2 question,FAQ 1 question,FAQ 1 answer,Onsite,Kind,Areas,Contact name,contact.phone',
        'A,A2,Q2,Q1,A1,Yes,County,North; South,Pat,555',
        'B,A2,Q2,,,no,,,,',
        'C,,,,,,,,,',
      ].join('\n'),
    );
    const [first, second] = [1, 2].map((number) => ({ question: `Q${number}`, answer: `A${number}` }));
    expect(JSON.stringify(towns)).toBe(
      JSON.stringify({
        a: {
          city: 'A',
          onsite: true,
          kind: 'county',
          areas: ['North', 'South'],
          contact: { name: 'Pat', phone: '555' },
          faqs: [first, second],
        },
        b: { city: 'B', onsite: false, faqs: [second] },
        c: { city: 'C' },
      }),
    );
  });

  test.each([
    ['price', ',', ['1.234', '$1,599.50', '−3', '(4)', '1e3', '１２'], [1.234, 1599.5, -3, -4, 1000, 12]],
    ['price', ';', ['1.234', '1 599,5 €', '0,125'], [1234, 1599.5, 0.125]],
    ['price', ';', ['1,234', '2.5'], [1234, 2.5]],
    ['price', ',', ['$1,200', '£12,000'], [1200, 12_000]],
    ['price', ';', ['1.200 €', '9,50 €'], [1200, 9.5]],
    ['opened', ',', ['3/14/19', '1/2/85', '14-Mar-19'], ['2019-03-14', '1985-01-02', '2019-03-14']],
    ['opened', ';', ['14.03.19', '01.02.31'], ['2019-03-14', '2031-02-01']],
    ['opened', ',', ['43538', '43538.75'], ['2019-03-14', '2019-03-14']],
    ['opened', ',', ['3/14/2019 11:30 PM', '2019-03-14T23:30:00-05:00'], ['2019-03-14', '2019-03-14']],
    ['opened', ',', ['Thursday, March 14th, 2019', '1st August 2019'], ['2019-03-14', '2019-08-01']],
    ['latitude', ';', ['28,881', '28.881'], [28.881, 28.881]],
    ['population', ',', ['14,383', '12.0'], [14383, 12]],
    ['opened', ',', ['3/4/2026', '5/15/2026'], ['2026-03-04', '2026-05-15']],
    ['opened', ',', ['03.04.2026', '15.05.2026'], ['2026-04-03', '2026-05-15']],
    ['opened', ',', ['2026/3/4', '4 Mar 2026', 'March 4, 2026'], ['2026-03-04', '2026-03-04', '2026-03-04']],
  ])('%s, separated by "%s": %j', async (name, delimiter, cells, values) => {
    const { towns } = await importNew(column(name, cells, delimiter));
    expect(Object.values(towns).map((town) => town[name])).toEqual(values);
  });

  test.each([
    ['price', '1,234', '"price" is 1,234, which could mean 1234 or 1.234. Write 1234 or 1.2340.'],
    ['price', '1.200 €', 'could mean 1200 or 1.2.'],
    ['opened', '3/4/19', 'could mean two days. Write 2019-03-04 or 2019-04-03.'],
    ['opened', '19-03-14', 'should be a date'],
    ['opened', '2019', 'should be a date'],
    ['price', 'about 5', '"price" should be a number, but it is "about 5".'],
    ['price', '0x10', 'should be a number'],
    ['price', '1e999', 'should be a number'],
    ['opened', '3/4/2026', 'could mean two days. Write 2026-03-04 or 2026-04-03.'],
    ['opened', '2026-02-30', 'should be a date'],
    ['onsite', 'maybe', '"onsite" should be yes or no, but it is "maybe".'],
    ['intro', 'Ca\uFFFDon', 'has lost a letter in saving'],
    ['FAQs', 'Why?', 'with a name that ends like "1 question".'],
    ['Latitude', '91', 'In column "Latitude": "latitude" should be at most 90'],
    ['link', '/nowhere', 'In column "link": No page at /nowhere.'],
  ])('%s of %j is refused at its row', async (name, cell, message) => {
    const { refusals } = await importNew(column(name, [cell]));
    expect(refusals).toEqual([expect.stringContaining(message)]);
    expect(refusals[0]).toMatch(/^2: /);
  });

  test('a site that writes decimal commas does not take 1.200 for 1.2, even between commas', async () => {
    const site = townSite({ '_site.json': { ...minimalSettings, language: 'de-DE' } });
    const { refusals } = await importInto(site, column('price', ['1.200']));
    expect(refusals).toEqual([expect.stringContaining('could mean 1200 or 1.2.')]);
  });

  test('a cell too long for a page is refused at its row, and no row is written', async () => {
    const { refusals, towns } = await importNew(column('intro', ['Short', 'word '.repeat(500_000)]));
    expect([refusals, towns]).toEqual([[expect.stringMatching(/^3: This row is too long.*2 MB/)], {}]);
  });

  test('a cell that the template needs is named by its column', async () => {
    const sheet = 'id,Town name,City,FAQ 1 question,FAQ 1 answer\n1,x,,,\n2,x,B,Why?,';
    expect((await importNew(sheet, { route: '/in/{{id}}' })).refusals).toEqual([
      '2: "City" is empty, and the template needs it. Fill it in.',
      '3: "FAQ 1 answer" is empty, and the template needs it. Fill it in.',
    ]);
  });

  test('any text is shown as typed', async () => {
    const marks = [
      '*',
      '**',
      '_',
      '[',
      '](/x)',
      '\\',
      '`',
      '{',
      '{{',
      '}}',
      '{{site.name}}',
      '$&',
      '<b>',
      '&amp;',
      '"',
      ',',
      'a b',
    ];
    const text = fc.array(fc.constantFrom(...marks), { minLength: 1 }).map((parts) => parts.join(''));
    const cells = fc.sample(text, { seed: 4, numRuns: 60 });
    const rows = cells.map((cell, index) => [`T${index}`, ...Array(3).fill(quoted(cell))].join(','));
    const { files } = await importNew(['city,intro,FAQ 1 question,FAQ 1 answer', ...rows].join('\n'));
    const { read } = await publishFiles(files);
    const entities = { amp: '&', lt: '<', gt: '>', quot: '"' };
    for (const [index, cell] of cells.entries()) {
      const runs = (await read(`in/t${index}.html`))
        .split(/<[^>]*>/)
        .map((run) => run.replace(/&(amp|lt|gt|quot);/g, (_, name) => entities[name]));
      expect(
        runs.filter((run) => run === cell),
        cell,
      ).toHaveLength(3);
    }
  });
});

test.each([
  ['town,county\nA,B', {}, 'The route needs a column called "city". The column names seem to be "town" and "county".'],
  [
    'id,citty\n1,B',
    { route: '/in/{{id}}' },
    'needs a column called "City".\nColumns not used: "citty" (did you mean "city"?).',
  ],
  ['city,Zip code,ZIP_CODE\nA,1,2', {}, 'Columns 2 ("Zip code") and 3 ("ZIP_CODE") give the same value.'],
  ['city,county\n', {}, 'There are no rows under the column names.'],
  ['city\nA', { route: '/in/city' }, 'should name a column in double braces'],
  ['city\nA', { route: '/In/{{city}}' }, 'is not a route'],
  ['city\nA', { template: 'twon' }, 'Did you mean "town"?'],
])('%j with %j is refused as a whole', (sheet, options, message) =>
  expect(importNew(sheet, options)).rejects.toThrow(message),
);

test('missing columns are named one to a line, by the parts that a value needs', async () => {
  const { city, contact, faqs } = townTemplate.params;
  const params = {
    ...townTemplate.params,
    city: { ...city, title: 'Town' },
    contact: { ...contact, title: 'Manager', optional: false },
    faqs: { ...faqs, optional: false },
  };
  const folder = townSite({ '_templates/town.json': { ...townTemplate, params } });
  const importWith = (names) =>
    importInto(folder, `${names.join()}\n${names.map(() => 'a').join()}`, { route: '/in/{{county}}' });
  const needed = ['Town', 'Manager name', 'Manager phone', 'Faqs 1 question', 'Faqs 1 answer'];
  await expect(importWith(['county'])).rejects.toMatchObject({
    message: ['The town template needs these columns:', ...needed.map((name) => `  "${name}"`)].join('\n'),
  });
  await expect(importWith(['county', 'Town', 'Manager name', 'FAQ 2 question', 'FAQ 2 answer'])).rejects.toMatchObject({
    message: 'The town template needs a column called "Manager phone".',
  });
  expect(Object.keys((await importWith(['county', ...needed])).towns)).toEqual(['a']);
});

test('a fault in the template is reported there, and not against the rows', async () => {
  const folder = townSite({ '_templates/town.json': { ...townTemplate, page: page([{ type: 'heroo' }]) } });
  const { errors, refusals, towns } = await importInto(folder, 'city\nA\nB');
  expect(errors).toMatchObject([{ file: '_templates/town.json', code: 'unknown-block' }]);
  expect([refusals, towns]).toEqual([[], {}]);
});

test('rows that leave a sentence of the template unfinished are named', async () => {
  const template = { ...townTemplate, page: page([{ type: 'hero', heading: 'In {{county}} County' }]) };
  const folder = townSite({ '_templates/town.json': template });
  const { errors, notes } = await importInto(folder, 'city,county\nA,\nB,Lake\nC,');
  expect(errors).toMatchObject([{ file: '_templates/town.json', code: 'missing-value' }]);
  expect(notes).toEqual([`The error at _templates/town.json:${errors[0].line} comes from lines 2 and 4.`]);
});

describe('a second import', () => {
  const sheet = 'city,latitude,intro,FAQ 1 question,FAQ 1 answer\nA,1,Old,Q,A\nB,2,,,\n';

  test('writes nothing while any row is bad, names every bad row, and then changes nothing', async () => {
    const folder = townSite();
    const before = readFiles(folder);
    const refused = await importInto(folder, `${sheet}C,north\nD,91`);
    expect(refused.sheetErrors.map(({ line }) => line)).toEqual([4, 5]);
    expect(refused.files).toEqual(before);
    expect((await importInto(folder, `${sheet}C,3`)).edits.size).toBe(3);
    expect((await importInto(folder, `${sheet}C,3`)).edits.size).toBe(0);
  });

  test('changes nothing where the numbers of a list have gaps', async () => {
    const folder = townSite();
    const gapped = 'city,area 1,area 3\nA,North,South';
    await importInto(folder, gapped);
    expect((await importInto(folder, gapped, { update: true })).towns.a.areas).toEqual(['North', 'South']);
  });

  test('keeps edits by hand, and with --update changes only what has a column', async () => {
    const edited = (latitude, intro, answer) =>
      `{ "template": "town", "noindex": true,\r\n\t"values": {\r\n\t\t// Checked on the map\r\n\t\t"latitude": ${latitude},${intro} "city": "A", "county": "Mine",\r\n\t\t"faqs": [{ "id": "x", "question": "Q", "answer": "${answer}" }, { "question": "My", "answer": "Own" }],\r\n\t}\r\n}`;
    const folder = townSite({ 'in/a.json': edited(1, ' "intro": "Old",', 'A') });
    expect((await importInto(folder, sheet)).routes).toMatchObject({ unchanged: ['/in/a'], created: ['/in/b'] });

    const changed = sheet.replace('A,1,Old,Q,A', 'A,5,,Q,New');
    const before = readFiles(folder);
    const refused = await importInto(folder, `${changed}C`);
    expect(refused.refusals).toEqual([expect.stringMatching(/^2: This row differs from in\/a.json.*--update/)]);
    expect(refused.files).toEqual(before);

    const { files, notes } = await importInto(folder, changed, { update: true });
    expect(files['in/a.json']).toBe(edited(5, '', 'New'));
    expect(notes).toEqual([
      'in/a.json: latitude from 1 to 5.',
      'in/a.json: intro from "Old" to nothing.',
      'in/a.json: faqs 1 answer from "A" to "New".',
    ]);
  });

  test.each([
    [page(), 'does not use the town template'],
    ['{ "template": "town",, }', 'cannot be read'],
  ])('never overwrites a page of another kind', async (content, message) => {
    const { refusals } = await importInto(townSite({ 'in/a.json': content }), sheet, { update: true });
    expect(refusals).toEqual([expect.stringContaining(message)]);
  });

  test('skips the rows of pages that were removed or moved, and accepts links that the move rewrote', async () => {
    const folder = townSite();
    const linked = 'city,link\nA,\nB,\nC,/in/b';
    await importInto(folder, linked);
    writeFiles(folder, { 'in/b.json': { template: 'town', values: { city: 'B', intro: 'By hand' } } });
    for (const [planOf, from, to] of [
      [planRemove, '/in/a', '/in/c'],
      [planMove, '/in/b', '/in/bee'],
    ]) {
      const editable = await compile(readSite(folder));
      applyChange(editable.site.source, await planOf(editable, from, to));
    }
    const { edits, notes, towns } = await importInto(folder, linked, { update: true });
    expect(edits.size).toBe(0);
    expect(towns).toEqual({ bee: { city: 'B', intro: 'By hand' }, c: { city: 'C', link: '/in/bee' } });
    expect(notes).toEqual([
      'Line 2 is skipped: /in/a was moved or removed, and redirects to /in/c.',
      'Line 3 is skipped: /in/b was moved or removed, and redirects to /in/bee.',
    ]);
  });
});
