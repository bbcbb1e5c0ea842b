import fc from 'fast-check';
import { expect, it } from 'vitest';
import { closesBeforeOpening } from '../../../format/span.ts';
import { readTimes, spanInWords, withBreak } from './times.ts';

it.each([
  ['10am-2pm', '10:00-14:00'],
  ['9:30 – 17', '09:30-17:00'],
  ['9-5', '09:00-17:00'],
  ['6-2', '06:00-14:00'],
  ['1-5', '13:00-17:00'],
  ['12-4', '12:00-16:00'],
  ['6-10pm', '18:00-22:00'],
  ['11-2 P.M.', '11:00-14:00'],
  ['9 to noon', '09:00-12:00'],
  ['noon until midnight', '12:00-24:00'],
  ['0830-1730', '08:30-17:30'],
  ['8.30 bis 18 Uhr', '08:30-18:00'],
  ['9-12, 1-5', '09:00-12:00 13:00-17:00'],
  ['11-2 and 6-10', '11:00-14:00 18:00-22:00'],
  ['6pm-2am', '18:00-02:00'],
  ['6-2am', '18:00-02:00'],
  ['11-2am', '11:00-02:00'],
  ['10pm-2', '22:00-02:00'],
  ['18-2 Uhr', '18:00-02:00'],
  ['5pm-9am', '17:00-09:00'],
  ['11-2, 6-1', '11:00-14:00 18:00-01:00'],
  ['24 hours', '00:00-24:00'],
])('reads %s', (typed, spans) => {
  expect(readTimes(typed)).toEqual({ spans: spans.split(' ') });
});

it.each(['soon', '9', '9-25', '9:75-11', '9am-9am', '9am-5am', '6pm-2am, 3am-4am', '9am-3pm, 2pm-5pm'])(
  'says what is wrong with %s',
  (typed) => {
    expect(readTimes(typed)).toHaveProperty('fault');
  },
);

it('reads back any span as it shows it', () => {
  const clock = (minutes: number) =>
    minutes === 1440 ? '24:00' : new Date(minutes * 60_000).toISOString().slice(11, 16);
  const ends = fc.uniqueArray(fc.integer({ min: 0, max: 1440 }), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(ends, fc.boolean(), (minutes, hasTwelveHours) => {
      const span = minutes.map(clock).join('-');
      fc.pre(minutes[0] < 1440 && minutes[1] > 0 && !closesBeforeOpening(span));
      expect(readTimes(spanInWords(span, hasTwelveHours))).toEqual({ spans: [span] });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('puts a break at lunchtime, or else in the middle', () => {
  expect(withBreak(['09:00-17:00'])).toEqual(['09:00-12:00', '13:00-17:00']);
  expect(withBreak(['16:00-22:00'])).toEqual(['16:00-19:00', '20:00-22:00']);
  expect(withBreak(['11:00-02:00'])).toEqual(['11:00-12:00', '13:00-02:00']);
  expect(withBreak(['18:00-04:00'])).toEqual(['18:00-21:00', '22:00-04:00']);
  expect(withBreak(['09:00-10:00'])).toBeUndefined();
});
