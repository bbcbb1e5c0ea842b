import type { Page } from '@playwright/test';
import { expect, holdBack, menuLink, notices, open, test, untilLive, watchPageLoads } from './fixtures.ts';
import {
  contactForm,
  expectEmailOffered,
  expectKept,
  field,
  fill,
  formOn,
  mailService,
  sendButton,
  sentNotice,
  successNotice,
  shopForms,
  addressOf,
  allForms,
} from './forms.ts';

/** Changes the text of a page as it is served. */
function tamper(page: Page, route: string, change: (html: string) => string) {
  return page.route(
    (url) => url.pathname === new URL(route, url).pathname,
    async (request) => {
      const response = await request.fetch();
      await request.fulfill({ response, body: change(await response.text()) });
    },
  );
}

const lose = (page: Page, pattern: string) => page.route(pattern, (route) => route.fulfill({ status: 404 }));
const loadFailure = (page: Page) => formOn(page).getByText('This form could not be loaded.');
const phoneLink = (page: Page) => page.getByRole('banner').getByRole('link', { name: '(386) 555-0100' });

// Data of the wrong shape makes a view throw, whichever chunk it is in.
const faults: Record<string, (page: Page, route: string) => Promise<unknown>> = {
  'its chunk is missing': (page) => lose(page, '**/live-view-*.js'),
  'the app is missing': (page) => lose(page, '**/hydrate-*.js'),
  'its block throws': (page, route) =>
    tamper(page, route, (html) => html.replace('"draftKey":', '"menus":1,"fields":1,$&')),
  'the app throws': (page, route) => tamper(page, route, (html) => html.replace('"menu":', '"menu":1,"was":')),
};

for (const form of allForms) {
  test(`the form on ${form.route} is no dead end when its script fails`, async ({ page, preview }) => {
    const address = await addressOf(form, preview);
    let isTyped = false;
    for (const [name, inject] of Object.entries(faults)) {
      await test.step(name, async () => {
        const service = await mailService(page);
        await inject(page, address);
        await page.goto(address);
        await expect(loadFailure(page)).toBeVisible();
        if (!isTyped) await fill(page, form);
        isTyped = true;
        await expectKept(page, form);
        await expectEmailOffered(page, form);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await expect(phoneLink(page)).toHaveAttribute('href', /^tel:/);
        expect(service.requests).toEqual([]);
        await page.unrouteAll();
      });
    }

    const service = await mailService(page);
    await open(page, address);
    await expect(loadFailure(page)).toBeHidden();
    await sendButton(page).click();
    await expect(notices(page)).toHaveText(successNotice(form));
    expect(service.requests).toHaveLength(1);
  });
}

test('a form offers an email while the app is slow to come, and works once it has', async ({
  page,
  consoleProblems,
}) => {
  await page.clock.install();
  const release = await holdBack(page, '**/hydrate-*.js');
  const requested = page.waitForRequest('**/hydrate-*.js');
  await page.goto('/contact', { waitUntil: 'commit' });
  await requested;
  await fill(page, contactForm);
  await page.clock.fastForward(10_000);
  await expectEmailOffered(page, contactForm);
  release();
  await untilLive(page);
  await expect(loadFailure(page)).toBeHidden();
  await sendButton(page).click();
  await expect(notices(page)).toHaveText(sentNotice);
  expect(consoleProblems).toEqual([]);
});

test("a block's chunk that never answers does not hold up the app", async ({ page }) => {
  await page.clock.install();
  await holdBack(page, '**/live-view-*.js');
  const requested = page.waitForRequest('**/live-view-*.js');
  await page.goto('/contact', { waitUntil: 'commit' });
  await requested;
  await page.clock.fastForward(8000);
  await untilLive(page);
  await expect(loadFailure(page)).toBeVisible();
});

test('a fault in one block leaves it readable, and the rest of the page live', async ({ page }) => {
  await tamper(page, '/', (html) =>
    html
      .replace('"spinnerMilliseconds":', '"items":null,$&')
      .replace(/("spinnerMilliseconds":.*?)"items":/, '$1"was":'),
  );
  await open(page, '/');
  const reviews = page.locator('#reviews');
  await expect(reviews).toHaveAttribute('data-plain');
  await expect(reviews.getByRole('blockquote').first()).toBeVisible();
  await expect(sendButton(page)).toBeEnabled();
  const loads = watchPageLoads(page);
  await menuLink(page, 'Contact').click();
  await expect(page).toHaveTitle(/^Contact us/);
  expect(loads).toEqual([]);
});

