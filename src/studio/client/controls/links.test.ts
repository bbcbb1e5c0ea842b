import { expect, it } from 'vitest';
import { linkInWords, readLink } from './links.ts';

const pages = [
  { title: 'Contact', route: '/contact' },
  { title: 'Why us?', route: '/why' },
];

it.each([
  ['example.com', 'https://example.com', 'https://example.com'],
  [' www.example.co.uk/a?b=1 ', 'https://www.example.co.uk/a?b=1', 'https://www.example.co.uk/a?b=1'],
  ['http://example.com', 'http://example.com', 'http://example.com'],
  ['hello@example.com', 'mailto:hello@example.com', 'E-mail: hello@example.com'],
  ['(202) 555-0143', 'tel:(202) 555-0143', 'Phone call: (202) 555-0143'],
  ['202.555.0143', 'tel:202.555.0143', 'Phone call: 202.555.0143'],
  ['030/23125-000', 'tel:030/23125-000', 'Phone call: 030/23125-000'],
  ['1-800-555-BIKE', 'tel:1-800-555-BIKE', 'Phone call: 1-800-555-BIKE'],
  ['text 202 555 0143', 'sms:202 555 0143', 'Text message: 202 555 0143'],
  ['sms:+12025550143?body=Hi', 'sms:+12025550143?body=Hi', 'Text message: +12025550143?body=Hi'],
  ['contact', '/contact', 'Page: Contact'],
  ['/contact?to=sales#form', '/contact?to=sales#form', 'Page: Contact?to=sales #form'],
  ['why us?', '/why', 'Page: Why us?'],
  ['#prices', '#prices', 'On this page: prices'],
])('takes %s, and reads back what it shows', (typed, href, shown) => {
  expect(readLink(typed, pages)).toBe(href);
  expect(linkInWords(href, pages)).toBe(shown);
  expect(readLink(shown, pages)).toBe(href);
});

it.each(['', 'some words', 'Page: Absent', 'javascript:void(0)'])('takes "%s" for no link', (typed) => {
  expect(readLink(typed, pages)).toBeUndefined();
});
