import { expect, test } from 'vitest';
import { addressFrom } from './typed-address.ts';

test.each([
  [' example.com ', 'https://example.com'],
  ['www.example.co.uk/a?b=1', 'https://www.example.co.uk/a?b=1'],
  ['http://example.com', 'http://example.com'],
  ['shop@example.com', 'mailto:shop@example.com'],
  ['(617) 555-0100', 'tel:6175550100'],
  ['+49 30 123456', 'tel:+4930123456'],
  ['/contact#form', '/contact#form'],
  ['tel:{{site.phone}}', 'tel:{{site.phone}}'],
  ['our prices', undefined],
  ['javascript:alert(1)', undefined],
  ['', undefined],
])('%j becomes the link %j', (typed, href) => {
  expect(addressFrom(typed)).toBe(href);
});
