import { describe, expect, test } from 'vitest';
import type { Hours } from '../format/hours.ts';
import { sharedTranslations } from '../format/translations.ts';
import { defaultWords } from '../format/words.ts';
import {
  addDays,
  formatDate,
  formatDays,
  formatSpan,
  formatTime,
  openStatus,
  wallClock,
  weekdays,
} from './opening-hours.ts';

const timeZone = 'America/New_York';

function status(hours: Omit<Hours, 'timeZone'>, instant: string, language = 'en-US') {
  const { isOpen, label } = openStatus({ timeZone, ...hours }, new Date(instant), language, defaultWords);
  expect(isOpen).toBe(label.startsWith('Open '));
  return label;
}

// 3 June 2030 is a Monday, and New York is then at -04:00.
describe('openStatus', () => {
  const weekly = { monday: ['09:00-12:00', '13:30-17:00'], saturday: ['10:00-14:00'] };

  test.each([
    ['2030-06-03T00:00', 'Opens 9 am'],
    ['2030-06-03T08:59', 'Opens 9 am'],
    ['2030-06-03T09:00', 'Open until 12 pm'],
    ['2030-06-03T12:00', 'Opens 1:30 pm'],
    ['2030-06-03T16:59', 'Open until 5 pm'],
    ['2030-06-03T17:00', 'Opens Saturday 10 am'],
    ['2030-06-09T23:59', 'Opens Monday 9 am'],
  ])('at %s says "%s"', (time, label) => expect(status({ weekly }, `${time}-04:00`)).toBe(label));

  test('keeps to the wall clock across a change to summer time', () => {
    const sundays = { weekly: { sunday: ['09:00-17:00'] } };
    expect(status(sundays, '2030-03-03T13:30Z')).toBe('Opens 9 am');
    expect(status(sundays, '2030-03-10T13:30Z')).toBe('Open until 5 pm');
  });

  test('lets an exception close a day, shorten it or open it', () => {
    const on = (date: string, hours?: string[]) =>
      status({ weekly, exceptions: [{ date, hours }] }, `${date}T10:00-04:00`);
    expect(on('2030-06-03')).toBe('Opens Saturday 10 am');
    expect(on('2030-06-03', ['09:00-11:00'])).toBe('Open until 11 am');
    expect(on('2030-06-04', ['08:00-20:00'])).toBe('Open until 8 pm');
  });

  test('gives a date for an opening a week or more away, and "Closed" for none', () => {
    expect(status({ weekly: { monday: ['09:00-17:00'] } }, '2030-06-03T18:00-04:00')).toBe('Opens Jun 10 9 am');
    expect(status({ weekly: {} }, '2030-06-03T10:00-04:00')).toBe('Closed');
  });

  test('reads spans that meet as one, also across midnight', () => {
    const late = { weekly: { monday: ['09:00-12:00', '12:00-24:00'], tuesday: ['00:00-02:00', '18:00-24:00'] } };
    expect(status(late, '2030-06-03T10:00-04:00')).toBe('Open until 2 am');
    expect(status(late, '2030-06-04T00:00-04:00')).toBe('Open until 2 am');
    expect(status(late, '2030-06-04T23:00-04:00')).toBe('Open until 12 am');
  });

  test.each([
    ['2030-06-07T01:00', 'Opens 6 pm'],
    ['2030-06-07T23:00', 'Open until 2 am'],
    ['2030-06-08T01:00', 'Open until 2 am'],
    ['2030-06-08T02:00', 'Opens 8 pm'],
    ['2030-06-08T21:00', 'Open until 12 am'],
    ['2030-06-09T00:00', 'Opens Friday 6 pm'],
  ])('with a span past midnight, at %s says "%s"', (time, label) => {
    expect(status({ weekly: { friday: ['18:00-02:00'], saturday: ['20:00-00:00'] } }, `${time}-04:00`)).toBe(label);
  });

  test('keeps a night with the day on which it starts', () => {
    const closing = (date: string) =>
      status({ weekly: { friday: ['18:00-02:00'] }, exceptions: [{ date }] }, '2030-06-08T01:00-04:00');
    expect(closing('2030-06-08')).toBe('Open until 2 am');
    expect(closing('2030-06-07')).toBe('Opens Friday 6 pm');
  });

  test('closes from the first day of an exception to its last, but for a day that has its own', () => {
    const exceptions = [
      { date: '2030-06-03', until: '2030-06-24' },
      { date: '2030-06-10', hours: ['09:00-11:00'] },
    ];
    const on = (date: string) => status({ weekly, exceptions }, `${date}T10:00-04:00`);
    expect(['2030-06-03', '2030-06-10', '2030-06-24', '2030-06-29'].map(on)).toEqual([
      'Opens Jun 10 9 am',
      'Open until 11 am',
      'Opens Saturday 10 am',
      'Open until 2 pm',
    ]);
  });

  test('says "Open 24 hours" only when no closing is within a day', () => {
    const always = Object.fromEntries(weekdays.map((day) => [day, ['00:00-24:00']]));
    expect(status({ weekly: always }, '2030-06-03T03:00-04:00')).toBe('Open 24 hours');
    const untilTuesday = { weekly: { monday: ['00:00-24:00'], tuesday: ['00:00-17:00'] } };
    expect(status(untilTuesday, '2030-06-03T10:00-04:00')).toBe('Open 24 hours');
    expect(status(untilTuesday, '2030-06-03T18:00-04:00')).toBe('Open until 5 pm');
  });

  test('names the day and the time in the language of the site', () => {
    expect(status({ weekly }, '2030-06-03T18:00-04:00', 'de')).toBe('Opens Samstag 10:00');
  });

  test.each([
    ['es', '17:00', 'Abierto hasta las 17:00'],
    ['es', '13:00', 'Abierto hasta las 13:00'],
    ['es-US', '17:00', 'Abierto hasta las 5 pm'],
    ['es-US', '13:00', 'Abierto hasta la 1 pm'],
    ['es-US', '13:30', 'Abierto hasta la 1:30 pm'],
  ])('in %s, gives a closing time of %s its article', (language, closes, label) => {
    const hours = { timeZone, weekly: { monday: [`09:00-${closes}`] } };
    const words = { ...defaultWords, ...sharedTranslations.es };
    expect(openStatus(hours, new Date('2030-06-03T10:00-04:00'), language, words).label).toBe(label);
  });
});

