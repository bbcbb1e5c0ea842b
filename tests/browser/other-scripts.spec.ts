import type { Locator } from '@playwright/test';
import { arabicSite, germanSite } from '../support/other-scripts.ts';
import { expect, open, test } from './fixtures.ts';

/** Where each line of these words is drawn, inside an element that holds them in one piece of text. */
function linesOf(holder: Locator, words: string) {
  return holder.evaluate((element, sought) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.nodeValue?.includes(sought));
    const start = walker.currentNode.nodeValue?.indexOf(sought) ?? 0;
    const range = new Range();
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + sought.length);
    return [...range.getClientRects()].map(({ left }) => left);
  }, words);
}

test('an Arabic page is mirrored, but for its phone numbers', async ({ page, preview, consoleProblems }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, await preview(arabicSite));
  const leftOf = async (locator: Locator) => (await locator.boundingBox())?.x ?? NaN;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  expect(await leftOf(page.getByLabel('Menu', { exact: true }))).toBeLessThan(60);
  expect(await leftOf(button('Next'))).toBeLessThan(await leftOf(button('Previous')));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const counter = page.getByText('1 of 2');
  expect((await linesOf(counter, '1'))[0]).toBeLessThan((await linesOf(counter, '2'))[0] ?? NaN);

  const numbers = await page.getByText('971 4 555 0123').filter({ visible: true }).all();
  expect(numbers.length).toBeGreaterThan(3);
  for (const number of numbers) {
    const [[first = NaN], [last = NaN]] = [await linesOf(number, '+971'), await linesOf(number, '0123')];
    expect(first).toBeLessThan(last);
  }
  await expect(page.getByRole('main').getByRole('link', { name: '0123' }).first()).toHaveAttribute(
    'href',
    'tel:+97145550123',
  );
  expect(consoleProblems).toEqual([]);
});

test('a long German word in a heading stays on one line', async ({ page, preview }) => {
  await open(page, await preview(germanSite));
  for (const width of [320, 390, 1360]) {
    await page.setViewportSize({ width, height: 800 });
    const headings = await page.getByRole('heading', { name: 'Wirtshausspezialitäten' }).all();
    expect(headings).toHaveLength(3);
    for (const heading of headings) expect(await linesOf(heading, 'Wirtshausspezialitäten')).toHaveLength(1);
  }
});
