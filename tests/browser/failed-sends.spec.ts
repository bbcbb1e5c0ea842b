import type { Page, Route } from '@playwright/test';
import { expect, holdBack, menuLink, notices, open, test, untilLive } from './fixtures.ts';
import {
  accept,
  addressOf,
  allForms,
  contactForm,
  expectEmailOffered,
  expectEmptied,
  expectKept,
  failureNotice,
  field,
  fill,
  formOn,
  hang,
  mailService,
  sendButton,
  sentNotice,
  successNotice,
  unknownNotice,
} from './forms.ts';

type Answer = (route: Route) => Promise<void> | void;

const answerOf =
  (status: number): Answer =>
  (route) =>
    route.fulfill({ status, body: 'OK' });
const refusals = [400, 429, 500].map(answerOf);
const silences: Answer[] = [answerOf(504), (route) => route.abort('connectionreset'), hang];

const mayStillArrive = (page: Page) => formOn(page).getByText('Your message may still arrive');

async function reload(page: Page) {
  await page.reload();
  await untilLive(page);
}

for (const form of allForms) {
  test(`${form.route} keeps the text through every failure and a reload, and a retry goes out`, async ({
    page,
    preview,
    consoleProblems,
  }) => {
    const service = await mailService(page);
    await page.clock.install();
    await open(page, await addressOf(form, preview));
    await fill(page, form);

    for (const [earlier, failure] of [...refusals, ...silences].entries()) {
      service.answer = failure;
      await sendButton(page).click();
      await expect.poll(() => service.requests.length).toBe(earlier + 1);
      if (failure === hang) await page.clock.fastForward(15_000);
      await expect(notices(page)).toHaveText(silences.includes(failure) ? unknownNotice : failureNotice);
      await expectKept(page, form);
      await expectEmailOffered(page, form);
      await page.clock.fastForward(5000);
      await expect(notices(page)).toBeEmpty();
    }
    await expect(mayStillArrive(page)).toBeVisible();
    expect(consoleProblems.filter((text) => text.startsWith('The message '))).toHaveLength(6);
    await page.clock.fastForward(600_000);

    await reload(page);
    await expectKept(page, form);
    expect(service.requests).toHaveLength(6);
    service.answer = accept;
    await sendButton(page).click();
    await expect(notices(page)).toHaveText(successNotice(form));
    expect(service.parameters()).toEqual(Array(7).fill(service.parameters()[0]));

    await reload(page);
    await expectEmptied(page, form);
    await expect(mayStillArrive(page)).toBeHidden();
  });

  test(`${form.route} sends what was typed before the script came, once, with storage blocked`, async ({
    page,
    preview,
    consoleProblems,
  }) => {
    await page.addInitScript(blockStorage);
    const service = await mailService(page);
    service.answer = hang;
    const release = await holdBack(page, '**/*.js');
    await page.goto(await addressOf(form, preview), { waitUntil: 'commit' });
    await fill(page, form);
    await field(page, 'Name').press('Enter');
    release();
    await untilLive(page);
    await expectKept(page, form);
    await expect(field(page, 'Name')).toBeFocused();

    const label = await sendButton(page).innerText();
    await sendButton(page).dblclick();
    await expect(sendButton(page)).toHaveText('Sending...');
    await expect(sendButton(page)).toBeDisabled();
    await formOn(page).evaluate((element: HTMLFormElement) => element.requestSubmit());
    await expect.poll(() => service.requests.length).toBeGreaterThan(0);
    await expect(notices(page)).toBeEmpty();

    await accept(service.requests[0] as Route);
    await expect(notices(page)).toHaveText(successNotice(form));
    await expect(sendButton(page)).toHaveText(label);
    await expect(sendButton(page)).toBeEnabled();
    expect(service.parameters()).toMatchObject([{ from_name: 'A Visitor', from_email: 'visitor@example.com' }]);
    expect(consoleProblems).toEqual([]);
  });
}

function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, {
      configurable: true,
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  }
}

