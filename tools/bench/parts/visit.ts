import type { Browser, Page } from '@playwright/test';
import type { Peer } from '../contenders/contender.ts';
import { host, totalBytes, type Host } from '../host.ts';
import { clickTime, paintTime, watchPaints } from '../paints.ts';
import type { Field } from '../project.ts';
import type { RealSite } from '../sites.ts';
import { routeOf, type Town } from '../towns.ts';

export interface Scripts {
  bytes: number;
  blockingPaint: number;
}

/** Times are in milliseconds. */
export interface Visit {
  largestPaint: number;
  blockingTime: number;
  clickToPaint: number;
  scripts: Scripts;
}

/** Lighthouse's phone, and its "slow 4G" as it applies it to real requests. */
const phone = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true, hasTouch: true };
const network = { offline: false, latency: 562.5, downloadThroughput: 188_743, uploadThroughput: 86_400 };

const observers = `
window.entries = [];
for (const type of ['paint', 'largest-contentful-paint', 'longtask'])
  new PerformanceObserver((list) => entries.push(...list.getEntries().map((entry) => entry.toJSON()))).observe({ type, buffered: true });
`;

/** Returns a wait that ends when the network has been quiet for a second and the page is idle. */
function watchNetwork(page: Page): () => Promise<void> {
  let [open, last] = [0, Date.now()];
  const note = (change: number): void => void ([open, last] = [open + change, Date.now()]);
  page
    .on('request', () => note(1))
    .on('requestfinished', () => note(-1))
    .on('requestfailed', () => note(-1));
  return async () => {
    note(0);
    while (open > 0 || Date.now() - last < 1000) {
      if (Date.now() - last > 30_000) throw new Error(`A request from ${page.url()} never finished.`);
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    await page.evaluate('new Promise((resolve) => requestIdleCallback(() => resolve()))');
  };
}

async function scriptsOf(page: Page, sent: Host['sent']): Promise<Scripts> {
  return {
    bytes: totalBytes(sent.filter(({ path }) => path.endsWith('.js'))),
    blockingPaint: await page.evaluate<number>(
      `performance.getEntriesByType('resource').filter((entry) => entry.name.endsWith('.js') && entry.renderBlockingStatus === 'blocking').length`,
    ),
  };
}

/** A first visit to a town's page, then a hover and a click on the link to its neighbour. */
async function visit(browser: Browser, server: Host, town: Town, cpu: number): Promise<Visit> {
  const [neighbour = town] = town.nearby;
  const page = await browser.newPage(phone);
  const faults: Error[] = [];
  page.on('pageerror', (error) => faults.push(error));
  const settle = watchNetwork(page);
  await page.addInitScript(observers);
  await watchPaints(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', network);
  await session.send('Emulation.setCPUThrottlingRate', { rate: cpu });

  const before = server.sent.length;
  await page.goto(server.origin + routeOf(town));
  await settle();
  const entries = await page.evaluate<PerformanceEntry[]>('entries');
  const firstPaint = entries.find(({ name }) => name === 'first-contentful-paint');
  const largestPaint = entries.findLast(({ entryType }) => entryType === 'largest-contentful-paint');
  if (!firstPaint || !largestPaint) throw new Error(`${page.url()} reported no paint.`);
  const blockingTime = entries
    .filter(({ entryType }) => entryType === 'longtask')
    .map(({ startTime, duration }) => startTime + duration - Math.max(startTime, firstPaint.startTime))
    .reduce((sum, afterPaint) => sum + Math.max(0, afterPaint - 50), 0);
  const scripts = await scriptsOf(page, server.sent.slice(before));

  const link = page.getByRole('link', { name: neighbour.city });
  await link.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await link.hover();
  await settle();
  await page.mouse.down();
  await page.mouse.up();
  const clickToPaint = (await paintTime(page, neighbour.city)) - (await clickTime(page));
  await page.close();
  if (faults[0]) throw faults[0];
  return { largestPaint: largestPaint.startTime, blockingTime, clickToPaint, scripts };
}

/** Each tool's visits, by its name. The tools take turns. */
export async function timeVisits(
  field: Field,
  peers: Peer[],
  runs: number,
  cpu: number,
  browser: Browser,
): Promise<Record<string, Visit[]>> {
  await field.ours.buildCold();
  const projects = [field.ours, ...peers.map(field.enter)];
  for (const project of projects.slice(1)) await project.buildCold();
  const visits: Record<string, Visit[]> = {};
  for (let round = 0; round < runs; round++) {
    for (const { name, out } of projects) {
      const server = await host(out);
      const result = await visit(browser, server, field.towns[0], cpu).finally(server.close);
      (visits[name] ??= []).push(result);
      console.error(`${name}: largest paint at ${Math.round(result.largestPaint)} ms`);
    }
  }
  return visits;
}

async function weighPage(out: string, route: string, browser: Browser): Promise<Scripts> {
  const [server, page] = await Promise.all([host(out), browser.newPage(phone)]);
  try {
    const settle = watchNetwork(page);
    await page.goto(server.origin + route);
    await page.locator('html[data-live]').waitFor({ state: 'attached' });
    await settle();
    return await scriptsOf(page, server.sent);
  } finally {
    await page.close();
    await server.close();
  }
}

/** The most script that any page of each site loads when nobody touches it, by the site's name. */
export async function weighScripts(sites: RealSite[], browser: Browser): Promise<Record<string, Scripts>> {
  const heaviest: Record<string, Scripts> = {};
  for (const { name, out, kinds } of sites) {
    const pages = await Promise.all(kinds.map((route) => weighPage(out, route, browser)));
    const most = (key: keyof Scripts): number => Math.max(...pages.map((page) => page[key]));
    heaviest[name] = { bytes: most('bytes'), blockingPaint: most('blockingPaint') };
  }
  return heaviest;
}
