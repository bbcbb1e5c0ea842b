import type { Page } from '@playwright/test';
import { expect, menuLink, open, test, untilLive, watchPageLoads } from './fixtures.ts';

const chips = (page: Page) => page.getByRole('group', { name: 'Filter by category' });
const chip = (page: Page, name: string) => chips(page).getByRole('link', { name });
const chosen = (page: Page) => chips(page).locator('[aria-current]');
const posts = (page: Page) => page.locator('#articles').getByRole('heading', { level: 3 });
const scrolled = (page: Page) => page.evaluate(() => scrollY);

test('chips filter the posts, keep the choice in the address, and never move the page', async ({
  page,
  consoleProblems,
}) => {
  await open(page, '/blog#articles');
  const loads = watchPageLoads(page);
  await page.evaluate(() => scrollBy(0, -50));
  const [all, position] = [await posts(page).allInnerTexts(), await scrolled(page)];
  expect(position).toBeGreaterThan(0);

  for (const name of ['All Categories', 'Security', 'Security']) {
    await chip(page, name).click();
    await expect(chosen(page)).toHaveText(name);
    await expect(chip(page, name)).toBeFocused();
    expect(await scrolled(page)).toBe(position);
  }
  await expect(page).toHaveURL('/blog/-/security#articles');
  await expect(posts(page).filter({ hasText: /SSD/ })).toHaveCount(0);
  expect(await posts(page).allInnerTexts()).not.toEqual(all);
  expect(loads).toEqual([]);

  await page.goBack();
  await expect(posts(page)).toHaveText(all);

  await chip(page, 'Hardware').click();
  await expect(chosen(page)).toHaveText('Hardware');
  await menuLink(page, 'Blog').click();
  await expect(chosen(page)).toHaveText('All Categories');
  expect(await scrolled(page)).toBe(0);
  expect(consoleProblems).toEqual([]);
});

test('an address with ?category= leads to its chip, and Back does not return to it', async ({ page }) => {
  await open(page, '/blog?category=no-such-thing');
  await expect(chosen(page)).toHaveText('All Categories');
  await page.goto('/blog?from=flyer&category=security');
  await expect(page).toHaveURL('/blog/-/security?from=flyer#articles');
  await expect(chosen(page)).toHaveText('Security');
  await page.goBack();
  await expect(page).toHaveURL('/blog?category=no-such-thing');
});

test('a reload keeps the chip and the position', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, '/blog');
  await chip(page, 'Tutorials').click();
  await expect(chosen(page)).toHaveText('Tutorials');
  await posts(page).nth(4).scrollIntoViewIfNeeded();
  const position = await scrolled(page);
  await page.reload();
  await untilLive(page);
  await expect(chosen(page)).toHaveText('Tutorials');
  expect(await scrolled(page)).toBe(position);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with script' : 'without script', () => {
    test.use({ javaScriptEnabled, viewport: { width: 390, height: 800 } });

    test('the Tutorials chip and Next reach all fourteen, and each page opens at the list', async ({ page }) => {
      await page.goto('/blog');
      const seen = new Set<string>();
      await chip(page, 'Tutorials').click();
      for (const [index, count] of [6, 6, 2].entries()) {
        if (index > 0) await page.getByRole('link', { name: 'Next' }).click();
        await expect(page.getByRole('navigation', { name: `${index + 1} of 3` })).toBeVisible();
        await expect(chosen(page)).toHaveText('Tutorials');
        await expect(chosen(page)).toBeInViewport();
        await expect(posts(page)).toHaveCount(count);
        for (const title of await posts(page).allInnerTexts()) seen.add(title);
      }
      expect(seen.size).toBe(14);
    });
  });
}
