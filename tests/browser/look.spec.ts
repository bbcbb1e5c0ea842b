import type { Page } from '@playwright/test';
import { HtmlValidate } from 'html-validate';
import { exampleSiteFiles } from '../support/examples.ts';
import { minimalSettings, page as pageOf } from '../support/folders.ts';
import { variableFont } from '../support/fonts.ts';
import { violationsOf } from './axe.ts';
import { expect, holdBack, open, test } from './fixtures.ts';

const link = (label: string) => ({ label, href: '/about' });
const nineItems = [
  { label: 'Home', href: '/' },
  link('About us'),
  { label: 'Treatments', links: [link('Braces'), link('Crowns')] },
  ...['Our team', 'Locations', 'Insurance', 'Reviews', 'Blog'].map(link),
  { label: 'Contact', links: [link('Write to us')] },
];

function site(settings: object, files = {}) {
  return {
    '_site.json': { ...minimalSettings, phone: '(202) 555-0143', menu: nineItems, ...settings },
    'index.json': pageOf(),
    'about.json': pageOf([{ type: 'stats', heading: 'About', items: [{ value: '9', label: 'Chairs' }] }], {
      title: 'About',
    }),
    ...files,
  };
}

const inMenu = (page: Page, words: string) =>
  page.getByRole('navigation').getByText(words, { exact: true }).filter({ visible: true });

for (const header of ['bar', 'simple', 'centered']) {
  test(`the ${header} header holds nine items and a button in one row, and fits a phone`, async ({
    page,
    preview,
    consoleProblems,
  }) => {
    const origin = await preview(site({ theme: { header }, menu: [...nineItems, { ...link('Book'), button: true }] }));
    await open(page, origin);
    const validator = new HtmlValidate({ extends: ['html-validate:standard', 'html-validate:a11y'] });
    expect((await validator.validateString(await (await fetch(origin)).text())).results).toEqual([]);
    for (const width of [1200, 1360]) {
      await page.setViewportSize({ width, height: 800 });
      const tops = await Promise.all(nineItems.map(async ({ label }) => (await inMenu(page, label).boundingBox())?.y));
      expect(new Set(tops).size).toBe(1);
    }
    for (const width of [1360, 800, 320]) {
      await page.setViewportSize({ width, height: 800 });
      if (width < 1200 && !(await inMenu(page, 'Contact').isVisible()))
        await page.getByLabel('Menu', { exact: true }).click();
      if (width > 320) await inMenu(page, 'Contact').click();
      await expect(inMenu(page, 'Write to us')).toBeVisible();
      await expect(page.getByRole('link', { name: 'Book' })).toHaveCount(1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect(await violationsOf(page, {}, 'header')).toEqual([]);
    }
    expect(consoleProblems).toEqual([]);
  });
}

test('a drop-down works by keyboard, by touch and without script', async ({ page, preview, browser }) => {
  const origin = await preview(site({}));
  await page.setViewportSize({ width: 1360, height: 800 });
  await open(page, origin);
  await inMenu(page, 'Treatments').press('Enter');
  await page.keyboard.press('Tab');
  await expect(inMenu(page, 'Braces')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(inMenu(page, 'Treatments')).toBeFocused();
  await expect(inMenu(page, 'Braces')).toBeHidden();
  for (const key of ['Space', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
  await expect(inMenu(page, 'Our team')).toBeFocused();
  await expect(inMenu(page, 'Braces')).toBeHidden();

  for (const javaScriptEnabled of [true, false]) {
    for (const width of [390, 1360]) {
      const tab = await browser.newPage({ hasTouch: true, javaScriptEnabled, viewport: { width, height: 800 } });
      await (javaScriptEnabled ? open(tab, origin) : tab.goto(origin));
      if (width === 390) await tab.getByLabel('Menu', { exact: true }).tap();
      await inMenu(tab, 'Treatments').tap();
      await inMenu(tab, 'Crowns').tap();
      await expect(tab).toHaveURL(`${origin}/about`);
      await expect(inMenu(tab, 'Crowns')).toBeHidden();
      await tab.close();
    }
  }
});

test('words take the same room before an own font has come', async ({ page, preview }) => {
  const text = 'We have looked after the teeth of this town for thirty years, and still find time to talk.';
  const files = {
    '_public/own.woff2': variableFont,
    'index.json': pageOf([{ type: 'hero', heading: 'Good care at a fair price', text }]),
  };
  const origin = await preview(site({ theme: { fonts: { heading: '/own.woff2', body: '/own.woff2' } } }, files));
  const release = await holdBack(page, '**/own.woff2');
  await page.goto(origin, { waitUntil: 'domcontentloaded' });
  const measure = () =>
    page.locator('main :is(h1, h1 + div)').evaluateAll((elements) =>
      elements.map((element) => {
        const range = new Range();
        range.selectNodeContents(document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode() ?? element);
        const { top, height } = element.getBoundingClientRect();
        return { top, height, length: [...range.getClientRects()].reduce((sum, { width }) => sum + width, 0) };
      }),
    );
  const before = await measure();
  release();
  await page.evaluate(async () => (await document.fonts.ready).status);
  const after = await measure();
  expect(after).not.toEqual(before);
  for (const [index, { top, height, length }] of after.entries()) {
    expect(before[index]).toMatchObject({ top, height });
    expect(Math.abs(before[index].length / length - 1)).toBeLessThan(0.04);
  }
});

test('the stylesheet also wins over the styles of a page that is reached later', async ({
  page,
  preview,
  consoleProblems,
}) => {
  const rules = "[data-block='stats'] strong { color: rgb(1, 2, 3) }";
  await page.setViewportSize({ width: 1360, height: 800 });
  await open(page, await preview(site({ theme: { stylesheet: '/own.css' } }, { '_public/own.css': rules })));
  await inMenu(page, 'Blog').click();
  await expect(page.locator('main strong')).toHaveCSS('color', 'rgb(1, 2, 3)');
  expect(consoleProblems).toEqual([]);
});

for (const scheme of ['light', 'dark']) {
  test(`every block can be read on every tone of a ${scheme} theme`, async ({ page, preview }) => {
    test.setTimeout(300_000);
    const { files, routes } = await exampleSiteFiles();
    const examples = routes
      .filter((route) => !/\/(awkward|minimal)/.test(route))
      .map((route) => files[`${route.slice(1)}.json`].blocks[0]);
    const tones = ['white', 'paper', 'ink'];
    // An anchor may stand only once on a page.
    const pageIn = (tone: string) => pageOf(examples.map((block) => ({ ...block, tone, id: undefined })));
    const settings = { ...JSON.parse(files['_site.json']), theme: { scheme, brand: '#8a3b12' } };
    const origin = await preview({
      ...files,
      '_site.json': settings,
      ...Object.fromEntries(tones.map((tone) => [`tone-${tone}.json`, pageIn(tone)])),
    });
    for (const tone of tones) {
      await open(page, `${origin}/tone-${tone}`);
      expect(await violationsOf(page, { runOnly: ['color-contrast'] }), tone).toEqual([]);
    }
  });
}
