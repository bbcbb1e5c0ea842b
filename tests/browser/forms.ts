import type { Page, Route } from '@playwright/test';
import { minimalSettings, page as pageOf, type Files } from '../support/folders.ts';
import { expect } from './fixtures.ts';

export interface ShopForm {
  route: string;
  /** What to type, by label. The last field is the one that tests make awkward. */
  typed: Record<string, string>;
  /** The option to pick from each menu, and the boxes to tick, by label. */
  chosen?: Record<string, string>;
  ticked?: string[];
  /** Its site, where that is not the shop. */
  files?: Files;
}

const sender = { Name: 'A Visitor', Email: 'visitor@example.com' };

export const contactForm = {
  route: '/contact',
  typed: { ...sender, Subject: 'A drive', Message: 'It clicks & stops.' },
};
export const homeForm = { route: '/', typed: { ...sender, Phone: '202 555 0143', Message: 'It will not start.' } };
export const quoteForm = {
  route: '/services/custom-pc-building',
  typed: { Email: sender.Email, 'Additional Requirements': 'Quiet, 100% + black', Name: sender.Name },
};
export const newsletterForm = { route: '/blog', typed: { Email: sender.Email, Name: sender.Name } };
export const shopForms: ShopForm[] = [contactForm, homeForm, quoteForm, newsletterForm];

const everyKind = [
  { label: 'Name', kind: 'text', required: true },
  { label: 'Email', kind: 'email', required: true },
  { label: 'Phone', kind: 'tel' },
  { label: 'Office', kind: 'branch', required: true },
  { name: 'service', label: 'Treatment', kind: 'select', options: ['Check-up', 'Crown'], required: true },
  { name: 'length', label: 'People', kind: 'number', min: 1, max: 6, hint: 'Children count too.' },
  { label: 'Preferred day', kind: 'date', fromToday: true },
  { label: 'Hour', kind: 'time', earliest: '18:00', latest: '01:00' },
  { label: 'First visit?', kind: 'radio', options: ['Never been', 'Been before'], required: true },
  { label: 'Needs', kind: 'checkbox', options: ['Lift', 'Parking', 'Interpreter'] },
  { name: 'reset', label: 'Notes', kind: 'textarea' },
  { label: 'I accept the [privacy policy](/privacy).', kind: 'checkbox', required: true },
];
const booking = { type: 'form', heading: 'Book a visit', fields: everyKind };

export const ownForm = {
  route: '/book',
  typed: {
    ...sender,
    Phone: '202 555 0143',
    People: '2',
    'Preferred day': '2099-03-04',
    Hour: '00:30',
    Notes: 'A <b>sore</b> tooth',
  },
  chosen: { Office: 'Brandon', Treatment: 'Crown' },
  ticked: ['Been before', 'Lift', 'Interpreter', 'I accept'],
  files: {
    '_site.json': {
      ...minimalSettings,
      phone: '(386) 555-0100',
      email: 'hello@example.com',
      mail: { serviceId: 'service', templateId: 'usual', publicKey: 'key' },
    },
    '_branches/brandon.json': { name: 'Brandon', mail: { templateId: 'brandon' } },
    '_branches/tampa.json': { name: 'Tampa', email: 'tampa@example.com', mail: { templateId: 'tampa' } },
    'index.json': pageOf(),
    'privacy.json': pageOf(undefined, { title: 'Privacy' }),
    'book.json': pageOf([booking], { title: 'Book' }),
    'tampa.json': pageOf([{ ...booking, actions: [{ label: 'All offices', href: '/book', topic: 'Whitening' }] }], {
      title: 'Tampa',
      branch: 'tampa',
    }),
  },
} satisfies ShopForm;
export const allForms: ShopForm[] = [...shopForms, ownForm];

export async function addressOf({ route, files }: ShopForm, preview: (files: Files) => Promise<string>) {
  return (files ? await preview(files) : '') + route;
}

export const sentNotice = 'Message Sent Thank you for your message. We will get back to you soon!';
export const successNotice = (form: ShopForm) =>
  form === newsletterForm ? 'Signed Up Thank you for signing up for our newsletter.' : sentNotice;
export const unknownNotice =
  'No Answer Yet We had no answer. Your message may still arrive, so check with us before you send it again.';
export const failureNotice = 'Error Failed to send your message. Please try again or contact us directly.';

export const formOn = (page: Page) => page.getByRole('main').locator('form');
export const field = (page: Page, label: string) => formOn(page).getByLabel(label);
export const sendButton = (page: Page) => formOn(page).getByRole('button').last();

export async function fill(page: Page, { typed, chosen = {}, ticked = [] }: ShopForm) {
  for (const [label, option] of Object.entries(chosen)) await field(page, label).selectOption({ label: option });
  for (const label of ticked) await field(page, label).check();
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
}

export async function expectKept(page: Page, { typed, chosen = {}, ticked = [] }: ShopForm) {
  for (const [label, option] of Object.entries(chosen))
    await expect(field(page, label).locator(':checked')).toHaveText(option);
  for (const label of ticked) await expect(field(page, label)).toBeChecked();
  await expect(formOn(page).locator('input:checked')).toHaveCount(ticked.length);
  for (const [label, text] of Object.entries(typed)) await expect(field(page, label)).toHaveValue(text);
}

export async function expectEmptied(page: Page, { typed, chosen }: ShopForm) {
  await expect(formOn(page).locator('input:checked')).toHaveCount(0);
  for (const label of Object.keys({ ...typed, ...chosen })) await expect(field(page, label)).toHaveValue('');
}

export async function expectEmailOffered(page: Page, { typed, chosen, ticked = [] }: ShopForm) {
  const link = formOn(page).getByRole('link', { name: 'Send it as an email instead' });
  await expect(link).toHaveAttribute('href', /^mailto:hello@example\.com\?subject=./);
  const email = decodeURIComponent((await link.getAttribute('href')) ?? '');
  for (const text of [...Object.values({ ...typed, ...chosen }), ...ticked]) expect(email).toContain(text);
}

export const accept = (route: Route) => route.fulfill({ body: 'OK', headers: { 'access-control-allow-origin': '*' } });

/** Stands in for the mail service. It accepts everything until a test changes `answer`. */
export async function mailService(page: Page) {
  const service = {
    requests: [] as Route[],
    answer: accept as (route: Route) => Promise<void> | void,
    parameters: () => service.requests.map((route) => route.request().postDataJSON().template_params),
  };
  await page.route('**/api/v1.0/email/send', (route) => {
    service.requests.push(route);
    return service.answer(route);
  });
  return service;
}

/** An answer that leaves the request waiting. */
export function hang() {}
