import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chainImport, chainSheet, chainSite } from '../support/chain.ts';
import { mainstreet } from '../support/command-line.ts';
import { makeSite, page as pageOf, temporaryFolder, writeFiles } from '../support/folders.ts';
import { violationsOf } from './axe.ts';
import { expect, holdBack, open, test, untilLive } from './fixtures.ts';

// These tests have sites of their own, and need not wait for the shop to be built.
test.use({ baseURL: 'http://127.0.0.1' });

const branch = (city: string, region: string, latitude: number, longitude: number, timeZone: string) => ({
  name: `${city} ${region}`,
  phone: '(813) 555-0122',
  address: { street: '1 Oak Street', city, region, country: 'US', latitude, longitude },
  hours: { timeZone, weekly: { monday: ['09:00-17:00'] } },
});

test('a visitor finds a branch by town or by position, and is told whatever goes wrong', async ({
  page,
  context,
  preview,
}) => {
  const origin = await preview({
    'index.json': pageOf([{ type: 'locator', heading: 'Find us', limit: 2 }]),
    'tampa.json': pageOf([{ type: 'hero', heading: 'In Tampa' }], { branch: 'tampa' }),
    '_branches/tampa.json': { ...branch('Tampa', 'FL', 27.95, -82.46, 'America/New_York'), page: '/tampa' },
    '_branches/ma.json': branch('Salem', 'MA', 42.52, -70.9, 'America/New_York'),
    '_branches/or.json': branch('Salem', 'OR', 44.94, -123.04, 'America/Los_Angeles'),
  });
  const locator = page.locator('[data-block="locator"]');
  const [status, names] = [locator.getByRole('status'), locator.getByRole('listitem').getByRole('heading')];
  const press = (name: string) => locator.getByRole('button', { name, exact: true }).click();
  const search = async (text: string) => {
    await locator.getByLabel('Town or postal code').fill(text);
    await press('Search');
  };
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => {
    const ask = navigator.geolocation.getCurrentPosition.bind(navigator.geolocation);
    navigator.geolocation.getCurrentPosition = (...args) => {
      document.documentElement.dataset['asked'] = 'yes';
      ask(...args);
    };
  });
  await page.clock.setFixedTime(new Date('2027-01-04T15:00:00Z'));
  await open(page, origin);
  await expect(locator.getByRole('listitem')).toContainText([/Open until 5 pm/, /Opens 9 am/, /Open until 5 pm/]);
  expect(requests.filter((url) => url.endsWith('.json'))).toEqual([]);

  await page.route('**/index.json', (route) => route.abort());
  await search('salem');
  await expect(status).toContainText('could not be loaded');
  await page.unroute('**/index.json');
  const release = await holdBack(page, '**/index.json');
  await press('Try again');
  await expect(status).toHaveText('Looking for the nearest…');
  release();
  await expect(status).toHaveText('Which one do you mean?');
  await press('Salem, MA');
  await expect(names).toHaveText(['Salem MA', 'Tampa FL']);
  await expect(locator.getByRole('listitem').last()).toContainText('1,197 mi');
  expect(await violationsOf(page)).toEqual([]);

  await locator.getByRole('link', { name: 'Tampa FL', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'In Tampa' })).toBeVisible();
  await page.goBack();
  await expect(status).toHaveText('Nearest to Salem, MA');
  await press('Show more');
  await expect(names).toHaveText(['Salem MA', 'Tampa FL', 'Salem OR']);
  await search('Tampaa');
  await expect(status).toContainText('We do not know “Tampaa”');
  await expect(locator.getByRole('button', { name: 'Tampa, FL' })).toBeVisible();

  await expect(page.locator('html')).not.toHaveAttribute('data-asked');
  await context.grantPermissions([]);
  await press('Near me');
  await expect(status).toContainText('does not let us see where you are');
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 45.52, longitude: -122.68 });
  await press('Near me');
  await expect(status).toHaveText('Nearest to you');
  await expect(locator.getByRole('listitem').first()).toContainText('Salem OR44 mi');
  expect([page.url(), ...requests].filter((url) => !url.startsWith(origin) || url.includes('45.52'))).toEqual([]);
});

test('a spreadsheet of 3,000 branches imports, builds, and is searched within the budgets', async ({ page, start }) => {
  test.setTimeout(300_000);
  const [site, folder] = [makeSite(chainSite), temporaryFolder()];
  writeFiles(folder, { 'sheet.csv': chainSheet(3000) });
  const imported = mainstreet(['import', join(folder, 'sheet.csv'), '--site', site, ...chainImport], { isLarge: true });
  expect(imported.stdout).toContain('3,000 branches created; 3,000 pages created.');
  const out = join(folder, 'dist');
  expect(mainstreet(['build', '--site', site, '--out', out], { isLarge: true })).toMatchObject({ status: 0 });
  const pages = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.html'));
  expect(pages.length).toBeLessThan(3200);
  expect(Math.max(...pages.map((path) => statSync(join(out, path)).size))).toBeLessThanOrEqual(300_000);

  // Without a script, the list's own links lead to every branch's page.
  const reached = new Set<string>();
  for (let next: string | undefined = '/offices'; next;) {
    const html = readFileSync(join(out, `${next}.html`), 'utf8');
    for (const [href] of html.matchAll(/(?<=href=")\/offices\/[a-z0-9-]+(?=")/g)) reached.add(href);
    next = /<a href="([^"]+)" rel="next"/.exec(html)?.[1];
  }
  expect(reached.size).toBe(3000);

  const origin = await start(['preview', '--out', out]);
  const fetched = new Set<string>();
  page.on('request', (request) => fetched.add(new URL(request.url()).pathname));
  const bytesOf = (pattern: RegExp) =>
    [...fetched]
      .filter((path) => pattern.test(path))
      .reduce((sum, path) => sum + gzipSync(readFileSync(join(out, path))).length, 0);
  await open(page, `${origin}/offices`);
  expect(bytesOf(/\.js$/)).toBeLessThanOrEqual(115_000);
  fetched.clear();
  await page.getByLabel('Town or postal code').fill('Yuma');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Nearest to Yuma, AZ')).toBeVisible();
  expect(bytesOf(/\.(js|json|svg)$/)).toBeLessThanOrEqual(200_000);
  await page.getByRole('link', { name: 'Yuma', exact: true }).click();
  await untilLive(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dentist in Yuma');
});
