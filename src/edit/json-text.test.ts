import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSource } from '../source/source-file.ts';
import { insertItem, moveItem, removeValue, setValue } from './json-text.ts';

const lines = (...parts) => parts.join('\n');

describe('setValue', () => {
  test.each([
    ['changes one value only', '{"a":1,   "b" : 2 /* two */}', ['b'], 3, '{"a":1,   "b" : 3 /* two */}'],
    [
      'leaves an equal value as it is spelt',
      '{ "a": "\\u00e9", "b": 1.0 }',
      [],
      { b: 1, a: 'é' },
      '{ "a": "\\u00e9", "b": 1.0 }',
    ],
    [
      'keeps a one-line object on its line',
      '{\n  "a": { "b": 1 }\n}',
      ['a', 'c'],
      [1],
      '{\n  "a": { "b": 1, "c": [1] }\n}',
    ],
    ['puts the comma before a comment', '{\n  "a": 1 // one\n}', ['b'], 2, '{\n  "a": 1, // one\n  "b": 2\n}'],
    ['follows a trailing comma', '{\n  "a": 1,\n}', ['b'], 2, '{\n  "a": 1,\n  "b": 2,\n}'],
    [
      'creates parents with tabs and CRLF',
      '{\r\n\t"a": 1\r\n}',
      ['b', 'c'],
      2,
      '{\r\n\t"a": 1,\r\n\t"b": {\r\n\t\t"c": 2\r\n\t}\r\n}',
    ],
    ['opens an empty object', '{\n    "a": {}\n}', ['a', 'b'], 1, '{\n    "a": {\n        "b": 1\n    }\n}'],
    ['keeps the comment of an empty object', '{ // none\n}', ['a'], 1, '{ // none\n  "a": 1\n}'],
    ['rewrites only what differs in a list', '[1, /* b */ 2, 3]', [], [1, 2, 9, 3], '[1, /* b */ 2, 9, 3]'],
    ['writes $& as typed', '{ "a": "" }', ['a'], '$& $1', '{ "a": "$& $1" }'],
  ])('%s', (_, text, path, value, expected) => expect(setValue(text, path, value)).toBe(expected));

  test('refuses text that is not JSON, and a path through something else', () => {
    expect(() => setValue('{ "a": 1 "b": 2 }', ['a'], 2)).toThrow(SyntaxError);
    expect(() => setValue('{ "a": 1 }', ['a', 'b'], 2)).toThrow(RangeError);
    expect(() => setValue('[]', [3], 2)).toThrow(RangeError);
  });
});

test.each([
  ['{ "a": 1, "b": 2 }', ['a'], '{ "b": 2 }'],
  ['{ "a": 1, "b": 2 }', ['b'], '{ "a": 1 }'],
  ['[1, 2, 3]', [1], '[1, 3]'],
  ['{\r\n  "a": 1, // one\r\n  "b": [\r\n    2\r\n  ]\r\n}', ['b'], '{\r\n  "a": 1 // one\r\n}'],
  ['[\n  // first\n  1,\n  2\n]', [0], '[\n  // first\n  2\n]'],
  ['{\n  "a": 1,\n}', ['a'], '{}'],
  ['{ "a": 1 }', ['b', 'c'], '{ "a": 1 }'],
])('removeValue from %j at %j', (text, path, expected) => expect(removeValue(text, path)).toBe(expected));

test('insertItem goes above the comment of the next item, and writes as its neighbours are written', () => {
  expect(insertItem(lines('[', '  // a', '  { "a": 1 }', ']'), [], 0, { b: 2 })).toBe(
    lines('[', '  { "b": 2 },', '  // a', '  { "a": 1 }', ']'),
  );
  expect(insertItem(lines('[', '  {', '    "a": 1', '  }', ']'), [], 1, { b: 2 })).toBe(
    lines('[', '  {', '    "a": 1', '  },', '  {', '    "b": 2', '  }', ']'),
  );
  expect(insertItem('{ "a": 1 }', ['tags'], 0, 'x')).toBe('{ "a": 1, "tags": ["x"] }');
});

test('moveItem takes the comments of an item along', () => {
  expect(moveItem(lines('[', '  // above', '  {"a":1}, // beside', '  2,', '  3', ']'), [], 0, 2)).toBe(
    lines('[', '  2,', '  3,', '  // above', '  {"a":1} // beside', ']'),
  );
  expect(moveItem('[1, 2, // two\n 3]', [], 2, 0)).toBe('[3, 1, // two\n 2]');
});

test('in any layout, each edit gives the right value and loses no comment', () => {
  const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' // note, "x"\n', ' /* note ] */ ', '\n  // note\n  ');
  const value = fc.jsonValue({ maxDepth: 2 }).map((json) => JSON.parse(JSON.stringify(json)));
  const read = (text) => {
    const file = parseSource('a.json', text);
    expect(file.findings, text).toEqual([]);
    return file.value;
  };
  const items = fc.array(fc.tuple(gap, value, gap), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(items, fc.boolean(), gap, fc.nat(), fc.nat(), value, (parts, hasComma, last, a, b, added) => {
      const list = parts.map(([, item]) => item);
      const [from, to, place] = [a % list.length, b % list.length, b % (list.length + 1)];
      const body = (key) =>
        parts.map(([before, item, after], index) => before + key(index) + JSON.stringify(item) + after).join(',') +
        (hasComma ? ',' : '') +
        last;
      const text = `[${body(() => '')}]`;
      const objectText = `{${body((index) => `"k${index}": `)}}`;
      const object = Object.fromEntries(list.map((item, index) => [`k${index}`, item]));
      const { [`k${from}`]: _, ...rest } = object;
      for (const [edited, expected] of [
        [insertItem(text, [], place, added), list.toSpliced(place, 0, added)],
        [removeValue(text, [from]), list.toSpliced(from, 1)],
        [moveItem(text, [], from, to), list.toSpliced(from, 1).toSpliced(to, 0, list[from])],
        [setValue(text, [from], added), list.with(from, added)],
        [setValue(objectText, ['new'], added), { ...object, new: added }],
        [removeValue(objectText, [`k${from}`]), rest],
      ]) {
        expect(read(edited)).toEqual(expected);
        expect(edited.split(' note').length).toBe(text.split(' note').length);
      }
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('a list that outgrows its line gets a line for each item', () => {
  const long = 'word '.repeat(20);
  expect(insertItem('{\n  "a": ["\\u0041", "b"]\n}', ['a'], 2, long)).toBe(
    `{\n  "a": [\n    "\\u0041",\n    "b",\n    "${long}"\n  ]\n}`,
  );
});
