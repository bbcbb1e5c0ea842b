import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { minimalSettings } from '../../../tests/support/folders.ts';
import { importInto, townSite } from '../../../tests/support/importing.ts';
import { sheetLimits, UnreadableSheet } from './grid.ts';
import { readTable } from './table.ts';

const rows = [
  ['city', 'zipCode', 'latitude', 'intro'],
  ['Cañon City', '01730', '38.441', 'It’s “old”, €5; true'],
  ["Land O' Lakes", '34639', '28.2189', 'Two\nlines'],
];
const towns = {
  'canon-city': { city: 'Cañon City', zipCode: '01730', latitude: 38.441, intro: 'It’s “old”, €5; true' },
  'land-o-lakes': { city: "Land O' Lakes", zipCode: '34639', latitude: 28.2189, intro: 'Two\nlines' },
};
const csv = (table = rows, delimiter = ',') =>
  table.map((row) => row.map((cell) => (/[,;\n"]/.test(cell) ? `"${cell}"` : cell)).join(delimiter)).join('\n');
const windows1252 = (text) =>
  Buffer.from(
    text.replace(/[’“”€]/g, (mark) => '\x92\x93\x94\x80'['’“”€'.indexOf(mark)]),
    'latin1',
  );
const workbook = (...parts) => writeWorkbook(...parts).toBuffer();
const read = (bytes) => readTable(Buffer.from(bytes), { isWanted: (name) => name === 'city' });
const importNew = (sheet, options) => importInto(townSite(), sheet, options);

function withPart(bytes, name, change) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) });
}

async function withSheetXml(table, change) {
  return withPart(await workbook(table), 'xl/worksheets/sheet1.xml', change);
}

test.each([
  ['a clean file', () => csv()],
  ['semicolons', () => csv(rows, ';')],
  ['tabs', () => csv(rows, '\t')],
  ['a space after each comma', () => csv(rows, ', ')],
  ['a sep= line', () => `sep=;\n${csv(rows, ';')}`],
  ['a byte-order mark and CRLF', () => `\uFEFF${csv().replaceAll('\n', '\r\n')}\r\n`],
  ['old Mac line ends', () => csv().replaceAll('\n', '\r')],
  ['Windows-1252', () => windows1252(csv())],
  ['UTF-16', () => Buffer.from(`\uFEFF${csv(rows, '\t')}`, 'utf16le')],
  ['accents as separate characters', () => csv().normalize('NFD')],
  ['a title above the header', () => `City\nOur towns, by size, 2026, all, of, them\n\n${csv(rows, ';')}`],
  ['empty rows', () => csv([[''], rows[0], ['', '', '', ''], rows[1], ['  '], rows[2], [''], ['']])],
  ['an empty column at each side', () => csv(rows.map((row) => ['', ...row, '']))],
  ['headers in other case or with spaces', () => csv([[' CITY', 'Zip code ', 'Latitude', 'INTRO'], ...rows.slice(1)])],
  ['columns in another order', () => csv(rows.map((row) => row.toReversed()))],
  ['decimal commas', () => csv(rows, ';').replace(/(\d)\.(\d)/g, '$1,$2')],
  ['a guard on the leading zero', () => csv().replace('01730', '="01730"')],
  ['padding and invisible marks', () => csv().replace('Cañon City', '\u00A0Cañon City\u200B\0 ')],
  ['the header again, a total and a remark', () => csv([...rows, rows[0], ['Total', '', '66.6'], ['Source: census']])],
  ['.xlsx', () => workbook(rows)],
  ['.xlsx with a title', () => workbook([['Our towns'], [], ...rows.map((row) => [null, ...row])])],
  [
    '.xlsx with notes on a first sheet',
    () =>
      workbook([
        { data: [['Read me']], sheet: 'Notes' },
        { data: rows, sheet: 'Towns' },
      ]),
  ],
])('%s gives the same pages', async (_, make) => {
  const imported = await importNew(await make());
  expect(JSON.stringify(imported.towns)).toBe(JSON.stringify(towns));
});

