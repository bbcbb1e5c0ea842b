import { buildSite } from '../support/command-line.ts';
import { exampleSiteFiles } from '../support/examples.ts';
import { liveShopFolder, readFiles, starterFolders } from '../support/folders.ts';
import { expect, test } from './fixtures.ts';
import { accessibilityFaults, faultsOnLoad, sweep } from './sweep.ts';

/** The route of every page of a build, with its aliases and the later pages of its lists. */
function routesIn(out: string) {
  return Object.entries(readFiles(out))
    .filter(([path, html]) => !/(^|\/)404\.html$/.test(path) && html.includes('"ms-data"'))
    .map(([path]) => `/${path.replace(/(^index)?\.html$/, '')}`);
}

test.describe.configure({ timeout: 600_000 });

const shopShares = [0, 1].map((share) => ({
  name: `the live shop (${share + 1} of 2)`,
  folder: liveShopFolder,
  share,
  of: 2,
}));
const starters = Object.entries(starterFolders).map(([name, folder]) => ({
  name: `the ${name} starter`,
  folder,
  share: 0,
  of: 1,
}));

for (const { name, folder, share, of } of [...shopShares, ...starters]) {
  test(`${name} is valid, accessible, fits a phone and is the same after a click`, async ({ page, start }) => {
    const out = buildSite(folder, ['--base', '/']);
    const routes = routesIn(out);
    expect(routes).not.toEqual([]);
    const own = routes.filter((_, index) => index % of === share);
    expect(await sweep(page, await start(['preview', '--out', out]), own)).toEqual([]);
  });
}

test('so is every block example', async ({ page, preview }) => {
  const { files, routes } = await exampleSiteFiles();
  expect(await sweep(page, await preview(files), routes)).toEqual([]);
});

test('the not-found page is valid and accessible, and logs the missing path', async ({ page, consoleProblems }) => {
  expect([...(await faultsOnLoad(page, '/no/such/page')), ...(await accessibilityFaults(page))]).toEqual([]);
  expect(consoleProblems.filter((line) => !line.includes('status of 404'))).toEqual([
    expect.stringContaining('/no/such/page'),
  ]);
});

test('the sweep finds the pages of a build', ({ shop }) => {
  expect(routesIn(shop.out).length).toBeGreaterThan(80);
});

test('the sweep notices a page that is at fault', async ({ page }) => {
  await page.route('**/contact', async (route) => {
    const response = await route.fetch();
    const fault = '<img src="/favicon.ico" width="900"><p style="width: 900px; color: #eee">Faint</p>';
    await route.fulfill({ response, body: (await response.text()).replace('</body>', `${fault}</body>`) });
  });
  const faults = [...(await faultsOnLoad(page, '/contact')), ...(await accessibilityFaults(page))].join('\n');
  for (const fault of ['wcag/h37', 'image-alt', 'color-contrast', 'scrolls sideways']) expect(faults).toContain(fault);
});
