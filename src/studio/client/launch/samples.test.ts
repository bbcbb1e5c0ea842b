import { expect, test } from 'vitest';
import { builtInBlocks } from '../../../blocks/built-in.ts';
import type { Json, JsonPath } from '../../../format/json.ts';
import { pageSchema } from '../../../format/page.ts';
import { stepsAlong } from '../../protocol/steps.ts';
import { hasNewWords, withoutInvention } from './samples.ts';

const blocks = builtInBlocks.map(({ type, schema, examples }) => ({
  type,
  schema,
  starter: examples['minimal'] ?? {},
}));
const stepsTo = (block: Json, path: JsonPath) =>
  stepsAlong({ pageSchema, parts: [], templates: [], blocks }, 'index.json', { blocks: [block] }, path);

const review = { quote: 'They mended my laptop in a day.', name: 'Ann', rating: 5 };
const reviews = { type: 'testimonials', id: 'reviews', heading: 'Reviews', sample: true, items: [review, review] };
const start = { quote: 'Put a customer’s own words here.' };

test('a replaced sample keeps its look, and none of what was made up', () => {
  const section = { ...reviews, summary: { rating: 5 }, text: 'Loved by all.' };
  expect(withoutInvention(stepsTo(section, ['blocks', 0]), ['blocks', 0])).toEqual({
    type: 'testimonials',
    id: 'reviews',
    heading: 'Reviews',
    items: [start],
  });
  const rated = { ...reviews, summary: { rating: '{{site.values.rating}}' } };
  expect(withoutInvention(stepsTo(rated, ['blocks', 0]), ['blocks', 0])).toMatchObject({ summary: rated.summary });
  const path = ['blocks', 0, 'items', 1];
  expect(withoutInvention(stepsTo(reviews, path), path)).toEqual(start);
});

test.each([
  [[review.quote], false],
  [[`${review.quote} Wow.`], false],
  [['Quick and fair.', review.quote], false],
  [[''], false],
  [['Quick and fair.'], true],
])('with the words %j, the mark alone can come off: %s', (quotes, expected) => {
  const [, , step] = stepsTo({ ...reviews, items: quotes.map((quote) => ({ quote })) }, ['blocks', 0]);
  expect(step && hasNewWords(step, { blocks: [reviews] })).toBe(expected);
});
