import type { Page } from '@playwright/test';
import { HtmlValidate } from 'html-validate';
import { buildSite } from '../support/command-line.ts';
import { exampleSiteFiles } from '../support/examples.ts';
import { liveShopFolder, readFiles, starterFolders } from '../support/folders.ts';
import { violationsOf } from './axe.ts';
import { expect, test, untilLive } from './fixtures.ts';

const validator = new HtmlValidate({
  extends: ['html-validate:standard', 'html-validate:a11y', 'html-validate:document'],
  rules: {
    // The policy allows scripts from this origin only, and their names hold a hash of their content.
    'require-sri': 'off',
  },
});
const wcag = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Everything that is wrong with one page: its HTML, its accessibility at both widths, and sideways scrolling. */
async function faultsOf(page: Page, address: string) {
  await page.setViewportSize({ width: 320, height: 700 });
  const html = await (await page.goto(address))?.text();
  await untilLive(page);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const { results } = await validator.validateString(html ?? '');
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  const onPhone = await violationsOf(page, { runOnly: wcag });
  await page.setViewportSize({ width: 1360, height: 900 });
  // Only these rules depend on the layout.
  const onDesktop = await violationsOf(page, { runOnly: ['target-size', 'scrollable-region-focusable'] });
  return [
    ...results.flatMap(({ messages }) =>
      messages.map(({ ruleId, message, selector }) => `${ruleId}: ${message} ${selector ?? ''}`),
    ),
    ...(overflow > 0 ? [`scrolls sideways by ${overflow} px`] : []),
    ...onPhone,
    ...onDesktop,
  ].map((fault) => `${new URL(page.url()).pathname} ${fault}`);
}

/** One address for each page of a build. An alias is the same page again, and says so in its canonical link. */
function addressesIn(out: string) {
  const pages = Object.entries(readFiles(out)).filter(
    ([path, html]) => !/(^|\/)404\.html$/.test(path) && html.includes('"ms-data"'),
  );
  const byCanonical = pages.map(([path, html]) => [/rel="canonical" href="([^"]+)/.exec(html)?.[1], path] as const);
  return [...new Map(byCanonical).values()].map((path) => `/${path.replace(/(^index)?\.html$/, '')}`);
}

test.describe.configure({ timeout: 600_000 });

const shopShares = [0, 1, 2, 3].map((share) => ({
  name: `the live shop (${share + 1} of 4)`,
  folder: liveShopFolder,
  share,
  of: 4,
}));
const starters = Object.entries(starterFolders).map(([name, folder]) => ({
  name: `the ${name} starter`,
  folder,
  share: 0,
  of: 1,
}));

for (const { name, folder, share, of } of [...shopShares, ...starters]) {
  test(`${name} is valid, accessible and fits a phone`, async ({ page, start, consoleProblems }) => {
    const out = buildSite(folder, ['--base', '/']);
    const origin = await start(['preview', '--out', out]);
    const addresses = addressesIn(out);
    expect(addresses).not.toEqual([]);
    const faults: string[] = [];
    for (const address of addresses.filter((_, index) => index % of === share))
      faults.push(...(await faultsOf(page, origin + address)));
    expect(faults).toEqual([]);
    expect(consoleProblems).toEqual([]);
  });
}

test('so is every block example', async ({ page, preview, consoleProblems }) => {
  const { files, routes } = await exampleSiteFiles();
  const origin = await preview(files);
  const faults: string[] = [];
  for (const route of routes) faults.push(...(await faultsOf(page, origin + route)));
  expect(faults).toEqual([]);
  expect(consoleProblems).toEqual([]);
});

test('so is the not-found page, which logs the missing path', async ({ page, consoleProblems }) => {
  expect(await faultsOf(page, '/no/such/page')).toEqual([]);
  expect(consoleProblems.filter((line) => !line.includes('status of 404'))).toEqual([
    expect.stringContaining('/no/such/page'),
  ]);
});

test('the sweep notices a page that is at fault', async ({ page }) => {
  await page.route('**/contact', async (route) => {
    const response = await route.fetch();
    const fault = '<img src="/favicon.ico" width="900"><p style="width: 900px; color: #eee">Faint</p>';
    await route.fulfill({ response, body: (await response.text()).replace('</body>', `${fault}</body>`) });
  });
  const faults = (await faultsOf(page, '/contact')).join('\n');
  for (const fault of ['wcag/h37', 'image-alt', 'color-contrast', 'scrolls sideways']) expect(faults).toContain(fault);
});
