import type { Page, Route } from '@playwright/test';
import { expect } from './fixtures.ts';

export interface ShopForm {
  route: string;
  /** What to type, by label. The last field is the one that tests make awkward. */
  typed: Record<string, string>;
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

export const sentNotice = 'Message Sent Thank you for your message. We will get back to you soon!';
export const successNotice = (form: ShopForm) =>
  form === newsletterForm ? 'Signed Up Thank you for signing up for our newsletter.' : sentNotice;
export const unknownNotice =
  'No Answer Yet We had no answer. Your message may still arrive, so check with us before you send it again.';
export const failureNotice = 'Error Failed to send your message. Please try again or contact us directly.';

export const formOn = (page: Page) => page.getByRole('main').locator('form');
export const field = (page: Page, label: string) => formOn(page).getByLabel(label);
export const sendButton = (page: Page) => formOn(page).getByRole('button').last();

export async function fill(page: Page, { typed }: ShopForm) {
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
}

export async function expectKept(page: Page, { typed }: ShopForm) {
  for (const [label, text] of Object.entries(typed)) await expect(field(page, label)).toHaveValue(text);
}

export async function expectEmptied(page: Page, { typed }: ShopForm) {
  for (const label of Object.keys(typed)) await expect(field(page, label)).toHaveValue('');
}

export async function expectEmailOffered(page: Page, { typed }: ShopForm) {
  const link = formOn(page).getByRole('link', { name: 'Send it as an email instead' });
  await expect(link).toHaveAttribute('href', /^mailto:hello@example\.com\?subject=./);
  const email = decodeURIComponent((await link.getAttribute('href')) ?? '');
  for (const text of Object.values(typed)) expect(email).toContain(text);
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
