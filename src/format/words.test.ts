import { expect, test } from 'vitest';
import { phrase, wordsIn } from './words.ts';

const days = '{n, plural, =0 {none} one {# day} few {# dni} other {# days}} left';

test.each([
  [0, 'en', 'none left'],
  [1, 'en', '1 day left'],
  [3, 'en', '3 days left'],
  [3, 'pl', '3 dni left'],
  [5, 'pl', '5 days left'],
  ['1,5', 'fr', '1,5 day left'],
  ['1,5', 'de', '1,5 days left'],
  ['1,000', 'en', '1,000 days left'],
  [1, 'xx', '1 day left'],
])('%s takes the plural form of %s', (n, language, expected) => expect(phrase(days, { n }, language)).toBe(expected));

test('what is filled in stays as it is, and so does a slot that nothing fills', () => {
  expect(phrase('{a} {b} {c, plural, other {#}}', { a: '$& {b} #' })).toBe('$& {b} # {b} {c, plural, other {#}}');
});

test('a region has the words of its language, and its own first', () => {
  expect(wordsIn('pt-PT', { pt: { a: '1', b: '2' }, 'pt-PT': { b: '3' } })).toEqual({ a: '1', b: '3' });
});
