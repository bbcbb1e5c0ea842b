import { join } from 'node:path';
import { serve } from '../support/command-line.ts';
import { makeSite, page as pageOf, writeFiles } from '../support/folders.ts';
import { installedProject } from '../support/installed.ts';
import { ownBlock } from '../support/own-blocks.ts';
import { violationsOf } from './axe.ts';
import { expect, open, test, watchPageLoads } from './fixtures.ts';

test('in an installed site, own blocks reach the build, search, the gallery and the studio', async ({
  page,
  consoleProblems,
}) => {
  const { project, site, bin, npx } = installedProject();
  expect([npx('block', 'offer'), npx('block', 'tally', '--live')]).toMatchObject([{ status: 0 }, { status: 0 }]);
  const blocks = [
    { type: 'offer', heading: 'Spring offer', points: ['Free marigolds'] },
    { type: 'tally', heading: 'Trays' },
  ];
  writeFiles(site, { 'offer.json': pageOf(blocks, { title: 'Offer' }) });
  expect(npx('build')).toMatchObject({ status: 0 });
  const [preview, dev] = await Promise.all([
    serve(['preview', '--out', join(project, 'dist')], bin),
    serve(['dev', '--site', site], bin),
  ]);
  try {
    expect((await page.request.get(preview.origin)).headers()['content-security-policy']).toContain(
      "script-src 'self';",
    );
    await open(page, preview.origin);
    const loads = watchPageLoads(page);
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('combobox').fill('marigolds');
    await page.getByRole('option', { name: /^Offer/ }).click();
    for (const total of [1, 2]) {
      await page.getByRole('button', { name: 'Add 1' }).click();
      await expect(page.getByText(`Total: ${total}`)).toHaveCSS('font-weight', '700');
    }
    await expect(page.locator('[data-block=offer] > div > div')).toHaveCSS('border-left-width', '6px');
    expect(loads).toEqual([]);
    await open(page, `${preview.origin}/offer`);
    await page.getByRole('button', { name: 'Add 1' }).click();
    await expect(page.getByText('Total: 1')).toBeVisible();
    expect(await violationsOf(page, {})).toEqual([]);

    await page.goto(`${dev.origin}/_blocks`);
    await expect(page.getByTitle('offer: typical').contentFrame().getByText('Bring your receipt')).toBeVisible();
    await open(page, `${dev.origin}/_blocks/examples/tally/typical`);
    await page.getByRole('button', { name: 'Add 12' }).click();
    await expect(page.getByText('Total: 12')).toBeVisible();

    await page.goto(`${dev.origin}/_studio`);
    await page.getByRole('button', { name: 'Add a section' }).click();
    await page.getByRole('button', { name: /^Tally/ }).click();
    await page.getByLabel('Step').fill('5');
    await expect(page.getByTitle('The page', { exact: true }).contentFrame().getByText('Add 5')).toBeVisible();
    expect(consoleProblems).toEqual([]);
  } finally {
    await Promise.all([preview.stop(), dev.stop()]);
  }
});

test("dev follows edits to a block's code, and keeps the page through a mistake", async ({ page, start }) => {
  const site = makeSite({ 'index.json': pageOf([{ type: 'hero', heading: 'Home' }]) });
  await open(page, await start(['dev', '--site', site]));
  const saying = (words: string) =>
    ownBlock('tally', 'live', { 'live-view.tsx': ['<output>', `<i>${words}</i><output>`] });

  writeFiles(site, { ...saying('First'), 'index.json': pageOf([{ type: 'tally', heading: 'Home' }]) });
  await expect(page.getByText('First')).toBeVisible();
  writeFiles(site, saying('{block.no.such}'));
  await expect(page.getByRole('link', { name: /_blocks\/tally\/live-view\.tsx:19:\d+ TypeError/ })).toBeVisible();
  await expect(page.getByText('First')).toBeVisible();
  writeFiles(site, saying('Second'));
  await expect(page.getByText('Second')).toBeVisible();
  await page.getByRole('button', { name: 'Add 1' }).click();
  await expect(page.getByText('Total: 1')).toBeVisible();
});
