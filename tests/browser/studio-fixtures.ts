import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { makeSite, page as pageOf, readFiles } from '../support/folders.ts';
import { violationsOf } from './axe.ts';
import { expect, test as base } from './fixtures.ts';

export { expect };

export const home = `{
	// Kept by hand.
	"description": "From {{site.name}}.",
	"title": "Welcome",
	"blocks": [
		{ "type": "hero", "eyebrow": "Hello", /* short */ "heading": "Welcome" },
		// The offer
		{ "$use": "offer" },
		{ "type": "card-grid", "heading": "Cards", "items": [{ "title": "About", "href": "/about" }] },
	],
}
`;

export function smallSite(files = {}) {
  return makeSite({
    'index.json': home,
    'about.json': pageOf([{ type: 'hero', heading: 'About us' }], { title: 'About', description: 'Who we are.' }),
    '_shared/offer.json': [
      { type: 'call-to-action', heading: 'Offer' },
      { type: 'call-to-action', heading: 'Terms' },
    ],
    ...files,
  });
}

export function studioOn(page: Page, origin: string, siteOrigin: string, folder: string) {
  const before = readFiles(folder, 'latin1');
  const canvas = page.frameLocator('iframe[title="The page"]');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  /** Clicks some of an element's words, as one clicks a price in a sentence. The canvas is scaled. */
  const clickWords = async (target: Locator, words: string) => {
    await expect(target).toContainText(words);
    await target.scrollIntoViewIfNeeded();
    const [x, y] = await target.evaluate((element, wanted): [number, number] => {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (texts.nextNode() && !texts.currentNode.textContent?.includes(wanted));
      const start = texts.currentNode.textContent?.indexOf(wanted) ?? 0;
      const range = new Range();
      range.setStart(texts.currentNode, start);
      range.setEnd(texts.currentNode, start + wanted.length);
      const [box, frame] = [range.getBoundingClientRect(), frameElement?.getBoundingClientRect() ?? new DOMRect()];
      const scale = frame.width / innerWidth;
      return [frame.x + (box.x + box.width / 2) * scale, frame.y + (box.y + box.height / 2) * scale];
    }, words);
    await page.mouse.click(x, y);
  };

  return {
    /** The studio's own, which is not the site's. */
    origin,
    siteOrigin,
    canvas,
    button,
    clickWords,
    tools: page.getByRole('region', { name: 'Tools' }),
    form: page.getByRole('region', { name: 'Form' }),
    dialog: page.getByRole('dialog'),
    field: (name: string) => page.getByRole('textbox', { name, exact: true }),
    link: (name: string | RegExp) => page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }),
    /** Clicks words on the page, and puts the caret after them. */
    typeAfter: async (target: Locator, text: string) => {
      await target.click();
      await expect(canvas.locator('[contenteditable=true]')).toBeFocused();
      await page.keyboard.press('ControlOrMeta+End');
      await page.keyboard.type(text);
    },
    choose: async (action: string) => {
      await button('Page actions').click();
      await page.getByRole('menuitem', { name: action }).click();
    },
    expectAccessible: async () =>
      expect(await violationsOf(page, { runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'] })).toEqual([]),
    /** A saved file's value. */
    saved: (path: string) => parse(readFileSync(join(folder, path), 'utf8')),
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
