import { expect, test } from 'vitest';
import { exceptionsOf, specialDaysOf } from './special-hours.ts';
import { spansOf } from './times.ts';

test.each([
  ['09:00-17:00', '09:00-17:00'],
  ['09:00AM-05:00PM', '09:00-17:00'],
  ['11:30-14:00, 17:00-22:00', '11:30-14:00 17:00-22:00'],
  ['18:00-02:00', '18:00-02:00'],
  ['06:00PM-02:00AM', '18:00-02:00'],
  ['18:00-00:00', '18:00-24:00'],
  ['12:00PM-12:00AM', '12:00-24:00'],
  ['12:30AM-12:30PM', '00:30-12:30'],
  ['00:00-24:00', '00:00-24:00'],
  ['00:00-00:00', '00:00-24:00'],
  ['12:00AM-12:00AM', '00:00-24:00'],
  ['Open 24 hours', '00:00-24:00'],
  ['X', ''],
  ['Closed', ''],
  ['9\u202fa.m. – 5:30\u202fp.m.', '09:00-17:30'],
  ['9-5pm', '09:00-17:00'],
  ['1–5 PM', '13:00-17:00'],
  ['8 to noon', '08:00-12:00'],
  ['14h-18h30\n8.00-12.00', '08:00-12:00 14:00-18:30'],
])('%s is %s', (cell, spans) => {
  expect(spansOf(cell).join(' ')).toBe(spans);
});

test.each([
  ['9-5', 'morning or evening'],
  ['9:00-12:00, 1:00-5:00', 'morning or evening'],
  ['5pm-9', 'morning or evening'],
  ['09:00-09:00', 'closes as it opens'],
  ['09:00-25:00', 'times like'],
  ['09:00-17:00PM', 'times like'],
  ['by appointment', 'times like'],
])('%s is refused', (cell, words) => {
  expect(() => spansOf(cell)).toThrow(words);
});

const special = (text: string, before = []) => exceptionsOf(specialDaysOf(text, { trustsPoint: true }), before);

test('special hours are sorted, a break is kept, and a long closing is one entry', () => {
  expect(
    special('2027-12-26: x, 2027-12-25: X, 2027-12-24: 09:00-12:00, 2027-12-24: 1pm-3pm, 2028-01-02: 00:00-00:00'),
  ).toEqual([
    { date: '2027-12-24', hours: ['09:00-12:00', '13:00-15:00'] },
    { date: '2027-12-25', until: '2027-12-26' },
    { date: '2028-01-02', hours: ['00:00-24:00'] },
  ]);
});

test('an occasion keeps its name, and does not lend it to the day after', () => {
  expect(special('2027-12-25: x, 2027-12-26: x', [{ date: '2027-12-25', label: 'Christmas' }])).toEqual([
    { date: '2027-12-25', label: 'Christmas' },
    { date: '2027-12-26' },
  ]);
});

test.each([
  ['Christmas: x', 'needs a day'],
  ['2027-02-30: x', 'should be a date'],
  ['2027-12-25', 'gives no times'],
  ['1/2/2027: x', 'could mean two days'],
  ['2027-12-25: x, 2027-12-25: 09:00-12:00', 'both open and closed'],
])('the special hours %s are refused', (text, words) => {
  expect(() => special(text)).toThrow(words);
});
