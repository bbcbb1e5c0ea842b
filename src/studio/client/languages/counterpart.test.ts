import { expect, test } from 'vitest';
import { valueAt } from '../../../format/json.ts';
import { counterpartOf } from './counterpart.ts';

const section = (type: string, heading: string) => ({ type, heading, points: [`${heading} 1`, `${heading} 2`] });
const original = {
  blocks: [section('hero', 'Hello'), section('steps', 'New'), section('faq', 'A'), section('faq', 'B')],
};
const translation = {
  blocks: [section('hero', 'Hola'), section('faq', 'a'), section('faq', 'b'), section('table', 'c')],
};

test.each([
  [['blocks', 0, 'heading'], 'Hello'],
  [['blocks', 2, 'points', 1], 'B 2'],
  [['blocks', 3, 'heading'], undefined],
])('%j finds its words in an original that has gained a section', (path, words) =>
  expect(valueAt(original, counterpartOf(path, translation, original))).toBe(words),
);
