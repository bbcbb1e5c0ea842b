import { expect, test } from 'vitest';
import { publishFiles } from '../../../tests/support/compile.ts';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { problemsIn } from '../../../tests/support/problems.ts';
import { weekdays } from '../../theme/opening-hours.ts';
import { hoursText } from './hours-text.ts';
import { createSiteScopes } from './site-scope.ts';
import { builtInCatalog } from '../../blocks/catalog.ts';
import { parseSource } from '../../source/source-file.ts';

const day = '09:00-19:00';
const week = (...days: string[]) => ({
  timeZone: 'UTC',
  weekly: Object.fromEntries(weekdays.map((name, index) => [name, days[index] ? days[index].split(' ') : []])),
});

test.each([
  [week(day, day, day, day, day, day), 'en-US', 'Monday to Saturday, 9 am to 7 pm'],
  [week(day, day, day, day, day, '09:30-14:00'), 'en', 'Monday to Friday, 9 am to 7 pm, and Saturday, 9:30 am to 2 pm'],
  [week(day, day, '', day, day, day), 'en-GB', 'Monday, Tuesday and Thursday to Saturday, 9 am to 7 pm'],
  [week('08:00-12:00 13:00-17:00'), 'en', 'Monday, 8 am to 12 pm and 1 pm to 5 pm'],
  [week(...weekdays.map(() => '00:00-24:00')), 'en', 'every day, 24 hours'],
  [week(day, day, day, '', day, '07:00-12:00'), 'de', 'Montag–Mittwoch und Freitag, 09:00–19:00; Samstag, 07:00–12:00'],
  [week(), 'en', undefined],
])('week %# reads as part of a sentence', (hours, language, expected) => {
  expect(hoursText(hours, language)).toBe(expected);
});

test("shortening Saturday's hours changes the sentence in a page, a template, a shared part and a site value", async () => {
  const saying = (text: string) => ({ type: 'hero', heading: 'Hello', text });
  const sentence = saying('We are open {{site.hoursText}}.');
  const { read } = await publishFiles({
    '_site.json': {
      ...minimalSettings,
      hours: week(day, day, day, day, day, '09:00-14:00'),
      values: { opening: sentence.text },
    },
    '_templates/town.json': { params: {}, page: page([sentence]) },
    '_shared/opening.json': sentence,
    'own.json': page([sentence]),
    'town.json': { template: 'town' },
    'shared.json': page([{ $use: 'opening' }]),
    'value.json': page([saying('{{site.values.opening}}')]),
  });
  for (const name of ['own', 'town', 'shared', 'value'])
    expect(await read(`${name}.html`)).toContain('open Monday to Friday, 9 am to 7 pm, and Saturday, 9 am to 2 pm.');
});

test('the texts lead to the settings that they come from', () => {
  const address = { street: '1 Main St', city: 'Salem', region: 'OR' };
  const file = parseSource('_site.json', JSON.stringify({ ...minimalSettings, address, hours: week(day) }));
  const report = () => expect.unreachable();
  const { site } = createSiteScopes(
    { files: new Map([[file.path, file]]) },
    builtInCatalog.settingsSchema,
    [],
    report,
  ).under([]);
  const found = (name: string) => site(name, { file: 'index.json', path: [] }, report);
  expect(found('addressText')?.value).toBe('1 Main St, Salem, OR');
  expect(found('addressText')?.origin).toEqual({ file: '_site.json', path: ['address'] });
  expect(found('hoursText')).toMatchObject({ value: 'Monday, 9 am to 7 pm', origin: { path: ['hours'] } });
});

test.each([
  [undefined, 'index.json missing-value'],
  [week('9-5'), '_site.json invalid-value'],
  [{ timeZone: 'UTC', weekly: 5 }, '_site.json invalid-value'],
])('hours of %j give one problem', async (hours, expected) => {
  const problems = await problemsIn({
    '_site.json': { ...minimalSettings, hours },
    'index.json': page([{ type: 'hero', heading: 'Open {{site.hoursText}}' }]),
  });
  expect(problems.map(({ file, code }) => `${file} ${code}`)).toEqual([expected]);
});
