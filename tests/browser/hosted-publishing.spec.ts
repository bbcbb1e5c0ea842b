import { join } from 'node:path';
import { minimalSettings, page as pageOf, repository, temporaryFolder } from '../support/folders.ts';
import { freePort, runNginx } from '../support/nginx.ts';
import { git, installHook, sharedProject } from '../support/repositories.ts';
import { expect, test } from './hosted-fixtures.ts';

test("an invited editor publishes a price beside a colleague's change, sees it live, and restores the earlier version", async ({
  page,
  host,
  consoleProblems,
}) => {
  const [port, served] = [await freePort(), temporaryFolder()];
  // The site needs another name than the studio, which is at 127.0.0.1.
  const url = `http://localhost:${port}`;
  const { remote, owner, colleague } = sharedProject({
    '_site.json': { ...minimalSettings, url },
    // On one line, where git's own merge would give up.
    'index.json': JSON.stringify(pageOf([{ type: 'hero', heading: 'Tune-ups for $79.99', text: 'A family shop.' }])),
  });
  const build = `"${process.execPath}" "${join(repository, 'bin/mainstreet.js')}" build --site "$copy/pages-json" --out "${served}/www"`;
  installHook(
    remote,
    'post-receive',
    `copy=$(mktemp -d "${served}/copy.XXXXXX")\ngit archive main | tar -x -C "$copy"\n${build}`,
  );
  colleague.write({ '../README.md': 'Built on each push.\n' });
  colleague.push();
  // As on a fresh server, git does not know anybody's name there.
  git(owner.top, 'config', '--remove-section', 'user');
  const stopSite = await runNginx(
    `server { listen 127.0.0.1:${port}; root "${served}/www"; include "${served}/www/_mainstreet/nginx.conf"; }`,
    port,
  );
  const published = async () => (await fetch(`http://127.0.0.1:${port}/`)).text();

  try {
    const { canvas, button, dialog, link, typeAfter, save } = await (await host(owner.site)).join(page);
    const stage = (words: string) => page.getByRole('banner').getByText(words, { exact: true });
    const publish = async (change: string) => {
      await expect(stage('Not published yet')).toBeVisible();
      await button('Publish').click();
      await expect(dialog).toContainText(change);
      await button('Publish now').click();
      await expect(dialog).toContainText('Visitors now see this version.', { timeout: 60_000 });
      await button('Done').click();
      await expect(stage('Live')).toBeVisible();
    };
    await expect(stage('Live')).toBeVisible();

    await typeAfter(canvas.getByText('Tune-ups for $79.99'), '');
    for (const _ of '79.99') await page.keyboard.press('Backspace');
    await page.keyboard.type('84.99');
    await save();
    colleague.replace('index.json', 'A family shop.', 'A family shop since 1990.');
    colleague.push('Say since when');
    expect(await published()).toMatch(/\$79\.99.*since 1990/s);

    await publish('Tune-ups for $79.99 to Tune-ups for $84.99');
    expect(await published()).toMatch(/\$84\.99.*since 1990/s);
    await expect(canvas.getByText('A family shop since 1990.')).toBeVisible();
    expect(git(remote, 'log', '-1', '--format=%an <%ae>', 'main')).toBe('The Owner <owner@corner.test>');

    await link('History').click();
    const versions = page.getByRole('article');
    await expect(versions).toContainText(['The Owner', 'Colleague: Say since when', 'Colleague: Start the site']);
    await versions.nth(1).getByRole('button', { name: 'View' }).click();
    await expect(
      page.frameLocator('iframe[title="The page as it was"]').getByText('Tune-ups for $79.99'),
    ).toBeVisible();
    await dialog.getByRole('button', { name: 'Close' }).first().click();
    await versions.nth(1).getByRole('button', { name: 'Restore' }).click();
    await publish('Tune-ups for $84.99 to Tune-ups for $79.99');
    expect(await published()).toMatch(/\$79\.99.*since 1990/s);
    expect(await published()).not.toContain('84.99');
    await expect(versions).toHaveCount(4);
    expect(consoleProblems).toEqual([]);
  } finally {
    await stopSite();
  }
});
