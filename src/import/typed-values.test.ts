import { expect, test } from 'vitest';
import { minimalSettings, page } from '../../tests/support/folders.ts';
import { townSite, townTemplate } from '../../tests/support/importing.ts';
import { compile } from '../compiler/compile.ts';
import { planNew } from '../edit/new.ts';
import { readSite } from '../store/site-source.ts';
import { filledValues } from './columns.ts';
import { answerFault, parseAssignments, questionsFor } from './typed-values.ts';

const open = (files) => compile(readSite(townSite(files)));
const templateWith = async (params) =>
  (await open({ '_templates/town.json': { params, page: page() } })).site.foundation.templates.get('town');

test('a new page holds only what was given, and takes its route back from a redirect', async () => {
  const site = await open({ '_site.json': { ...minimalSettings, redirects: { '/a': '/' } }, 'index.json': page() });
  const { edits, notes } = await planNew(site, 'town', '/a', { city: 'A' });
  expect(edits.get('a.json')).toBe('{\n  "template": "town",\n  "values": {\n    "city": "A"\n  }\n}\n');
  expect(JSON.parse(edits.get('_site.json')).redirects).toEqual({});
  expect(notes).toEqual(['/a no longer redirects to /.']);
});

test('a page that would have errors is refused', async () => {
  const { edits, errors } = await planNew(await open(), 'town', '/a', { city: 'A', link: '/nowhere' });
  expect(errors).toMatchObject([{ code: 'broken-link', file: 'a.json' }]);
  expect(edits.size).toBe(0);
});

test('--set names and reads values as a spreadsheet does', async () => {
  const template = await templateWith(townTemplate.params);
  const pairs = ['city=A=B {{c}}', 'Zip Code=01730', 'onsite=yes', 'area 2=North', 'intro=', 'faqs=[{ "a": 1 }]'];
  expect(filledValues({}, parseAssignments(template, pairs))).toEqual({
    city: 'A=B {{{{c}}',
    zipCode: '01730',
    onsite: true,
    areas: ['North'],
    faqs: [{ a: 1 }],
  });
  expect(() => parseAssignments(template, ['ctiy=A'])).toThrow('Did you mean "city"?');
  expect(() => parseAssignments(template, ['city'])).toThrow('should be written like');
  expect(() => parseAssignments(template, ['city=A', 'CITY=B'])).toThrow('is set twice');
});

test('the questions are the required values, part by part, and then the advised ones', async () => {
  const { city, contact, latitude, county } = townTemplate.params;
  const template = await templateWith({
    latitude: { ...latitude, advice: 'Place it on the map.' },
    county,
    city,
    contact: { ...contact, optional: false },
  });
  const questions = questionsFor(template, parseAssignments(template, ['contact name=Pat']));
  expect(questions.map(({ path }) => path.join(' '))).toEqual(['city', 'contact phone', 'latitude']);
  expect(answerFault(questions[0], ' ')).toBe('The template needs this.');
  expect(['', '45', 'north', '91'].map((answer) => answerFault(questions[2], answer))).toEqual([
    undefined,
    undefined,
    expect.stringContaining('should be a number'),
    expect.stringContaining('should be at most 90'),
  ]);
});
