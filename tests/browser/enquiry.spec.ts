import type { Page } from '@playwright/test';
import { buildSite } from '../support/command-line.ts';
import { makeSite, minimalSettings, page as pageOf } from '../support/folders.ts';
import { expect, menuLink, notices, open, test } from './fixtures.ts';
import {
  contactForm,
  expectEmailOffered,
  expectEmptied,
  expectKept,
  failureNotice,
  field,
  fill,
  formOn,
  homeForm,
  mailService,
  newsletterForm,
  quoteForm,
  sendButton,
  sentNotice,
  successNotice,
} from './forms.ts';

async function fillContactForm(page: Page, message: string) {
  await open(page, '/contact');
  await page.getByLabel('Name').fill('A Visitor');
  await page.getByLabel('Email').fill('visitor@example.com');
  await page.getByLabel('Service').selectOption({ label: 'Data Recovery' });
  await page.getByLabel('Subject').fill('A clicking drive');
  await page.getByLabel('Message').fill(message);
}

test('a message from /contact arrives in the inbox with the specified parameters', async ({ page, request }) => {
  const message = 'It clicks <b>twice</b> & stops.';
  await fillContactForm(page, message);
  await page.getByRole('button', { name: 'Send Message' }).click();
  await expect(page.getByText('Message Sent')).toBeVisible();
  await expect(page.getByLabel('Message')).toHaveValue('');

  const [received] = await (await request.get('/_inbox/messages.json')).json();
  expect(Object.keys(received)).toEqual(
    expect.arrayContaining(['lib_version', 'user_id', 'service_id', 'template_id']),
  );
  expect(received.template_params).toEqual({
    from_name: 'A Visitor',
    from_email: 'visitor@example.com',
    phone: '',
    subject: 'A clicking drive',
    service: 'data_recovery',
    message,
    to_email: 'hello@example.com',
  });
  await page.goto('/_inbox');
  await expect(page.getByText(message)).toBeVisible();
});

const sender = { from_name: 'A Visitor', from_email: 'visitor@example.com', to_email: 'hello@example.com' };

const variants = [
  {
    form: contactForm,
    required: ['Name', 'Email', 'Subject', 'Message'],
    choices: {},
    sent: { phone: '', subject: 'A drive', service: '', message: 'It clicks & stops.' },
  },
  {
    form: homeForm,
    required: ['Name', 'Email', 'Phone (Required)', 'Message'],
    choices: { Service: 'Gaming PC' },
    sent: {
      phone: '202 555 0143',
      subject: 'Quick Contact Form Submission',
      service: 'gaming_pc',
      message: 'It will not start.',
    },
  },
  {
    form: quoteForm,
    required: ['Name', 'Email'],
    choices: { 'Budget Range': '1500-2000', 'Primary Use': 'flight-sim' },
    sent: {
      phone: '',
      subject: 'Custom PC Quote Request',
      service: '',
      message: 'Budget Range: $1,500 to $2,000\nPrimary Use: Flight Simulator\n\nQuiet, 100% + black',
    },
  },
  {
    form: newsletterForm,
    required: ['Email'],
    choices: {},
    sent: { phone: '', subject: 'Newsletter Sign-up', service: '', message: 'Newsletter Sign-up' },
  },
];

