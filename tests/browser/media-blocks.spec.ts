import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examples as priceLists } from '../../src/blocks/price-list/examples.ts';
import { buildSite, serve } from '../support/command-line.ts';
import { makeSite, page as pageOf, repository } from '../support/folders.ts';
import { drawing, flatPicture } from '../support/pictures.ts';
import { violationsOf } from './axe.ts';
import { expect, open, test as base } from './fixtures.ts';

const picture = (name: string) => ({ src: `/${name}.jpg`, alt: `The ${name}` });
const sampleFile = (name: string) => readFileSync(join(repository, 'gallery/_public/videos', name));
const cards = (count: number) => ({
  type: 'card-grid',
  items: Array.from({ length: count }, () => ({ title: 'A card', image: picture('bar') })),
});

async function files() {
  const photograph = (width: number, height: number) => flatPicture(width, height).jpeg().toBuffer();
  const items = [
    { image: picture('bar'), caption: 'Open late' },
    { image: picture('door') },
    { image: picture('yard'), beforeImage: picture('ruin') },
  ];
  return {
    'index.json': pageOf([{ type: 'gallery', heading: 'Rooms', items }]),
    'film.json': pageOf([
      { type: 'video', title: 'Our street', src: '/street.webm', captions: '/street.vtt' },
      { type: 'video', title: 'A tour', src: 'https://youtu.be/aB3_-cD4eF5?t=9', poster: picture('bar') },
    ]),
    'menu.json': pageOf([priceLists['menu'], priceLists['awkward']]),
    'book.json': pageOf([{ type: 'embed', title: 'free tables', src: 'https://book.test/', height: 720 }]),
    'cards.json': pageOf([cards(1), cards(5)]),
    '_public/bar.jpg': await photograph(900, 600),
    '_public/door.jpg': await photograph(600, 900),
    '_public/yard.jpg': await photograph(800, 600),
    '_public/ruin.jpg': await photograph(500, 700),
    '_public/images/shop-front.svg': drawing('red'),
    '_public/street.webm': sampleFile('street.webm'),
    '_public/street.vtt': sampleFile('street.vtt'),
  };
}

const test = base.extend<object, { site: string }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const { origin, stop } = await serve(['preview', '--out', buildSite(makeSite(await files()))]);
      await provide(origin);
      await stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, provide) => provide(site),
});

test('the lightbox turns by keyboard, and Escape gives the focus back', async ({ page, consoleProblems }) => {
  await open(page, '/');
  const [door, box] = [page.getByRole('link', { name: 'The door' }), page.getByRole('dialog', { name: 'Pictures' })];
  await door.press('Enter');
  await expect(box.getByRole('img', { name: 'The door' })).toBeInViewport({ ratio: 1 });
  expect(await violationsOf(page)).toEqual([]);
  await page.keyboard.press('ArrowRight');
  await expect(box).toContainText(/3 of 4.*Before/);
  await page.keyboard.press('End');
  await box.getByRole('button', { name: 'Next' }).click();
  await expect(box).toContainText(/1 of 4.*Open late/);
  await expect(box.getByRole('img', { name: 'The bar' })).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(box).toBeHidden();
  await expect(door).toBeFocused();
  await page.goBack();
  expect([page.url(), consoleProblems]).toEqual(['about:blank', []]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test('the lightbox turns by a swipe, and Back closes it where the page was', async ({ page }) => {
    await open(page, '/');
    await page.getByRole('link', { name: 'Before The ruin' }).tap();
    const box = page.getByRole('dialog');
    await expect(box).toContainText('3 of 4');
    const before = await page.evaluate(() => scrollY);
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 290, y: 300 }] });
    for (const x of [250, 190, 120, 40])
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: 300 }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(box).toContainText(/4 of 4.*After/);
    await page.goBack();
    await expect(box).toBeHidden();
    await expect(page.getByRole('heading', { name: 'Rooms' })).toBeVisible();
    expect(await page.evaluate(() => scrollY)).toBe(before);
  });

  test('every price of a menu is on the screen, and search leads to a dish', async ({ page }) => {
    await open(page, '/menu');
    const edges = await page
      .locator('main b')
      .evaluateAll((prices) => prices.map((price) => price.getBoundingClientRect().right));
    expect([edges.length, edges.filter((right) => right > 320)]).toEqual([25, []]);
    await page.getByRole('button', { name: 'Search' }).tap();
    await page.keyboard.type('cider');
    await page.getByRole('dialog').getByText('Pressed cider').tap();
    await expect(page.getByRole('main').getByText('Pressed cider')).toBeInViewport();
  });

  test('a booking page has the height that it was given', async ({ page }) => {
    await open(page, '/book');
    await page.getByRole('link', { name: 'Show free tables' }).tap();
    expect(await page.getByTitle('free tables').boundingBox()).toMatchObject({ width: 280, height: 720 });
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a picture is a link to its large copy', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'The bar' }).click();
    await expect(page).toHaveURL(/bar-\w+-900\.webp$/);
  });
});

test('a file plays with its captions, and a hosted video loads nothing before a click', async ({
  page,
  consoleProblems,
}) => {
  const outside: string[] = [];
  page.on(
    'request',
    (request) =>
      request.url().includes('127.0.0.1') || request.url().startsWith('data:') || outside.push(request.url()),
  );
  await open(page, '/film');
  const film = page.getByLabel('Our street');
  await film.evaluate((video: HTMLVideoElement) => (video.currentTime = 2));
  const state = () =>
    film.evaluate(({ currentTime, seeking, textTracks }: HTMLVideoElement) => [
      currentTime,
      seeking,
      textTracks[0].cues?.length,
    ]);
  await expect.poll(state).toEqual([2, false, 1]);
  expect(outside).toEqual([]);

  await page.getByRole('link', { name: 'Play: A tour' }).press('Enter');
  await expect(page.getByTitle('A tour')).toBeFocused();
  await expect
    .poll(() => outside)
    .toEqual(['https://www.youtube-nocookie.com/embed/aB3_-cD4eF5?autoplay=1&rel=0&start=9']);
  expect(consoleProblems).toEqual([]);
});

test('a lone card fills its row, and a short last row keeps the width of the others', async ({ page }) => {
  await page.setViewportSize({ width: 1360, height: 800 });
  await page.goto('/cards');
  const widths = await page
    .locator('main li')
    .evaluateAll((items) => items.map((item) => Math.round(item.getBoundingClientRect().width)));
  expect(widths).toEqual([1200, 384, 384, 384, 384, 384]);
});