test('wallClock gives the date and time in the zone, with midnight as 00:00', () => {
  const instant = new Date('2031-01-01T05:00Z');
  expect(wallClock(instant, timeZone)).toEqual({ date: '2031-01-01', time: '00:00' });
  expect(wallClock(instant, 'Pacific/Honolulu')).toEqual({ date: '2030-12-31', time: '19:00' });
  expect(wallClock(instant, 'Asia/Kathmandu')).toEqual({ date: '2031-01-01', time: '10:45' });
});

test('dates cross months, years and leap days', () => {
  expect([addDays('2032-02-28', 1), addDays('2030-12-31', 1)]).toEqual(['2032-02-29', '2031-01-01']);
  expect(formatDate('2031-01-01', 'en-US', { month: 'long', day: 'numeric' })).toBe('January 1');
  expect(formatDays('2031-01-01', '2031-01-01', 'en-US')).toBe('January 1');
  expect(formatDays('2031-08-03', '2031-08-24', 'de')).toBe('3.–24. August');
});

test('times are on the 12-hour clock in English, and in any language of the United States', () => {
  const times = ['00:00', '00:30', '12:00', '19:05', '24:00'];
  expect(times.map((time) => formatTime(time, 'en-GB', 'short'))).toEqual([
    '12 am',
    '12:30 am',
    '12 pm',
    '7:05 pm',
    '12 am',
  ]);
  for (const language of ['en-US', 'es-US', 'es-PR', 'zh-Hant-US'])
    expect(formatSpan('09:00-19:00', language)).toBe('9:00 AM – 7:00 PM');
  for (const language of ['fr', 'es', 'es-ES']) expect(formatSpan('09:00-19:00', language)).toBe('09:00 – 19:00');
});