for (const { form, required, choices, sent } of variants) {
  test(`${form.route} refuses what breaks its rules, then sends its parameters`, async ({ page, consoleProblems }) => {
    const service = await mailService(page);
    await open(page, form.route);
    const refused = () =>
      formOn(page)
        .locator(':invalid')
        .evaluateAll((fields: HTMLInputElement[]) => fields.map(({ labels }) => labels?.[0]?.textContent));
    await sendButton(page).click();
    expect(await refused()).toEqual(required);

    await fill(page, form);
    await field(page, 'Email').fill('visitor.example.com');
    await sendButton(page).click();
    expect(await refused()).toEqual(['Email']);

    for (const label of required) await field(page, label).fill(label === 'Email' ? sender.from_email : '   ');
    for (const label of required.filter((name) => name !== 'Email')) {
      await sendButton(page).click();
      await expect(field(page, label)).toBeFocused();
      await expect(field(page, label)).toHaveJSProperty(
        'validationMessage',
        'Please fill in this field; spaces alone are not enough.',
      );
      await field(page, label).fill('202 555 0143');
    }

    // The limit is in bytes: this is 17,000 characters, and 51,000 bytes.
    await field(page, 'Name').fill('€'.repeat(17_000));
    await sendButton(page).click();
    await expect(formOn(page).getByRole('alert')).toContainText('This is too long to send.');
    expect(service.requests).toEqual([]);

    await fill(page, form);
    for (const [label, choice] of Object.entries<string>(choices)) await field(page, label).selectOption(choice);
    await sendButton(page).click();
    await expect(notices(page)).toHaveText(successNotice(form));
    expect(service.parameters()).toEqual([{ ...sender, ...sent }]);
    await expectEmptied(page, form);
    for (const label of Object.keys(choices)) await expect(field(page, label)).toHaveValue('');
    await expect(formOn(page).getByRole('alert')).toBeHidden();
    expect(consoleProblems).toEqual([]);
  });
}

test('an address or a number that nobody could reply to is queried at its field', async ({ page }) => {
  const service = await mailService(page);
  await open(page, '/');
  for (const [label, typed, reason] of [
    ['Email', 'ann@mail', /check this address/],
    ['Phone', 'no', /check this number/],
  ] as const) {
    await fill(page, homeForm);
    await field(page, label).fill(typed);
    await sendButton(page).click();
    await expect(field(page, label)).toBeFocused();
    expect(await field(page, label).evaluate((input: HTMLInputElement) => input.validationMessage)).toMatch(reason);
  }
  expect(service.requests).toEqual([]);
  await fill(page, homeForm);
  await sendButton(page).click();
  await expect(notices(page)).toHaveText(sentNotice);
});

test.describe("a button's topic", () => {
  const note = (page: Page) => formOn(page).getByText('About:');

  test('"Quote the Ultimate" arrives with the package, the page and the labels chosen', async ({ page, baseURL }) => {
    const service = await mailService(page);
    await open(page, '/services/gaming-pcs');
    await page.getByRole('link', { name: 'Quote the Ultimate' }).click();
    await expect(note(page)).toHaveText('About: Ultimate');
    await page.reload();
    await expect(note(page)).toHaveText('About: Ultimate');
    await fill(page, quoteForm);
    await field(page, 'Budget Range').selectOption('2500-plus');
    await sendButton(page).click();
    await expect(notices(page)).toHaveText(sentNotice);
    const message = [
      'About: Ultimate',
      `Page: Gaming PCs built in DeLand | DeLand Computer Shop (${baseURL}/services/gaming-pcs)`,
      'Budget Range: $2,500 or more',
      '',
      'Quiet, 100% + black',
    ].join('\n');
    expect(service.parameters()).toEqual([
      { ...sender, phone: '', subject: 'Custom PC Quote Request', service: '', message },
    ]);
    await expect(note(page)).toBeHidden();
  });

  test('is dropped by another way to the form', async ({ page }) => {
    await open(page, '/services/web-hosting');
    await page.getByRole('link', { name: 'Ask about Premium' }).click();
    await expect(note(page)).toHaveText('About: Premium');
    await page.goBack();
    await expect(formOn(page)).toBeHidden();
    await menuLink(page, 'Contact').click();
    await expect(sendButton(page)).toBeEnabled();
    await expect(note(page)).toBeHidden();
  });

  test('reaches a form on its own page as typed, and can be removed', async ({ page, start }) => {
    const topics = ['<b>Tandem</b> & "more"', 'Trike'];
    const actions = topics.map((topic, index) => ({ label: `Ask ${index}`, href: '#write', topic }));
    const blocks = [
      { type: 'hero', heading: 'Bikes', actions },
      { type: 'contact-form', id: 'write' },
    ];
    const out = buildSite(makeSite({ '_site.json': settings, 'index.json': pageOf(blocks) }), ['--base', '/shop/']);
    const service = await mailService(page);
    await open(page, `${await start(['preview', '--out', out])}/shop/`);
    for (const [index, topic] of topics.entries()) {
      await page.getByRole('link', { name: `Ask ${index}` }).click();
      await expect(note(page)).toHaveText(`About: ${topic}`);
    }
    await formOn(page).getByRole('button', { name: 'Remove' }).click();
    await expect(field(page, 'Name')).toBeFocused();
    await fill(page, contactForm);
    await sendButton(page).click();
    await expect(notices(page)).toHaveText(sentNotice);
    expect(service.parameters()).toMatchObject([{ message: contactForm.typed.Message }]);
  });
});

