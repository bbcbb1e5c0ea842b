import { expect, test } from 'vitest';
import { withDetailsInOrder } from './direction.ts';

test.each([
  ['ar', '8 Oak Street', 'في \u20668 Oak Street\u2069'],
  ['ar', '8 شارع النخيل', 'في 8 شارع النخيل'],
  ['en', '8 Oak Street', 'في 8 Oak Street'],
])('under %s, the street %s keeps its number where it was typed', (language, street, shown) => {
  expect(withDetailsInOrder([`في ${street}`], language, { address: { street } })).toEqual([shown]);
});
