import type { Page } from '@playwright/test';
import { HtmlValidate } from 'html-validate';
import { violationsOf } from './axe.ts';
import { expect, untilLive, watchPageLoads } from './fixtures.ts';

const validator = new HtmlValidate({
  extends: ['html-validate:standard', 'html-validate:a11y', 'html-validate:document'],
  rules: {
    // The policy allows scripts from this origin only, and their names hold a hash of their content.
    'require-sri': 'off',
  },
});
const wcag = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const [phone, desktop] = [
  { width: 320, height: 700 },
  { width: 1360, height: 900 },
];

/** The head, the structured data and the text, as a visitor or a search engine would find them. */
function contentsOf(page: Page) {
  return page.evaluate(() => ({
    head: [...document.querySelectorAll('title:not(svg *), meta, link:not([rel=modulepreload])')]
      .map((tag) =>
        [
          tag.parentElement?.localName,
          tag.localName,
          ...[...tag.attributes].map(({ name, value }) => `${name}=${value}`).toSorted(),
          tag.textContent,
        ].join(' '),
      )
      .toSorted(),
    records: [...document.querySelectorAll('script[type="application/ld+json"]')].map((script) => script.textContent),
    text: ['header', 'main', 'footer'].map((part) => document.querySelector<HTMLElement>(part)?.innerText),
  }));
}

/** Whether a shop is open must not change between two looks at a page. Playwright's whole clock would slow each load. */
function holdDate(now: number) {
  globalThis.Date = new Proxy(Date, {
    construct: (Real, args) => Reflect.construct(Real, args.length > 0 ? args : [now]),
  });
}

async function untilSettled(page: Page) {
  await untilLive(page);
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
}

/** Loads a page on a phone, and gives the faults of its HTML and its width. */
export async function faultsOnLoad(page: Page, address: string) {
  await page.setViewportSize(phone);
  const html = await (await page.goto(address))?.text();
  const [{ results }] = await Promise.all([validator.validateString(html ?? ''), untilSettled(page)]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  return [
    ...results.flatMap(({ messages }) =>
      messages.map(({ ruleId, message, selector }) => `${ruleId}: ${message} ${selector ?? ''}`),
    ),
    ...(overflow > 0 ? [`scrolls sideways by ${overflow} px`] : []),
  ];
}

/** Of the page that is shown at a phone's width, and then at a desktop's. */
export async function accessibilityFaults(page: Page) {
  const onPhone = await violationsOf(page, { runOnly: wcag });
  await page.setViewportSize(desktop);
  // Only these rules depend on the layout.
  return [...onPhone, ...(await violationsOf(page, { runOnly: ['target-size', 'scrollable-region-focusable'] }))];
}

async function clickThrough(page: Page, route: string) {
  await page.setViewportSize(phone);
  // Aliases are linked from nowhere, so where the page has no link to the next, one is added.
  await page.evaluate((href) => {
    const added = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
    document.querySelector<HTMLElement>(`a[href="${href}"]`)?.click();
    added.remove();
  }, route);
  await page.waitForFunction((path) => location.pathname === path, route);
  await untilSettled(page);
}

/**
 * Reaches each route twice, by a click in one tab and by a load in another, and gives all that is wrong with it.
 * The two must be equal, so axe runs in the first alone, where it stays loaded.
 */
export async function sweep(page: Page, origin: string, routes: string[]) {
  const faults: string[] = [];
  const context = page.context();
  context.on('weberror', (error) => faults.push(`${error.page()?.url()} ${error.error().message}`));
  context.on('console', (message) => faults.push(`${message.page()?.url()} ${message.text()}`));
  await context.addInitScript(holdDate, Date.now());
  const direct = await context.newPage();
  await page.goto(origin + (routes.at(-1) ?? '/'));
  await untilLive(page);
  const loads = watchPageLoads(page);
  for (const route of routes) {
    const [onLoad] = await Promise.all([faultsOnLoad(direct, origin + route), clickThrough(page, route)]);
    expect(await contentsOf(page), route).toEqual(await contentsOf(direct));
    faults.push(...[...onLoad, ...(await accessibilityFaults(page))].map((fault) => `${route} ${fault}`));
  }
  return [...faults, ...loads.map((path) => `${path} was loaded in full after a click`)];
}
