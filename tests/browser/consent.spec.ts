import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { makeSite, minimalSettings, page as pageOf } from '../support/folders.ts';
import { violationsOf } from './axe.ts';
import { holdBack, menuLink, open, untilLive } from './fixtures.ts';
import { expect, test as base } from './studio-fixtures.ts';

async function listen(answers: Record<string, string>, asked: string[]) {
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    response.writeHead(200, {
      'access-control-allow-origin': '*',
      'content-type': url.endsWith('.js') ? 'text/javascript' : 'text/html',
    });
    response.end(answers[url]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** A chat widget on one server that takes its words and a frame from another, and what both and Google were asked for. */
const test = base.extend<{ widget: { script: object; asked: string[] } }>({
  widget: async ({ context }, provide) => {
    const asked: string[] = [];
    const api = await listen({ '/hello': 'Chat with us', '/frame': 'Hello' }, asked);
    const code = `fetch('${api.origin}/hello').then((answer) => answer.text()).then((words) =>
      document.body.insertAdjacentHTML('beforeend', '<aside aria-label="Chat">' + words + '<iframe title="Chat" src="${api.origin}/frame"></iframe></aside>'))`;
    const cdn = await listen({ '/widget.js': code }, asked);
    await context.route('https://www.googletagmanager.com/**', (route) => {
      asked.push('google');
      return route.fulfill({
        contentType: 'text/javascript',
        body: 'document.cookie = "_ga=1; path=/"; document.cookie = "_ga_A1=1; path=/"',
      });
    });
    await provide({ script: { name: 'Chatter', src: `${cdn.origin}/widget.js`, origins: [api.origin] }, asked });
    for (const { stop } of [api, cdn]) stop();
  },
});

const siteWith = (keys: object) => ({
  '_site.json': {
    ...minimalSettings,
    menu: [
      { label: 'Map', href: '/map' },
      { label: 'Hola', href: '/es' },
    ],
    ...keys,
  },
  '_languages/es.json': {},
  'es.json': pageOf(undefined, { title: 'Hola' }),
  'index.json': pageOf([{ type: 'contact-form', heading: 'Write' }]),
  'map.json': pageOf([{ type: 'embed', title: 'Our street', src: 'https://maps.test/', load: 'scroll' }], {
    title: 'Map',
  }),
});
const asking = (script: object) => siteWith({ analytics: { id: 'G-A1', consent: true }, scripts: [script] });

const notice = (page: Page) => page.getByRole('region', { name: 'Privacy choices' });
const chat = (page: Page) => page.getByRole('complementary', { name: 'Chat' });
const answer = (page: Page, name: string) => notice(page).getByRole('button', { name }).click();
const askAgain = (page: Page) => page.getByRole('contentinfo').getByRole('link', { name: 'Privacy choices' }).click();

test('nothing outside loads before a yes, or after it is taken back', async ({
  page,
  context,
  preview,
  widget,
  consoleProblems,
}) => {
  const origin = await preview(asking(widget.script));
  await open(page, origin);
  await expect(notice(page)).toContainText('Google Analytics and Chatter');
  expect(await violationsOf(page)).toEqual([]);
  await menuLink(page, 'Hola').click();
  await expect(page.getByRole('region', { name: 'Opciones de privacidad' }).getByRole('button')).toHaveText([
    'Rechazar',
    'Permitir',
  ]);
  await page.goBack();
  await menuLink(page, 'Map').click();
  await expect(page).toHaveURL(`${origin}/map`);
  await answer(page, 'Decline');
  await page.reload();
  await untilLive(page);
  await expect(notice(page)).toBeHidden();
  await expect(page.getByRole('link', { name: /Our street/ })).toBeVisible();
  expect(widget.asked).toEqual([]);

  await askAgain(page);
  await expect(notice(page)).toBeFocused();
  await expect(notice(page).getByText('You have declined.')).toBeVisible();
  await answer(page, 'Allow');
  await expect(chat(page)).toHaveText('Chat with us');
  await page.getByRole('banner').getByRole('link', { name: 'Corner Shop' }).click();
  await page.getByLabel('Message').fill('Half a thought');
  await expect(chat(page)).toHaveCount(1);
  await expect.poll(() => widget.asked.toSorted()).toEqual(['/frame', '/hello', '/widget.js', 'google']);
  expect(await context.cookies()).toHaveLength(2);

  const other = await context.newPage();
  await open(other, `${origin}/map`);
  await expect(other.getByTitle('Our street')).toBeVisible();
  await expect.poll(() => widget.asked).toHaveLength(8);
  await askAgain(page);
  await answer(page, 'Decline');
  for (const tab of [page, other]) {
    await expect(chat(tab)).toBeHidden();
    await untilLive(tab);
  }
  await expect(page.getByLabel('Message')).toHaveValue('Half a thought');
  expect([await context.cookies(), widget.asked.length, consoleProblems]).toEqual([[], 8, []]);
});

test('the notice is there before any script has come, above the page, with two answers alike', async ({
  page,
  preview,
  widget,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const release = await holdBack(page, '**/*.js');
  await page.goto(await preview(asking(widget.script)), { waitUntil: 'commit' });
  await expect(notice(page)).toBeVisible();
  const [box, main] = [await notice(page).boundingBox(), await page.getByRole('main').boundingBox()];
  expect((box?.y ?? 0) + (box?.height ?? Infinity)).toBeLessThanOrEqual(main?.y ?? 0);
  release();
  await untilLive(page);
  expect((await page.getByRole('main').boundingBox())?.y).toBe(main?.y);
  const [no, yes] = await notice(page)
    .getByRole('button')
    .evaluateAll((buttons) => buttons.map((button) => [button.clientWidth, getComputedStyle(button).background]));
  expect(no).toEqual(yes);
});

test('a widget that asks for nothing runs on the site, and never in the studio', async ({
  page,
  openStudio,
  widget,
}) => {
  const { canvas, siteOrigin } = await openStudio(makeSite(siteWith({ scripts: [widget.script] })), 'index.json');
  await expect(canvas.getByRole('heading', { name: 'Write' })).toBeVisible();
  await expect(canvas.locator('script')).toHaveCount(0);
  expect(widget.asked).toEqual([]);
  await open(page, siteOrigin);
  await expect(chat(page)).toHaveText('Chat with us');
  await expect(page.getByText('Privacy choices')).toHaveCount(0);
});