test('blocks without their script hide the controls that would do nothing', async ({ page }) => {
  await lose(page, '**/live-view-*.js');
  await open(page, '/locations/orange-city#faq-0');
  await expect(page.getByRole('link', { name: 'Share on X' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Copy link' })).toBeHidden();
  const overhang = await page
    .getByRole('blockquote')
    .last()
    .evaluate((quote) => quote.getBoundingClientRect().right - innerWidth);
  expect(overhang).toBeLessThan(0);
});

test('a fault in the running app leaves the plain site, with the text and the caret in place', async ({ page }) => {
  await page.clock.install();
  await open(page, '/contact');
  await fill(page, contactForm);
  await page.evaluate(() => {
    Date.prototype.getFullYear = () => {
      throw new Error('A fault in the footer.');
    };
  });
  await page.clock.fastForward(30_000);
  await expect(loadFailure(page)).toBeVisible();
  await expectKept(page, contactForm);
  await expect(field(page, 'Message')).toBeFocused();
  await expect(page).toHaveTitle(/^Contact us/);

  const loads = watchPageLoads(page);
  await menuLink(page, 'Services').click();
  await expect(page).toHaveURL('/services');
  expect(loads).toEqual(['/services']);
});

test('a page that makes the app throw is loaded in full, once', async ({ page }) => {
  await open(page, '/contact');
  await tamper(page, '/services', (html) => html.replace('"head":', '"head":null,"was":'));
  const loads = watchPageLoads(page);
  await menuLink(page, 'Services').click();
  await expect(page.locator('[data-plain]').getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page).toHaveURL('/services');
  await expect(page).toHaveTitle(/services/i);
  expect(loads).toEqual(['/services']);
});

/** What a translator and a password manager do: text is wrapped in new elements, and fields get neighbours. */
function meddle() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts.filter(({ parentElement }) => !parentElement?.closest('script, noscript, textarea, option')))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  for (const input of document.querySelectorAll('input, textarea')) {
    input.setAttribute('data-extension', 'seen');
    input.before(document.createElement('extension-button'));
  }
}

for (const form of shopForms) {
  test(`${form.route} works when an extension changes the page, before and after the app starts`, async ({ page }) => {
    const service = await mailService(page);
    const release = await holdBack(page, '**/hydrate-*.js');
    await page.goto(form.route, { waitUntil: 'domcontentloaded' });
    await fill(page, form);
    await field(page, 'Name').press('Home');
    await page.evaluate(meddle);
    release();
    await untilLive(page);
    await expectKept(page, form);
    await page.keyboard.type('Dr ');
    await expect(field(page, 'Name')).toHaveValue('Dr A Visitor');

    await page.evaluate(meddle);
    const loads = watchPageLoads(page);
    await sendButton(page).click();
    await expect(notices(page)).toHaveText(successNotice(form));
    expect(service.parameters()).toMatchObject([{ from_name: 'Dr A Visitor' }]);
    await page.evaluate(meddle);
    await menuLink(page, 'Services').click();
    await expect(page).toHaveTitle(/services/i);
    await expect(page).toHaveURL('/services');
    expect(loads).toEqual([]);
  });
}

test('a linked answer stays open when an extension makes the app draw the page afresh', async ({ page }) => {
  const release = await holdBack(page, '**/hydrate-*.js');
  await page.goto('/resources/faq#faq3', { waitUntil: 'domcontentloaded' });
  await page.evaluate(meddle);
  release();
  await untilLive(page);
  await expect(page.locator('details[open]')).toHaveId('faq3');
  await expect(page.locator('#faq3')).toBeInViewport();
});

test('a link still leads on when a blocker has removed a part of the page', async ({ page }) => {
  await open(page, '/contact');
  await page.locator('#map').evaluate((section) => section.remove());
  await menuLink(page, 'Blog').click();
  await expect(page.getByRole('heading', { name: 'Latest articles' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Subscribe' })).toBeEnabled();
});
