import { readFileSync } from 'node:fs';
import { makeSite, page as pageOf } from '../support/folders.ts';
import { violationsOf } from './axe.ts';
import { expect, test } from './studio-fixtures.ts';

const site = () =>
  makeSite({
    '_templates/town.json': {
      params: {
        city: { type: 'string' },
        latitude: { type: 'number', maximum: 90, optional: true },
        onsite: { type: 'boolean', default: false },
        kind: { enum: ['city', 'county'], default: 'city' },
        intro: { type: 'string', optional: true },
      },
      page: pageOf([{ type: 'hero', heading: '{{city}}', text: '{{intro}}' }], { title: 'Repairs in {{city}}' }),
    },
    'index.json': pageOf([{ type: 'hero', heading: 'Repairs', text: 'Quick **repairs** in [Ashby](/in/ashby).' }]),
    'in/ashby.json': { template: 'town', values: { city: 'Ashby', latitude: 9, intro: 'From {{site.name}}' } },
    'in/brook.json': { template: 'town', values: { city: 'Brook', latitude: 10 } },
  });
const valuesIn = (text: string | null | undefined) => JSON.parse(text ?? '').values;
const sheetOf = (text: string) => ({ name: 'towns.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('pages are sorted, filtered and edited in the table, and exported with their unsaved edits', async ({
  page,
  openStudio,
}) => {
  const { origin, button, form, save, changes } = await openStudio(site());
  await page.goto(`${origin}/_studio#sheet/town`);
  await expect(button(/^Intro of \/in\/ashby/)).toHaveText('From Corner Shop');
  await button('Latitude').click();
  await button('Latitude').click();
  await expect(page.getByRole('rowheader')).toHaveText([/brook/, /ashby/]);

  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('95');
  await page.keyboard.press('Enter');
  await expect(button('Latitude of /in/brook: 95')).toHaveAccessibleDescription(/90/);
  await expect(button('Latitude of /in/ashby: 9')).toBeFocused();
  expect(await violationsOf(page)).toEqual([]);
  await page.keyboard.type('77');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('-4.5');
  await page.keyboard.press('Tab');
  await page.getByRole('checkbox', { name: 'Onsite of /in/brook' }).check();
  await page.getByRole('combobox', { name: 'Kind of /in/brook' }).selectOption('County');
  await page.getByRole('searchbox', { name: 'Filter pages' }).fill('corner');
  await expect(page.getByRole('rowheader')).toHaveText([/ashby/]);

  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\uFEFFAddress.*\/in\/brook,Brook,-4.5,yes,county/s);
  await save();
  expect(Object.keys(changes())).toEqual(['in/brook.json']);
  expect(valuesIn(changes()['in/brook.json'])).toEqual({ city: 'Brook', latitude: -4.5, onsite: true, kind: 'county' });

  await button(/^Intro of \/in\/ashby/).click();
  await expect(form.getByRole('textbox', { name: 'Intro' })).toBeFocused();
});

test('a spreadsheet is previewed, mended, imported and undone in one step', async ({ page, openStudio }) => {
  const { origin, button, dialog, changes } = await openStudio(site());
  await page.goto(`${origin}/_studio#sheet/town`);
  await button('Import a spreadsheet').click();
  await dialog
    .getByLabel('Choose a spreadsheet')
    .setInputFiles(sheetOf('City,Latitude,Intro\nCove,north,"a\nb"\n,1\nDale,1\nDale,2'));
  await expect(dialog.getByLabel('Address pattern')).toHaveValue('/in/{{City}}');
  await expect(dialog.getByRole('listitem').filter({ hasText: /^Line/ })).toHaveText([/^Line 2/, /^Line 3/, /^Line 5/]);
  await expect(dialog).not.toContainText(/--|route|\.json/);
  await expect(button('Import')).toBeDisabled();

  await dialog.getByLabel('Choose another').setInputFiles(sheetOf('City,Latitude\nAshby,9\nBrook,11\nCove,12'));
  await expect(dialog.getByRole('status')).toHaveText('1 new page, 1 changed, 1 unchanged.');
  await expect(dialog.getByText('Latitude: from 10 to 11')).toBeVisible();
  expect(await violationsOf(page)).toEqual([]);
  await button('Import 2 pages').click();
  await expect(page.getByRole('rowheader')).toHaveText([/ashby/, /brook/, /cove/]);
  expect(changes()).toEqual({});
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  await expect(button('Latitude of /in/brook: 10')).toBeVisible();
});

test('a word is found across the site, and replaced where it is ticked', async ({ page, openStudio }) => {
  const { origin, button, form, save, changes } = await openStudio(site());
  await page.goto(`${origin}/_studio#find`);
  await page.getByRole('searchbox', { name: 'Find', exact: true }).fill('repairs');
  await expect(page.getByText('Found in 3 places.')).toBeVisible();
  await expect(button(/^Repairs in \[City\]/)).toContainText('On 2 pages');
  await button(/^Quick repairs in Ashby/).click();
  await expect(form).toBeVisible();
  await page.goBack();

  await page.getByRole('checkbox', { name: 'Replace', exact: true }).check();
  await page.getByRole('searchbox', { name: 'Replace with' }).fill('fixes');
  await page.getByRole('checkbox', { name: 'Replace in Home: Repairs' }).uncheck();
  expect(await violationsOf(page)).toEqual([]);
  await button('Replace in 2 places').click();
  await expect(page.getByText('Found in 1 place.')).toBeVisible();
  await save();
  expect(Object.keys(changes())).toEqual(['_templates/town.json', 'index.json']);
  expect(changes()['index.json']).toContain('Quick **fixes** in [Ashby](/in/ashby).');
});
