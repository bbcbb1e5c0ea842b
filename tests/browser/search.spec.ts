import type { Page } from '@playwright/test';
import { mainstreet, buildSite } from '../support/command-line.ts';
import { makeSite, page as pageOf, writeFiles } from '../support/folders.ts';
import { violationsOf } from './axe.ts';
import { expect, holdBack, menuLink, open, test, untilLive } from './fixtures.ts';

const icon = (page: Page) => page.getByRole('banner').getByRole('button', { name: 'Search' });
const field = (page: Page) => page.getByRole('combobox', { name: 'Search' });
const status = (page: Page) => page.getByRole('dialog').getByRole('status');
const failure = 'Search could not be loaded';
const boxCode = /\/app\/box-[^/]+\.js$/;

async function search(page: Page, query: string) {
  await icon(page).click();
  await field(page).fill(query);
}

test('loads on first use and works from the keyboard', async ({ page, consoleProblems }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const searchRequests = () => asked.filter((url) => boxCode.test(url) || url.includes('/search/'));
  await open(page, '/');
  expect(searchRequests()).toEqual([]);

  await icon(page).press('Enter');
  await expect(field(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(icon(page)).toBeFocused();
  expect(searchRequests()).not.toEqual([]);

  await search(page, 'zzzzqq');
  await expect(status(page)).toHaveText('Nothing found for “zzzzqq”.');
  await field(page).fill('ssd');
  await expect(status(page)).toHaveText('Results: 8');
  expect(await violationsOf(page, {}, '[role=dialog]')).toEqual([]);

  const options = page.getByRole('dialog').getByRole('option');
  await page.keyboard.press('ArrowUp');
  await expect(options.last()).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(options.nth(1)).toHaveAttribute('aria-selected', 'true');
  const address = await options.nth(1).getAttribute('href');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(address ?? '');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(field(page)).toBeHidden();
  expect(asked.filter((url) => url.includes('/app/browser-'))).toHaveLength(1);
  expect(consoleProblems).toEqual([]);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('the icon waits for the app without moving anything, then opens and closes the box', async ({ page }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/hydrate-*.js', (route) => released.then(() => route.continue()));
    await page.goto('/');
    const waiting = page.getByRole('button', { name: 'Search', includeHidden: true });
    await expect(waiting).toBeHidden();
    const measure = () => waiting.evaluate((button) => button.getBoundingClientRect().toJSON());
    await page.evaluate(() => document.fonts.ready);
    const place = await measure();
    release();
    await untilLive(page);
    expect(await measure()).toEqual(place);
    expect(place).toMatchObject({ width: 44, height: 44 });

    await icon(page).tap();
    await expect(field(page)).toBeFocused();
    await expect(page.getByRole('button', { name: 'Close' })).toBeInViewport();
    expect(await page.getByRole('button', { name: 'Close' }).boundingBox()).toMatchObject({ x: place.x, y: place.y });
    await field(page).fill('repair');
    await expect(status(page)).toHaveText('Results: 8');
    expect(await violationsOf(page, {}, '[role=dialog]')).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.touchscreen.tap(place.x + 22, place.y + 22);
    await expect(field(page)).toBeHidden();
    await expect(icon(page)).toHaveAttribute('aria-expanded', 'false');
  });
});

test('opens an answer under a base path, also after a deploy', async ({ page, start }) => {
  const faq = { type: 'faq', items: [{ question: 'Where do I park?', answer: 'Behind the bakery.' }] };
  const folder = makeSite({ 'index.json': pageOf(), 'visit.json': pageOf([faq], { title: 'Visit' }) });
  const out = buildSite(folder, ['--base', '/shop/']);
  const origin = await start(['preview', '--out', out]);
  await open(page, `${origin}/shop/`);
  const overview = page.waitForResponse('**/search/index.json');
  await icon(page).click();
  await overview;

  writeFiles(folder, { 'about.json': pageOf(undefined, { title: 'About' }) });
  expect(mainstreet(['build', '--site', folder, '--out', out, '--base', '/shop/']).status).toBe(0);
  // Enter comes before the results do.
  await field(page).fill('bakery');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${origin}/shop/visit#faq1`);
  await expect(page.getByText('Behind the bakery.')).toBeVisible();

  await page.getByText('Where do I park?').click();
  await expect(page.getByText('Behind the bakery.')).toBeHidden();
  await search(page, 'park');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main').getByText('Behind the bakery.')).toBeVisible();
  await expect(page.getByText('Where do I park?')).toBeFocused();
});

test('says when its code or its index cannot be loaded, and tries again', async ({ page }) => {
  await open(page, '/');
  await page.route(boxCode, (route) => route.abort());
  await icon(page).click();
  await expect(page.getByText(failure).first()).toBeVisible();
  await page.unroute(boxCode);

  await page.route('**/search/*.json', (route) => route.fulfill({ status: 503 }));
  await search(page, 'ssd');
  await expect(status(page)).toContainText(failure);
  await page.unroute('**/search/*.json');
  await page.getByRole('dialog').getByRole('button', { name: 'Try again' }).click();
  await expect(status(page)).toHaveText('Results: 8');
});

test('shows a fact with its answer and a way to call, and Enter leaves it on show', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-03T15:00:00Z');
  const options = page.getByRole('dialog').getByRole('option');
  const call = page.getByRole('dialog').getByRole('link', { name: 'Call (386) 555-0100' });
  await open(page, '/');
  await search(page, 'opening hours');
  await page.keyboard.press('Enter');
  await expect(options.first()).toHaveText(/Hours\s*Open until 7.*Mon.* – Sat.*: 9.*Sun.*: Closed/);
  await expect(options.nth(1)).toHaveAttribute('href', '/contact');
  await expect(call).toHaveAttribute('href', /^tel:/);
  expect(await violationsOf(page, {}, '[role=dialog]')).toEqual([]);

  await field(page).fill('phone number');
  await expect(options.first()).toContainText('(386) 555-0100');
  await expect(options.first()).toHaveAttribute('href', /^tel:.*3865550100$/);
  await expect(options.first()).toHaveAttribute('aria-selected', 'false');
  await field(page).fill('directions');
  await expect(options.first()).toContainText('106 North Woodland Boulevard');
  await expect(options.first()).toHaveAttribute('href', 'https://maps.example.com/listing');
  await field(page).fill('zzzzqq');
  await expect(options).toHaveCount(0);
  await expect(call).toBeVisible();
  await expect(page).toHaveURL('/');
});

test.describe('while its code loads', () => {
  test('letters are kept, and typing goes on after them', async ({ page }) => {
    await open(page, '/');
    const release = await holdBack(page, '**/app/box-*.js');
    await icon(page).click();
    await page.keyboard.type('data rec');
    release();
    await expect(field(page)).toBeFocused();
    await page.keyboard.type('overy');
    await expect(field(page)).toHaveValue('data recovery');
    await expect(page.getByRole('textbox', { name: 'Search', includeHidden: true })).toHaveCount(0);
  });

  test('Escape closes it, and Enter waits for the results', async ({ page }) => {
    await open(page, '/');
    const release = await holdBack(page, '**/app/box-*.js');
    await icon(page).click();
    await page.keyboard.press('Escape');
    await expect(icon(page)).toHaveAttribute('aria-expanded', 'false');
    await expect(icon(page)).toBeFocused();

    await icon(page).click();
    await page.keyboard.type('data recovery\n');
    release();
    await expect(page).toHaveURL('/services/data-recovery');
  });

  test('letters outlast the reload that cures a failed download', async ({ page }) => {
    await open(page, '/');
    await page.route(boxCode, (route) => route.abort(), { times: 1 });
    const release = await holdBack(page, '**/app/box-*.js');
    await icon(page).click();
    await page.keyboard.type('hosting');
    release();
    await expect(field(page)).toHaveValue('hosting');
  });
});

test('Back closes it where the page was, and it leaves no step behind', async ({ page }) => {
  await open(page, '/contact');
  await menuLink(page, 'Services').click();
  await untilLive(page);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Computer services');
  await page.evaluate(() => scrollTo(0, 600));
  await search(page, 'ssd');
  const position = await page.evaluate(() => scrollY);
  await page.goBack();
  await expect(field(page)).toBeHidden();
  await expect(page).toHaveURL('/services');
  expect(await page.evaluate(() => scrollY)).toBe(position);

  await search(page, 'ssd');
  await page.keyboard.press('Escape');
  await expect(field(page)).toBeHidden();
  await search(page, 'hosting');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/services/web-hosting');
  await page.goBack();
  await expect(page).toHaveURL('/services');
  await expect(field(page)).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL('/contact');
});
