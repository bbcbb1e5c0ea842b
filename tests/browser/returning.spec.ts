import type { Page } from '@playwright/test';
import { minimalSettings, page as pageOf } from '../support/folders.ts';
import { expect, holdBack, menuLink, open, test, untilLive } from './fixtures.ts';

const openAnswers = (page: Page) => page.getByRole('main').locator('details[open] > summary');
const question = (page: Page, number: number) => page.getByText(`Question ${number}?`, { exact: true });
const heightOf = async (page: Page, number: number) =>
  Math.round((await question(page, number).boundingBox())?.y ?? NaN);

const items = Array.from({ length: 30 }, (_, number) => ({
  question: `Question ${number}?`,
  answer: 'A long answer. '.repeat(60),
}));
const site = {
  '_site.json': {
    ...minimalSettings,
    menu: [{ label: 'Other', href: '/other' }],
    // The app adds one with dates, which moves the page after it has loaded.
    announcement: { text: 'A sale is on.', start: '2020-01-01' },
  },
  'index.json': pageOf([{ type: 'faq', heading: 'Questions', mode: 'multiple', items }]),
  'other.json': pageOf(),
};

const returns: Record<string, (page: Page) => Promise<unknown>> = {
  'a reload': (page) => page.reload(),
  'Back from another page': async (page) => {
    await menuLink(page, 'Other').click();
    await expect(page.getByRole('heading', { name: 'Welcome' })).toBeVisible();
    await page.goBack();
  },
  'Back from another site': async (page) => {
    await page.goto('https://outside.test/');
    await page.goBack();
  },
  'a reload of the next page, then Back': async (page) => {
    await menuLink(page, 'Other').click();
    await expect(page).toHaveURL(/other$/);
    await page.reload();
    await untilLive(page);
    await page.goBack();
  },
};

test('open answers and the position outlast every way of leaving and returning', async ({ page, preview }) => {
  await open(page, `${await preview(site)}/#faq2`);
  // The answer that the address names is closed again, and must stay so.
  for (const number of [1, 5, 20]) await question(page, number).click();
  const height = await heightOf(page, 20);
  for (const [name, leaveAndReturn] of Object.entries(returns)) {
    await test.step(name, async () => {
      await leaveAndReturn(page);
      await untilLive(page);
      await expect(openAnswers(page)).toHaveText(['Question 5?', 'Question 20?']);
      await expect.poll(() => heightOf(page, 20)).toBe(height);
    });
  }
});

test('a fresh visit starts afresh, and a late app does not undo what the visitor has done', async ({
  page,
  preview,
}) => {
  const origin = await preview(site);
  await open(page, origin);
  await question(page, 20).click();
  await page.goto('https://outside.test/');
  await open(page, origin);
  await expect(openAnswers(page)).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await question(page, 20).click();
  const release = await holdBack(page, '**/hydrate-*.js');
  await page.reload({ waitUntil: 'domcontentloaded' });
  await expect(openAnswers(page)).toHaveText(['Question 20?']);
  await question(page, 3).click();
  release();
  await untilLive(page);
  await expect(openAnswers(page)).toHaveText(['Question 3?', 'Question 20?']);
  await expect(question(page, 3)).toBeInViewport();
});
