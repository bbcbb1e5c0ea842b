import { expect, test } from 'vitest';
import { iconShapes, isIcon } from './icon-set.ts';

test('a former name draws the same icon as the current one', () => {
  expect(iconShapes('home')).toContain('<path');
  expect(iconShapes('home')).toBe(iconShapes('house'));
  expect(['bike', 'alert-triangle', 'trash-2'].filter(isIcon)).toHaveLength(3);
});

test('other words are not icons', () => {
  expect(['', 'constructor', 'House', 'no-such-icon'].filter(isIcon)).toEqual([]);
});
