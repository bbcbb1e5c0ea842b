import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { buildSite } from '../support/command-line.ts';
import { makeSite, minimalSettings, page as pageOf, readFiles } from '../support/folders.ts';
import { git, installHook, sharedProject, smallShop } from '../support/repositories.ts';
import { expect, test } from './studio-fixtures.ts';

test('an owner publishes a change, sees it go live, and restores the earlier version', async ({ page, openStudio }) => {
  let built = '';
  const host = createServer(({ url = '' }, response) =>
    response.end(built && readFileSync(join(built, url.replace(/\?.*/, '')))),
  ).listen(0, '127.0.0.1');
  await once(host.unref(), 'listening');
  const url = `http://127.0.0.1:${(host.address() as { port: number }).port}`;
  const { owner, sent } = sharedProject({
    ...smallShop,
    '_site.json': { ...minimalSettings, url, values: { prices: { tuneUp: '$79.99' } } },
  });
  const { canvas, button, dialog, field, link, typeAfter, expectAccessible } = await openStudio(
    owner.site,
    'about.json',
  );
  const stage = (words: string) => page.getByRole('banner').getByText(words, { exact: true });

  owner.replace('_site.json', '$79.99', '$84.99');
  await typeAfter(canvas.getByText('A family shop.'), ' Come in.');
  await expect(stage('Not published yet')).toBeVisible();
  await button('Publish').click();
  await expect(dialog.getByRole('listitem')).toHaveText([
    'Prices › Tune up $79.99 to $84.99On 1 page: Home',
    'About › Opening › Introduction A family shop. to A family shop. Come in.',
  ]);
  await field('Note for History (optional)').fill('Spring prices');
  await expectAccessible();
  await button('Publish now').click();
  await expect(dialog).toContainText('visitors do not see them yet');
  expect(sent('about.json')).toContain('Come in.');
  built = buildSite(owner.site);
  await expect(dialog).toContainText('Visitors now see this version.', { timeout: 30_000 });
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(stage('Live')).toBeVisible();

  await link('History').click();
  const versions = page.getByRole('article');
  await expect(versions).toContainText(['Owner: Spring prices', 'Colleague: Start the site']);
  await expectAccessible();
  await versions.last().getByRole('button', { name: 'Restore' }).click();
  await expect(stage('Not published yet')).toBeVisible();
  await button('Publish').click();
  await expect(dialog).toContainText('$84.99 to $79.99');
  await button('Publish now').click();
  await expect(dialog).toContainText('visitors do not see them yet');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(versions).toHaveCount(3);
  expect(git(owner.top, 'diff', 'origin/main~2', 'origin/main')).toBe('');
  host.close();
});

test('a refused push is explained, and a clash is settled field by field', async ({ openStudio }) => {
  const { owner, colleague, remote, sent } = sharedProject();
  for (const [copy, word] of [
    [owner, 'My'],
    [colleague, 'Their'],
  ] as const) {
    copy.replace('about.json', 'Since 1990', `${word} heading`);
    copy.replace('about.json', 'A family shop.', `${word} text`);
  }
  const { canvas, button, dialog, expectAccessible } = await openStudio(owner.site, 'about.json');
  installHook(remote, 'pre-receive', 'echo Closed today; exit 1');
  await button('Publish').click();
  await button('Publish now').click();
  await expect(dialog.getByRole('alert')).toContainText('did not accept these changes. Your changes are saved');
  await dialog.getByText('For whoever looks after the site').click();
  await expect(dialog.getByText('Closed today')).toBeVisible();

  rmSync(join(remote, 'hooks/pre-receive'));
  colleague.push();
  await button('Publish now').click();
  await dialog.getByRole('radio', { name: 'Yours My heading' }).check();
  await expect(button('Publish with these')).toBeDisabled();
  await dialog.getByRole('radio', { name: 'Theirs Their text' }).check();
  await expectAccessible();
  await button('Publish with these').click();
  await expect(dialog).toContainText('Your changes are sent.');
  expect(sent('about.json')).toMatch(/My heading.*Their text/);
  await expect(canvas.getByText('Their text')).toBeVisible();
});

test('an old page is shown with its old picture, and comes back with it', async ({ page, openStudio }) => {
  const drawing =
    '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><circle cx="200" cy="150" r="99" fill="tan"/></svg>';
  const about = (keys: object) => ({ 'about.json': pageOf([{ type: 'hero', ...keys }], { title: 'About' }) });
  const { owner } = sharedProject({
    ...smallShop,
    ...about({ heading: 'Old heading', image: { src: '/old shop.svg', alt: 'The old shop' } }),
    '_public/old shop.svg': drawing,
  });
  owner.write(about({ heading: 'New heading' }));
  rmSync(join(owner.site, '_public'), { recursive: true });
  owner.push();
  const { canvas, button, choose, save } = await openStudio(owner.site, 'about.json');
  await choose('History');
  await expect(page.getByRole('article')).toHaveCount(2);
  await page.getByRole('article').last().getByRole('button', { name: 'View' }).click();
  const old = page.frameLocator('iframe[title="The page as it was"]');
  await expect(old.getByRole('heading', { name: 'Old heading' })).toBeVisible();
  await expect(old.getByAltText('The old shop')).toHaveJSProperty('naturalWidth', 400);
  await expect(old.locator('script')).toHaveCount(0);
  await button('Restore this page').click();
  await expect(canvas.getByRole('heading', { name: 'Old heading' })).toBeVisible();
  await save();
  expect(owner.read('_public/old shop.svg')).toBe(drawing);
});

test('a site without git is downloaded as its build', async ({ page, openStudio }) => {
  const folder = makeSite(smallShop);
  const { button } = await openStudio(folder);
  await button('Publish').click();
  const arriving = page.waitForEvent('download');
  await button('Download the site').click();
  const download = await arriving;
  expect(download.suggestedFilename()).toBe('corner-shop.zip');
  const files = Object.entries(unzipSync(readFileSync(await download.path())));
  expect(Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes, true)]))).toEqual(
    readFiles(buildSite(folder), 'latin1'),
  );
});

test('a page is scheduled for a day, and put on the site early', async ({ page, openStudio }) => {
  const { button, form, link, save, saved } = await openStudio(makeSite(smallShop), 'about.json');
  await button('Page settings').click();
  await page.getByLabel('Publish on', { exact: true }).fill('2099-03-10');
  await expect(form).toContainText('appears by itself on March 10, 2099');
  await expect(link(/About/)).toContainText('Scheduled');
  await save();
  expect(saved('about.json').publishOn).toBe('2099-03-10');
  await button('Put on the site').click();
  await expect(form).toContainText('This page is on the site.');
});

test('errors stop a publish, and the launch checklist is shown beside them', async ({ openStudio }) => {
  const { owner } = sharedProject();
  owner.replace('about.json', 'A family shop.', 'Call 555-0123, or see [jobs](/jobs).');
  const { button, dialog, expectAccessible } = await openStudio(owner.site);
  await button('Publish').click();
  await expect(dialog).toContainText('There is no page at /jobs.');
  await expect(button('Publish now')).toBeDisabled();
  await dialog.getByText('What is left').click();
  await expect(dialog.getByRole('group').getByRole('button')).toHaveCount(1);
  await expectAccessible();
});