describe('CSV', () => {
  test('a row is named by the line on which it starts', async () => {
    const table = await read('Title\n\ncity,intro\r\nA,"one\r\n\r\ntwo"\r\n\r\nB,three');
    expect(table.rows.map(({ line }) => line)).toEqual([4, 8]);
  });

  test('an empty cell between tabs keeps its place', async () => {
    expect((await read('id\tcounty\tcity\n\t\tA\n"1"\t\t"B"')).rows.map(({ cells }) => cells)).toEqual([
      ['', '', 'A'],
      ['1', '', 'B'],
    ]);
  });

  test('the empty rows and columns of a sheet formatted to its edges do not count against the limits', async () => {
    const edge = ','.repeat(16_000);
    const table = await read(`city${edge}\nA${edge}\n${',\n'.repeat(1_000_000)}`);
    expect(table.rows.map(({ cells }) => cells[0])).toEqual(['A']);
  });

  test('a bare quotation mark is text', async () => {
    expect((await read('city,intro\nA,15" screens\nB,"Best" shop')).rows.map(({ cells }) => cells[1])).toEqual([
      '15" screens',
      '"Best" shop',
    ]);
  });

  test.each(['city,intro\n\nB,"open\n\nC,y\n', 'city,intro\nA,x\nB,"open\nC,"y z"\nD,w'])(
    'a quote that is never closed is refused at its row: %j',
    (text) => expect(read(text)).rejects.toMatchObject({ line: 3, message: expect.stringContaining('never closed') }),
  );

  test('a comma that has pushed cells along is refused, even into an empty column', async () => {
    const { refusals } = await importNew('city,county,intro\nA,B,\nWashington, D.C.,None,');
    expect(refusals).toEqual(['3: This row has 4 cells, but line 1 names 3. Put quotes around a cell that holds ",".']);
  });
});