test('with storage blocked, a draft survives links in the app, and a reload asks first', async ({ page }) => {
  await page.addInitScript(blockStorage);
  await open(page, '/contact');
  await fill(page, contactForm);
  await menuLink(page, 'Services').click();
  await expect(page).toHaveURL('/services');
  await menuLink(page, 'Contact').click();
  await expectKept(page, contactForm);

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await expectKept(page, contactForm);
});

test('a send is said to have failed only when it cannot have arrived', async ({ page, context }) => {
  const notSent = formOn(page).getByText('was not sent');
  const service = await mailService(page);
  await open(page, '/contact');
  await fill(page, contactForm);

  service.answer = (route) => route.abort('connectionreset');
  await sendButton(page).click();
  await expect(mayStillArrive(page)).toBeVisible();
  await expect(notSent).toBeHidden();

  await context.setOffline(true);
  await sendButton(page).click();
  await expect(notSent).toBeVisible();
  await expect(mayStillArrive(page)).toBeHidden();
});

test('a draft belongs to its own tab', async ({ page, context }) => {
  await open(page, '/contact');
  await fill(page, contactForm);
  const other = await context.newPage();
  await open(other, '/contact');
  await expectEmptied(other, contactForm);
});

test.describe('while a send is under way', () => {
  async function startSending(page: Page) {
    const service = await mailService(page);
    service.answer = hang;
    await page.clock.install();
    await open(page, '/contact');
    await fill(page, contactForm);
    await sendButton(page).click();
    await expect.poll(() => service.requests.length).toBe(1);
    return service.requests as [Route, Route];
  }

  test('leaving and coming back cannot send it again', async ({ page }) => {
    const requests = await startSending(page);
    await menuLink(page, 'Resources').click();
    await expect(formOn(page)).toBeHidden();
    await page.goBack();
    await expect(sendButton(page)).toBeDisabled();
    await page.goForward();
    await expect(formOn(page)).toBeHidden();
    await accept(requests[0]);
    await expect(notices(page)).toHaveText(sentNotice);
    await page.goBack();
    await expectEmptied(page, contactForm);
    expect(requests).toHaveLength(1);
  });

  test('more typing is kept when it succeeds', async ({ page }) => {
    const requests = await startSending(page);
    await field(page, 'Message').fill('One more thing.');
    await accept(requests[0]);
    await expect(notices(page)).toHaveText(sentNotice);
    await expect(field(page, 'Message')).toHaveValue('One more thing.');
  });

  test('a reload keeps the text, and warns that it may have arrived', async ({ page }) => {
    const requests = await startSending(page);
    await reload(page);
    await expectKept(page, contactForm);
    await expect(mayStillArrive(page)).toBeVisible();
    expect(requests).toHaveLength(1);
  });

  test('an answer after 20 s brings one notice that the outcome is unknown, and then the outcome', async ({ page }) => {
    const requests = await startSending(page);
    await page.clock.fastForward(15_000);
    await expect(notices(page)).toHaveText(unknownNotice);
    await expect(page.getByText(/try again|was not sent/)).toBeHidden();
    await page.clock.fastForward(5000);
    await accept(requests[0]);
    await expect(notices(page)).toHaveText(sentNotice);
    await expect(mayStillArrive(page)).toBeHidden();
    await expectEmptied(page, contactForm);
    expect(requests).toHaveLength(1);
  });

  test('a success after the timeout is reported, and a failed retry does not contradict it', async ({
    page,
    consoleProblems,
  }) => {
    const requests = await startSending(page);
    await page.clock.fastForward(15_000);
    await sendButton(page).click();
    await expect.poll(() => requests.length).toBe(2);
    await accept(requests[0]);
    await expect(notices(page)).toHaveText(sentNotice);
    await requests[1].fulfill({ status: 429 });
    await expect.poll(() => consoleProblems.filter((text) => text.includes('was not sent'))).toHaveLength(1);
    await expectEmptied(page, contactForm);
    await expect(notices(page)).not.toContainText('Error');
    await expect(formOn(page).getByText('was not sent')).toBeHidden();
  });
});
