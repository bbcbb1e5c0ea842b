import { expect, test } from 'vitest';
import { defaultWords } from '../format/words.ts';
import { objectionTo } from './objections.ts';
import { sharedWords } from './words.ts';

const objection = (control: 'email' | 'tel', typed: string, required = true) =>
  objectionTo({ control, required }, typed, { ...defaultWords, ...sharedWords });

test.each(['ann@mail', 'ann@mail.c', 'ann@mail.', 'ann@.com', 'ann..lee@mail.com', 'ann.@mail.com', 'ann@10.0.0.12'])(
  'the address %s is queried',
  (typed) => expect(objection('email', typed)).toBe(sharedWords.unusableEmail),
);

test.each(["o'neil+pc@mail.co.uk", ' ann@example.com ', 'ann@bücher.de', 'ann@xn--e1afmkfd.xn--p1ai', 'a@163.com'])(
  'the address %s is taken',
  (typed) => expect(objection('email', typed)).toBe(''),
);

test.each(['no', 'n/a', '-', '555', '555-014', '(000) 000-0000'])(
  'the number %s is queried, even if optional',
  (typed) => {
    expect(objection('tel', typed)).toBe(sharedWords.unusablePhone);
    expect(objection('tel', typed, false)).toBe(sharedWords.unusablePhone);
  },
);

test.each(['555-0143', '+49 30/23125-000', '(202) 555-0143 ext. 12, after 5', '２０２５５５０１４３', '٠١٢٣٤٥٦٧٨'])(
  'the number %s is taken',
  (typed) => expect(objection('tel', typed)).toBe(''),
);

test('an optional field may be left blank', () => {
  expect([objection('tel', ' ', false), objection('tel', ' '), objection('tel', '')]).toEqual([
    '',
    sharedWords.blankField,
    sharedWords.emptyField,
  ]);
});
