import { makeSite, page as pageOf } from '../support/folders.ts';
import { expect, test } from './studio-fixtures.ts';

test('a script of the site can neither call the studio, nor read it, nor frame it', async ({ page, openStudio }) => {
  const { origin, siteOrigin, changes } = await openStudio(makeSite({ 'index.json': pageOf() }));
  const { token } = await (await page.request.get(`${origin}/_studio/session`)).json();
  await page.goto(siteOrigin);
  const body = JSON.stringify({
    input: { bases: { 'new.json': null } },
    edits: { 'new.json': JSON.stringify(pageOf()) },
  });
  const outcomes = await page.evaluate(
    async (given) => {
      // A script can give its requests any Referer of its own origin.
      history.replaceState(null, '', '/_studio');
      const outcome = (address: string, request?: RequestInit) =>
        fetch(address, request).then(
          ({ status, type }) => (type === 'opaque' ? type : status),
          () => 'blocked',
        );
      const post = { method: 'POST', body: given.body };
      const frame = Object.assign(document.createElement('iframe'), { src: '/_studio' });
      await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
      return [
        await outcome('/_studio/api/save', post),
        await outcome('/_studio/session'),
        await outcome(`${given.origin}/_studio/session`),
        await outcome(`${given.origin}/_studio/api/save`, { ...post, mode: 'no-cors' }),
        await outcome(`${given.origin}/_studio/api/save`, { ...post, headers: { 'X-Studio-Token': given.token } }),
        frame.contentDocument,
      ];
    },
    { origin, token, body },
  );
  expect(outcomes).toEqual([403, 'blocked', 'blocked', 'blocked', 'blocked', null]);
  expect(changes()).toEqual({});
});

test("a site's drawing runs no script in the studio's origin", async ({ page, openStudio }) => {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>document.documentElement.id = 'ran'</script></svg>`;
  const { origin, siteOrigin } = await openStudio(makeSite({ 'index.json': pageOf(), '_public/a.svg': drawing }));
  await page.goto(`${origin}/a.svg`);
  expect(await page.evaluate(() => [document.documentElement.id, self.origin])).toEqual(['', 'null']);
  await page.goto(`${siteOrigin}/_studio#/index.json`);
  await expect(page).toHaveURL(`${origin}/_studio#/index.json`);
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open the saved page' }).click();
  await expect(await opened).toHaveURL(`${siteOrigin}/`);
});