describe('.xlsx', () => {
  test.each([
    [1730, '00000', '01730'],
    [17301234, '00000\\-0000', '01730-1234'],
    [3865550100, '[<=9999999]###\\-####;\\(###\\)\\ ###\\-####', '(386) 555-0100'],
    [1599, '"$"#,##0.00', '$1,599.00'],
    [0.15, '0%', '15%'],
    [0.145, '0%', '15%'],
    [0, '###', '0'],
    [5550100, '[<=9999999]###\\-####;\\(###\\)\\ ###\\-####', '555-0100'],
    [0.1 + 0.2, undefined, 0.3],
    [28.8812, '0.00', 28.8812],
    [new Date('2026-05-15'), 'mm/dd/yyyy', '2026-05-15'],
    [new Date('2026-05-15T09:30Z'), 'mm/dd/yyyy hh:mm', '2026-05-15 09:30'],
  ])('%s in the format %s is read as %j', async (value, format, cell) => {
    const [found] = (await read(await workbook([['city'], [{ value, format }]]))).rows[0].cells;
    expect(typeof found === 'object' ? String(found) : found).toEqual(cell);
  });

  test.each([
    [1200, '#,##0\\ [$€-407]'],
    [1200, '"$"#,##0'],
    [1200.456, '[$£-809]#,##0.00'],
    [1200, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)'],
    [-1200, '"$"#,##0'],
    [1200, '0 000'],
    [3_865_550_100, '\\(###\\)\\ ###\\-####'],
  ])('%s in the format %s fills a number with what is stored', async (value, format) => {
    const table = [
      ['city', 'price', 'latitude'],
      ['A', { value, format }, '48,1371'],
    ];
    expect((await importNew(await workbook(table))).towns.a.price).toBe(value);
  });

  test.each([
    ['en-US', '1,200.50 €'],
    ['de-DE', '1.200,50 €'],
    ['es-MX', '1,200.50 €'],
  ])('an amount fills a text as %s writes it', async (language, intro) => {
    const site = townSite({ '_site.json': { ...minimalSettings, language } });
    const bytes = await workbook([
      ['city', 'intro'],
      ['A', { value: 1200.5, format: '#,##0.00\\ [$€-407]' }],
    ]);
    expect((await importInto(site, bytes)).towns.a.intro).toBe(intro);
  });

  test('a percentage fills a number only where its range leaves one reading', async () => {
    const sheet = (name) =>
      workbook([
        ['city', name],
        ['A', { value: 0.95, format: '0%' }],
      ]);
    expect((await importNew(await sheet('price'))).refusals).toEqual([
      expect.stringContaining('could mean 95 or 0.95'),
    ]);
    expect((await importNew(await sheet('latitude'))).towns.a.latitude).toBe(0.95);
  });

  test.each([
    ['false', 43_538],
    ['true', 42_076],
  ])('with date1904="%s", the day number %i with no format is a date', async (flag, days) => {
    const table = [
      ['city', 'opened'],
      ['A', days],
    ];
    const bytes = withPart(await workbook(table), 'xl/workbook.xml', (xml) =>
      xml.replace(/<workbookPr[^>]*>/, '').replace('<sheets', `<workbookPr date1904="${flag}"/>$&`),
    );
    expect((await importNew(bytes)).towns.a.opened).toBe('2019-03-14');
  });

  test("a date with no zone is the same day in this computer's", async () => {
    vi.stubEnv('TZ', 'Asia/Tokyo');
    onTestFinished(() => void vi.unstubAllEnvs());
    const cell = '<c r="A2" t="d"><v>2026-05-15T00:00:00</v></c>';
    const bytes = await withSheetXml([['city'], ['A']], (xml) => xml.replace(/<c r="A2".*?<\/c>/, cell));
    expect((await read(bytes)).rows[0].cells).toEqual(['2026-05-15']);
  });

  test.each([
    ['1', '2030-05-16'],
    ['true', '2030-05-16'],
    ['false', '2026-05-15'],
  ])('with date1904="%s", a date and a time are those that the workbook shows', async (flag, day) => {
    const cells = [
      { value: 46_157, format: 'mm/dd/yyyy' },
      { value: 9.5 / 24, format: 'hh:mm' },
    ];
    const bytes = withPart(await workbook([['city', 'opens'], cells]), 'xl/workbook.xml', (xml) =>
      xml.replace(/<workbookPr[^>]*>/, '').replace('<sheets', `<workbookPr date1904="${flag}"/>$&`),
    );
    expect((await read(bytes)).rows[0].cells).toEqual([day, '09:30']);
  });

  test.each([
    ['<c r="A2" t="inlineStr"><is><r><t>A &amp;</t></r><r><t> B</t></r><rPh><t>ei</t></rPh></is></c>', 'A & B'],
    ['<c r="A2" t="str"><f>B1&amp;C1</f><v>one_x000A_two</v></c>', 'one\ntwo'],
    ['<c r="A2" t="str"><v>A\v & B</v></c>', 'A & B'],
    ['<c r="A2" t="inlineStr"><is><t><![CDATA[<b>]]></t></is></c>', '<b>'],
    ["<x:c t='b' r='A2'><!-- <v>0</v> --><x:v>1</x:v></x:c>", 'TRUE'],
    ['<c r="A2" t="d"><v>2026-05-15T09:30:00Z</v></c>', '2026-05-15 09:30'],
    ['<c><v>0</v></c>', 0],
  ])('%j is read as %j', async (cell, value) => {
    const bytes = await withSheetXml([['city'], ['A']], (xml) => xml.replace(/<c r="A2".*?<\/c>/, cell));
    expect((await read(bytes)).rows[0].cells).toEqual([value]);
  });

  test.each([
    ['is cut short', (xml) => xml.slice(0, xml.indexOf('</sheetData>'))],
    ['has two cells in one place', (xml) => xml.replace('r="B2"', 'r="A2"')],
    ['nests without end', (xml) => xml.replace('<sheetData', `${'<a>'.repeat(200)}${'</a>'.repeat(200)}$&`)],
    [
      'merges the same cells many times',
      (xml) => xml.replace('</sheetData>', `$&${'<mergeCell ref="A1:A50000"/>'.repeat(9)}`),
    ],
  ])('a sheet that %s is refused', async (_, change) => {
    await expect(read(await withSheetXml(rows, change))).rejects.toThrow('damaged');
  });

  test('the limit on cells is for all sheets together', async () => {
    let bytes = await workbook(['North', 'South'].map((sheet) => ({ sheet, data: [['city']] })));
    for (const name of ['xl/worksheets/sheet1.xml', 'xl/worksheets/sheet2.xml'])
      bytes = withPart(bytes, name, (xml) =>
        xml.replace('</sheetData>', '<row r="50000"><c r="IP50000"><v>1</v></c></row>$&'),
      );
    await expect(read(bytes)).rejects.toThrow('Save the one sheet that you need');
  });

  test('a failed formula is not taken for an empty cell', async () => {
    const bytes = await withSheetXml(
      [
        ['city', 'intro'],
        ['A', 7],
      ],
      (xml) => xml.replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><f>VLOOKUP(A2,X,2)</f><v>#N/A</v></c>'),
    );
    expect((await importNew(bytes)).refusals).toEqual([
      '2: "intro" holds the spreadsheet error #N/A. Mend its formula, or empty the cell.',
    ]);
  });

  test('a cell that is merged downwards belongs to each of its rows', async () => {
    const table = [
      ['county', 'city'],
      [{ value: 'Lake', rowSpan: 2 }, 'A'],
      [null, 'B'],
      [null, 'C'],
    ];
    expect((await read(await workbook(table))).rows.map(({ cells }) => cells[0])).toEqual(['Lake', 'Lake', '']);
  });

  test('of two sheets that fit, one must be named', async () => {
    const bytes = await workbook(['North', 'South'].map((sheet) => ({ sheet, data: [['city'], [sheet]] })));
    await expect(importNew(bytes)).rejects.toThrow('The sheets "North" and "South" could each be meant.');
    await expect(importNew(bytes, { sheet: 'Soth' })).rejects.toThrow('Did you mean "South"?');
    expect((await importNew(bytes, { sheet: 'south' })).towns).toEqual({ south: { city: 'South' } });
  });

  test('formatting that reaches the last row is no obstacle, and a value there is refused', async () => {
    const far = (cell) => withSheetXml(rows, (xml) => xml.replace('</sheetData>', `<row r="1048576">${cell}</row>$&`));
    expect((await read(await far('<c r="XFD1048576" s="0"/>'))).rows).toHaveLength(2);
    await expect(read(await far('<c r="XFD1048576"><v>1</v></c>'))).rejects.toThrow('more than 50,000 rows');
  });

  test('a zip bomb is refused, whether or not it tells its true size', async () => {
    const noise = createHash('shake256', { outputLength: 120_000 }).digest('hex');
    const declaring = async (size) => {
      const zip = Buffer.from(await withSheetXml(rows, (xml) => xml.replace('<sheetData', `<!--${noise}-->$&`)));
      zip.writeUInt32LE(size, zip.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
      return zip;
    };
    await expect(read(await declaring(1000))).rejects.toThrow('damaged');
    await expect(read(await declaring(sheetLimits.unpackedBytes + 1))).rejects.toThrow('unpacks to more than 100 MB');
  });
});

test.each([
  ['an empty file', () => '', 'This is empty.'],
  ['an .xls workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'an old .xls workbook'],
  ['a web page saved as .xls', () => '<html><table>', 'not a spreadsheet'],
  ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'not a spreadsheet'],
  ['another kind of zip file', () => zipSync({ 'content.xml': strToU8('<a/>') }), 'not an .xlsx workbook'],
  ['too many rows', () => `city\n${'A\n'.repeat(sheetLimits.rows + 1)}`, 'more than 50,000 rows'],
  ['too many columns', () => `city${',a'.repeat(sheetLimits.columns)}\nA`, 'more than 250 columns'],
  ['too many bytes', () => Buffer.alloc(sheetLimits.fileBytes + 1), 'larger than 20 MB'],
])('%s is refused with the cause', (_, make, message) => expect(read(make())).rejects.toThrow(message));

test('no damage to a file makes the reader crash', async () => {
  const samples = [Buffer.from(csv()), await workbook(rows)];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...samples), fc.array(fc.tuple(fc.nat(), fc.nat(255))), async (sample, damage) => {
      const bytes = Buffer.from(sample);
      for (const [at, byte] of damage) bytes[at % bytes.length] = byte;
      const outcome = await read(bytes).catch((error) => error);
      expect(outcome instanceof UnreadableSheet || Array.isArray(outcome.rows), String(outcome)).toBe(true);
    }),
    { seed: 4, numRuns: 300 },
  );
});
