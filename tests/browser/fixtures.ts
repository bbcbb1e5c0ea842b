import { test as base, expect, type Page } from '@playwright/test';
import { buildSite, serve } from '../support/command-line.ts';
import { makeSite, shopFolder, type Files } from '../support/folders.ts';
import { standInForOutside } from './outside.ts';

export { expect };

interface TestFixtures {
  /** Console errors and warnings, uncaught errors and policy violations, in order. */
  consoleProblems: string[];
  /** Starts dev or preview until the test ends, and gives its origin. */
  start: (args: string[]) => Promise<string>;
  /** Builds a site of these files and previews it until the test ends. */
  preview: (files: Files, buildArgs?: string[]) => Promise<string>;
}

interface WorkerFixtures {
  /** A build of the shop under preview. It is the base URL of every test. */
  shop: { origin: string; out: string };
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  shop: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const out = buildSite(shopFolder);
      const { origin, stop } = await serve(['preview', '--out', out]);
      await provide({ origin, out });
      await stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ shop }, provide) => provide(shop.origin),
  browser: [
    async ({ browser }, provide) => {
      await standInForOutside(browser);
      await provide(browser);
    },
    { scope: 'worker' },
  ],
  consoleProblems: async ({ page }, provide) => {
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()));
    await provide(problems);
  },
  // oxlint-disable-next-line no-empty-pattern -- as above
  start: async ({}, provide) => {
    const stops: (() => Promise<void>)[] = [];
    await provide(async (args) => {
      const { origin, stop } = await serve(args);
      stops.push(stop);
      return origin;
    });
    await Promise.all(stops.map((stop) => stop()));
  },
  preview: ({ start }, provide) =>
    provide((files, buildArgs) => start(['preview', '--out', buildSite(makeSite(files), buildArgs)])),
});

/** Waits until the app is running and shows the page in the address bar. */
export async function untilLive(page: Page) {
  await page.waitForFunction(() => document.documentElement.dataset['live'] === location.pathname);
}

export async function open(page: Page, address: string) {
  await page.goto(address);
  await untilLive(page);
}

/** Stops the page's clock, so that a test moves it with `page.clock.runFor`. Needs `page.clock.install()` first. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** The addresses of the full page loads from now on. Following a link inside the app adds none. */
export function watchPageLoads(page: Page) {
  const loads: string[] = [];
  page.on('request', (request) => {
    if (request.isNavigationRequest() && request.frame() === page.mainFrame())
      loads.push(new URL(request.url()).pathname);
  });
  return loads;
}

/** Holds back the matching requests until the function it returns is called. */
export async function holdBack(page: Page, pattern: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}

export const notices = (page: Page) => page.getByRole('region', { name: 'Notifications' });

export const menuLink = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name, exact: true });