test('/contact has the specified placeholders, and no hidden field for autofill to fill', async ({ page }) => {
  await open(page, '/contact');
  const placeholders = {
    Name: 'Your Name',
    Email: 'you@example.com',
    Phone: '(xxx) xxx-xxxx',
    Subject: 'How can we help you?',
    Message: 'Please provide details about your inquiry...',
  };
  for (const [label, text] of Object.entries(placeholders))
    await expect(field(page, label)).toHaveAttribute('placeholder', text);
  await expect(field(page, 'Service').getByRole('option').first()).toHaveText('Select a service');
  await expect(field(page, 'Message')).toHaveCSS('min-height', '120px');
  await expect(formOn(page).locator('input, select, textarea').filter({ visible: false })).toHaveCount(0);
});

const settings = { ...minimalSettings, email: 'hello@example.com' };
const formPage = pageOf([{ type: 'contact-form', heading: 'Write' }]);
const keys = { serviceId: 'service_a', templateId: 'template_a', publicKey: 'key_a' };

const keySources = [
  {
    name: 'the settings',
    mail: keys,
    env: {},
    origin: 'https://api.emailjs.com',
    ids: ['service_a', 'template_a', 'key_a'],
  },
  {
    name: 'the environment, over the settings',
    mail: { ...keys, origin: 'https://mail.corner.test' },
    env: {
      MAINSTREET_MAIL_SERVICE_ID: 'service_b',
      MAINSTREET_MAIL_TEMPLATE_ID: 'template_b',
      MAINSTREET_MAIL_PUBLIC_KEY: 'key_b',
    },
    origin: 'https://mail.corner.test',
    ids: ['service_b', 'template_b', 'key_b'],
  },
];

for (const { name, mail, env, origin, ids } of keySources) {
  test(`mail keys from ${name} send to the service, not the inbox`, async ({ page, start }) => {
    const service = await mailService(page);
    const out = buildSite(
      makeSite({ '_site.json': { ...settings, mail }, 'index.json': formPage }),
      [],
      env as Record<string, string>,
    );
    await open(page, await start(['preview', '--out', out]));
    await fill(page, contactForm);
    await sendButton(page).click();
    await expect(notices(page)).toHaveText(sentNotice);
    const requests = service.requests.map((route) => route.request());
    expect(requests.map((request) => `${request.method()} ${request.url()}`)).toEqual([
      `POST ${origin}/api/v1.0/email/send`,
    ]);
    expect(requests[0]?.postDataJSON()).toMatchObject({ service_id: ids[0], template_id: ids[1], user_id: ids[2] });
  });
}

test('with no keys and no inbox, as on a real host, a form fails and offers an email', async ({ page }) => {
  const service = await mailService(page);
  await open(page, '/contact');
  await page.locator('meta[name=mainstreet-inbox]').evaluate((tag) => tag.remove());
  await fill(page, contactForm);
  await sendButton(page).click();
  await expect(notices(page)).toHaveText(failureNotice);
  await expectKept(page, contactForm);
  await expectEmailOffered(page, contactForm);
  expect(service.requests).toEqual([]);
});
