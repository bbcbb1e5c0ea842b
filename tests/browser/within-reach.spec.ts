import type { Page } from '@playwright/test';
import { page as pageOf } from '../support/folders.ts';
import { violationsOf } from './axe.ts';
import { expect, open, test } from './fixtures.ts';

const shortcuts = (page: Page) => page.getByRole('complementary', { name: 'Shortcuts' });

/** Scrolls, waits for the frame to be drawn, and names the controls that a floating button lies over. */
function coveredAt(page: Page, top: number) {
  return shortcuts(page).evaluate(async (floating, to) => {
    scrollTo(0, to);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const shown = (area: Element, selector: string) =>
      [...area.querySelectorAll(selector)].filter((element) =>
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
      );
    const buttons = shown(floating, 'a, button').map((button) => button.getBoundingClientRect());
    const overlap = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return shown(document.body, ':is(main, footer) :is(a, button, input, select, textarea, summary)')
      .filter((control) => [...control.getClientRects()].some((box) => buttons.some((button) => overlap(box, button))))
      .map((control) => control.outerHTML.slice(0, 100));
  }, top);
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 } });

  for (const route of ['/locations/orange-city', '/contact']) {
    test(`the floating buttons cover no control anywhere on ${route}`, async ({ page }) => {
      await open(page, route);
      const end = await page.evaluate(() => document.body.scrollHeight);
      for (let top = 0; top < end; top += 110) expect(await coveredAt(page, top), `at ${top} px`).toEqual([]);
    });
  }

  test("they stay in view, and clear, beside the carousel's Next and at the very end", async ({ page }) => {
    await open(page, '/locations/orange-city');
    const next = await page.getByRole('button', { name: 'Next' }).boundingBox();
    for (const top of [(next?.y ?? NaN) - 730, 1e6]) {
      await coveredAt(page, top);
      const buttons = shortcuts(page).locator('> *');
      await expect(buttons).toHaveCount(2);
      for (const button of await buttons.all()) await expect(button).toHaveCSS('opacity', '1');
      expect(await coveredAt(page, top)).toEqual([]);
    }
  });

  test('turning the carousel shows the first new card, clear of the sticky bar', async ({ page }) => {
    await open(page, '/locations/orange-city');
    const bar = await page.getByRole('banner').boundingBox();
    for (const name of ['Next', 'Previous', 'Previous']) {
      await page.getByRole('button', { name }).evaluate((button) => button.scrollIntoView({ block: 'center' }));
      await page.getByRole('button', { name }).click();
      const first = page
        .getByRole('figure')
        .filter({ has: page.getByRole('blockquote') })
        .first();
      await expect(first).toBeInViewport({ ratio: 1 });
      expect((await first.boundingBox())?.y).toBeGreaterThanOrEqual(bar?.height ?? Infinity);
    }
  });
});

test('a printed page starts with the phone and address, and ends with the hours', async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 1000 });
  await open(page, '/services/data-recovery');
  await page.emulateMedia({ media: 'print' });
  for (const role of ['banner', 'contentinfo'] as const) {
    for (const name of ['(386) 555-0100', '106 North Woodland Boulevard']) {
      const detail = page.getByRole(role).getByRole('link', { name });
      await expect(detail).toBeVisible();
      // Printers leave backgrounds out, so light words would vanish.
      await expect(detail).toHaveCSS('color', 'rgb(0, 0, 0)');
    }
  }
  await expect(page.getByRole('contentinfo').getByText('9:00 AM')).toBeVisible();
  await expect(page.getByRole('contentinfo').getByRole('link', { name: 'Sitemap' })).toBeHidden();
});

test('Tab reaches every place on a crowded map, and shows its name', async ({ page, preview }) => {
  const names = Array.from({ length: 40 }, (_, number) => `Town ${10 + number}`);
  const towns = names.map((name, number) => {
    const place = { name, latitude: 29 + (number % 8) / 50, longitude: -81.3 + Math.floor(number / 8) / 50 };
    return [`t${10 + number}.json`, pageOf([], { place })];
  });
  const map = { type: 'coverage-map', heading: 'Towns', pages: {} };
  await open(page, await preview({ 'index.json': pageOf([map]), ...Object.fromEntries(towns) }));
  expect(await violationsOf(page, { runOnly: ['wcag2a', 'wcag2aa', 'wcag22aa'] })).toEqual([]);
  await page.getByRole('main').focus();
  for (const name of names) {
    await page.keyboard.press('Tab');
    const link = page.getByRole('link', { name });
    await expect(link).toBeFocused();
    await link.click({ trial: true });
  }
});
