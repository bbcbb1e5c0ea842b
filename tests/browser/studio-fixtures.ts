import type { Locator, Page } from '@playwright/test';
import { readFiles } from '../support/folders.ts';
import { expect, test as base } from './fixtures.ts';

export { expect };

function studioOn(page: Page, origin: string, siteOrigin: string, folder: string) {
  const before = readFiles(folder, 'latin1');
  const canvas = page.frameLocator('iframe[title="The page"]');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  /** Where something on the canvas is on the screen. The canvas is scaled, and its blocks take all pointer events. */
  const pointOf = async (target: Locator): Promise<[number, number]> => {
    const point = await target.evaluate((element): [number, number] | undefined => {
      // A new rendering can replace the element between finding and measuring it.
      if (!element.isConnected) return undefined;
      element.scrollIntoView({ block: 'nearest' });
      const [box, frame] = [element.getBoundingClientRect(), frameElement?.getBoundingClientRect() ?? new DOMRect()];
      const scale = frame.width / innerWidth;
      return [frame.x + (box.x + Math.min(box.width / 2, 20)) * scale, frame.y + (box.y + box.height / 2) * scale];
    });
    return point ?? pointOf(target);
  };

  return {
    /** The studio's own, which is not the site's. */
    origin,
    siteOrigin,
    canvas,
    button,
    pointOf,
    form: page.getByRole('region', { name: 'Form' }),
    dialog: page.getByRole('dialog'),
    field: (name: string) => page.getByRole('textbox', { name, exact: true }),
    link: (name: string | RegExp) => page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }),
    clickOnCanvas: async (target: Locator) => page.mouse.click(...(await pointOf(target))),
    save: async () => {
      const answered = page.waitForResponse('**/api/save');
      await button('Save').click();
      expect((await answered).status()).toBe(200);
      await expect(page.getByText('All saved')).toBeVisible();
    },
    before,
    /** The bytes of each file that differs from when the studio was opened; null for one that has gone. */
    changes: () => {
      const after = readFiles(folder, 'latin1');
      const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
      return Object.fromEntries(paths.map((path) => [path, after[path] ?? null]));
    },
  };
}

export const test = base.extend<{
  openStudio: (folder: string, file?: string) => Promise<ReturnType<typeof studioOn>>;
}>({
  // These tests need no build of the shop.
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  baseURL: ({}, provide) => provide(undefined),
  openStudio: ({ page, start }, provide) =>
    provide(async (folder, file) => {
      const siteOrigin = await start(['dev', '--site', folder]);
      const { origin } = new URL((await fetch(`${siteOrigin}/_studio`)).url);
      const studio = studioOn(page, origin, siteOrigin, folder);
      await page.goto(`${origin}/_studio${file ? `#/${file}` : ''}`);
      await expect(studio.form).toBeVisible();
      return studio;
    }),
});
