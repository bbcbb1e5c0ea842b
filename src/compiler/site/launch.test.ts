import { expect, test } from 'vitest';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { errorLines } from '../../../tests/support/problems.ts';

const launch = { launch: {} };
const saying = (text: string, keys = {}) => page([{ type: 'hero', heading: 'Hello', text }], keys);

test('a sample is listed once, where it is marked, and only at launch', async () => {
  const item = { quote: 'Good.', name: 'A.', sample: true };
  const files = {
    '_shared/praise.json': { type: 'testimonials', sample: true, items: [item] },
    'index.json': page([{ $use: 'praise' }, { type: 'testimonials', items: [{ ...item, sample: false }, item] }]),
    'other.json': page([{ $use: 'praise' }]),
    'draft.json': page([{ type: 'testimonials', items: [item] }], { draft: true }),
  };
  const hint = 'Replace it with the real thing and remove "sample", or delete it.';
  expect(await errorLines(files)).toEqual([]);
  expect(await errorLines(files, launch)).toEqual([
    `_shared/praise.json sample: sample-content: This testimonials block is a sample. ${hint}`,
    `index.json blocks 1 items 1 sample: sample-content: This item is a sample. ${hint}`,
  ]);
});

test('a stand-in that pages show is listed once, where it is typed', async () => {
  const files = {
    '_site.json': { ...minimalSettings, phone: '(386) 555-0100' },
    '_templates/t.json': {
      params: { link: { description: 'Like https://example.com', default: 'https://example.org' } },
      page: saying('Call {{site.phone}} or see {{link}}.'),
    },
    'a.json': { template: 't' },
    'b.json': { template: 't' },
  };
  expect(await errorLines(files, launch)).toEqual([
    '_site.json phone: placeholder-detail: This phone number is a stand-in: 555-0100 is set aside for examples. Enter the real phone number.',
    '_templates/t.json params link default: placeholder-detail: This address is a stand-in: example.org is set aside for examples. Enter the real address.',
  ]);
});

test.each([
  ['Write to me@example.com.', 1],
  ['[Call](tel:+13865550199)', 1],
  ['Call 386.555.0142', 1],
  ['Call (386) 555-0200 or 555-01000.', 0],
  ['See counterexample.com, good-example.com and example.community.', 0],
  ['A bank would not write from `bank.example.net`.', 0],
])('%s holds %i stand-ins', async (text, count) => {
  expect(await errorLines({ 'index.json': saying(text) }, launch)).toHaveLength(count);
});

test('a page can allow a stand-in, but not a sample', async () => {
  const allow = { 'placeholder-detail': 'An example.', 'sample-content': 'Please.' };
  const blocks = [{ type: 'hero', heading: 'About example.com', sample: true }];
  expect(await errorLines({ 'index.json': page(blocks, { allow }) }, launch)).toEqual([
    expect.stringContaining('sample-content'),
  ]);
});

test('an entry of "confirm" points at its setting, which is then listed only once', async () => {
  const confirm = { email: 'Ask the owner.', 'values.gone': 'Look it up.' };
  expect(await errorLines({ '_site.json': { ...minimalSettings, email: 'a@example.com', confirm } }, launch)).toEqual([
    '_site.json email: unconfirmed-setting: "email" is not confirmed yet. Ask the owner. Then remove "email" from "confirm".',
    expect.stringContaining('_site.json confirm values.gone: unconfirmed-setting'),
  ]);
});

test('a form needs the mail keys, from the settings or the environment', async () => {
  const files = {
    '_site.json': { ...minimalSettings, mail: { serviceId: 's' } },
    'index.json': page([{ type: 'contact-form' }]),
  };
  expect(await errorLines(files, launch)).toEqual([
    '_site.json mail: missing-mail-keys: The forms cannot send, because "mail" has no "templateId" or "publicKey". Copy the keys from your EmailJS account into "mail".',
  ]);
  const environment = { MAINSTREET_MAIL_TEMPLATE_ID: 't', MAINSTREET_MAIL_PUBLIC_KEY: 'p' };
  expect(await errorLines(files, { launch: environment })).toEqual([]);
  expect(await errorLines({ 'index.json': page() }, launch)).toEqual([]);
});
