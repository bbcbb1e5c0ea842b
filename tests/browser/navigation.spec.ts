import type { Page } from '@playwright/test';
import { minimalSettings, page as pageOf } from '../support/folders.ts';
import { expect, holdBack, menuLink, open, stopClock, test, untilLive, watchPageLoads } from './fixtures.ts';
import { contactForm, expectKept, fill } from './forms.ts';

const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));
const canonical = (page: Page) => page.locator('link[rel=canonical]');

function watchFetches(page: Page, path: string) {
  const fetches: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'fetch' && request.url().endsWith(path) && fetches.push(path),
  );
  return fetches;
}

/** Follows a link as a page's own text might hold it. */
async function follow(page: Page, href: string) {
  await page.evaluate((address) => {
    const link = Object.assign(document.createElement('a'), { href: address });
    document.body.append(link);
    link.click();
    link.remove();
  }, href);
  await expect(page).toHaveURL(href);
  await untilLive(page);
}

test('every spelling of an address gives the page and one canonical address', async ({ page, consoleProblems }) => {
  for (const [typed, route] of Object.entries({
    '/contact/': '/contact',
    '/contact.html?a=1#map': '/contact?a=1#map',
    '/index.html': '/',
  })) {
    await open(page, typed);
    await expect(page).toHaveURL(route);
    await expect(canonical(page)).toHaveAttribute('href', `https://www.example.com${route.split('?')[0]}`);
  }
  await expect(page.locator('meta[name=format-detection]')).toHaveAttribute('content', /telephone=no/);
  expect(consoleProblems).toEqual([]);
});

test('an unknown address shows the not-found page, logs its path, and leads on', async ({ page, consoleProblems }) => {
  await open(page, '/no/such-page');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Page Not Found');
  expect(consoleProblems.filter((text) => !text.startsWith('Failed to load resource'))).toEqual([
    '404: no page at /no/such-page',
  ]);
  await menuLink(page, 'Contact').click();
  await expect(page).toHaveTitle(/^Contact us/);
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Page Not Found');
});

test('a link to an answer opens it clear of the sticky bar, directly or from another page', async ({ page }) => {
  const expectShown = async (id: string) => {
    await expect(page.locator('details[open]')).toHaveId(id);
    const [bar, answer] = [await page.getByRole('banner').boundingBox(), await page.locator(`#${id}`).boundingBox()];
    expect(bar?.y).toBe(0);
    expect(answer?.y).toBeGreaterThanOrEqual(bar?.height ?? Infinity);
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
  };
  await open(page, '/resources/faq#faq3');
  await expectShown('faq3');
  await page.setViewportSize({ width: 390, height: 800 });
  await follow(page, '/locations/orange-city#faq-2');
  await expectShown('faq-2');
  await page.evaluate(() => (location.hash = '#faq-4'));
  await expectShown('faq-4');
  await page.evaluate(() => history.go(-2));
  await expect(page.locator('details[open]')).toHaveId('faq3');
});

test('a late script and an anchor do not take a visitor out of a field', async ({ page }) => {
  const release = await holdBack(page, '**/*.js');
  await page.goto('/contact#message', { waitUntil: 'commit' });
  await page.getByLabel('Message').fill('Half a sen');
  release();
  await untilLive(page);
  await expect(page.getByLabel('Message')).toBeFocused();
  await page.keyboard.type('tence.');
  await expect(page.getByLabel('Message')).toHaveValue('Half a sentence.');
});

test('a link moves focus and announces the page; Back returns to the earlier position', async ({ page }) => {
  await open(page, '/');
  await page.evaluate(() => scrollTo(0, 2500));
  await menuLink(page, 'Services').dispatchEvent('click');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveURL('/services');
  await expect(page.locator('[aria-live=assertive]')).toHaveText(await page.title());
  await expect(menuLink(page, 'Services')).toHaveAttribute('aria-current', 'page');
  expect(await scrolled(page)).toBe(0);
  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(2500);

  await page.goto('/_inbox');
  await page.goBack();
  await untilLive(page);
  await expect.poll(() => scrolled(page)).toBe(2500);
});

test('from one city to the next, the carousel and the accordion start afresh', async ({ page }) => {
  await open(page, '/locations/orange-city');
  await page.getByRole('button', { name: 'Next' }).click();
  await page.getByText('Do you have a shop in Orange City?').click();
  for (const route of ['/locations/deland', '/locations/deltona', '/locations/orange-city']) {
    await follow(page, route);
    await expect(page.locator('details[open]')).toHaveCount(0);
    await expect(canonical(page)).toHaveAttribute('href', `https://www.example.com${route}`);
    await page.getByRole('main').locator('summary').first().click();
  }
  await expect(page.getByText('1 of 4')).toBeVisible();
});

test('a tab left open across a deploy loads the target in full, once, and keeps typed text', async ({ page }) => {
  await open(page, '/contact');
  await fill(page, contactForm);
  await page.route(/\/(services|contact)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/(data-stamp="|"stamp":")\w+/g, '$1newer') });
  });
  const loads = watchPageLoads(page);
  await menuLink(page, 'Services').click();
  await expect(page.locator('html')).toHaveAttribute('data-stamp', 'newer');
  await untilLive(page);
  await menuLink(page, 'Contact').click();
  await expectKept(page, contactForm);
  expect(loads).toEqual(['/services']);
});

test('a page whose chunk is gone, or whose fetch fails, is loaded in full at once', async ({ page }) => {
  await open(page, '/privacy-policy');
  const loads = watchPageLoads(page);
  await page.route('**/live-view-*.js', (route) => route.fulfill({ status: 404 }));
  await menuLink(page, 'Contact').click();
  await expect(page).toHaveURL('/contact');
  await untilLive(page);

  await page.route('**/services', (route) =>
    route.request().isNavigationRequest() ? route.fallback() : route.abort(),
  );
  await menuLink(page, 'Services').click();
  await expect(page).toHaveURL('/services');
  expect(loads).toEqual(['/contact', '/services']);
});

test('the later of two clicks wins, however slow the first page is', async ({ page }) => {
  await open(page, '/privacy-policy');
  const release = await holdBack(page, '**/services');
  await menuLink(page, 'Services').click();
  await menuLink(page, 'Resources').click();
  await expect(page).toHaveURL('/resources');
  const answered = page.waitForEvent('requestfinished', (request) => request.url().endsWith('/services'));
  release();
  await answered;
  await menuLink(page, 'Contact').click();
  await expect(page).toHaveURL('/contact');
  await page.goBack();
  await expect(page).toHaveURL('/resources');
});

test('a page is fetched on intent, and kept for five minutes', async ({ page }) => {
  await page.clock.install();
  await open(page, '/privacy-policy');
  await stopClock(page);
  const fetches = watchFetches(page, '/services');
  await menuLink(page, 'Services').hover();
  await page.clock.runFor(60);
  await expect.poll(() => fetches).toHaveLength(1);
  await follow(page, '/services');
  await follow(page, '/terms-of-service');
  await page.clock.fastForward(299_000);
  await follow(page, '/services');
  expect(fetches).toHaveLength(1);
  await follow(page, '/terms-of-service');
  await page.clock.fastForward(1000);
  await follow(page, '/services');
  expect(fetches).toHaveLength(2);
});

test('a failed prefetch is tried again after 1, 2 and 4 seconds, and no more', async ({ page }) => {
  await page.clock.install();
  await open(page, '/privacy-policy');
  await stopClock(page);
  // Failing inside the page leaves no network time between a failure and its timer.
  const times = await page.evaluateHandle(() => {
    const calls: number[] = [];
    window.fetch = async () => {
      calls.push(Date.now());
      return new Response('', { status: 503 });
    };
    return calls;
  });
  await menuLink(page, 'Services').focus();
  await page.clock.runFor(60_000);
  expect(await times.evaluate((calls) => calls.map((time) => time - (calls[0] ?? 0)))).toEqual([0, 1000, 3000, 7000]);
});

test('under a base path, links, pictures, paging and forms stay inside it', async ({
  page,
  preview,
  consoleProblems,
}) => {
  const post = (title: string) => pageOf([{ type: 'hero', heading: title }], { title, tags: ['post'] });
  const origin = await preview(
    {
      '_site.json': { ...minimalSettings, logo: '/logo.svg', menu: [{ label: 'Posts', href: '/posts' }] },
      '_public/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>',
      'index.json': pageOf([{ type: 'contact-form', variant: 'newsletter', heading: 'Join' }]),
      'posts.json': pageOf([{ type: 'page-list', heading: 'Posts', pages: { tags: ['post'], pageSize: 2 } }], {
        title: 'Posts',
      }),
      ...Object.fromEntries(
        ['Ash', 'Birch', 'Cedar'].map((title) => [`posts/${title.toLowerCase()}.json`, post(title)]),
      ),
    },
    ['--base', '/shop/'],
  );
  await open(page, `${origin}/shop/index.html`);
  await expect(page).toHaveURL(`${origin}/shop/`);
  const loads = watchPageLoads(page);
  const titles = page.getByRole('main').getByRole('heading', { level: 2 });
  await menuLink(page, 'Posts').click();
  await expect(titles).toHaveText(['Ash', 'Birch']);
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page).toHaveURL(`${origin}/shop/posts/page/2`);
  await expect(titles).toHaveText(['Cedar']);
  await expect(page.getByRole('link', { name: 'Page 2' })).toHaveAttribute('aria-current', 'page');
  await page.getByRole('link', { name: 'Previous' }).click();
  await expect(page).toHaveURL(`${origin}/shop/posts`);

  await page.getByRole('banner').getByRole('link', { name: 'Corner Shop' }).click();
  await page.getByLabel('Email').fill('visitor@example.com');
  await page.getByRole('button', { name: 'Subscribe' }).click();
  await expect(page.getByText('Signed Up')).toBeVisible();
  expect(loads).toEqual([]);
  expect(consoleProblems).toEqual([]);
});
