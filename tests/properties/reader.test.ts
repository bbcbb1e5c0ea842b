import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatProblems } from '../../src/cli/report.ts';
import { compile } from '../../src/compiler/compile.ts';
import { parseSource } from '../../src/source/source-file.ts';
import { decodeText } from '../../src/store/text-encoding.ts';
import { minimalSettings, page } from '../support/folders.ts';
import { sourceOf } from '../support/problems.ts';
import { runs } from './runs.ts';

const sound = {
  '_site.json': {
    ...minimalSettings,
    values: { price: '$5' },
    redirects: { '/old': '/' },
    menu: [{ label: 'A', href: '/a' }],
    hours: { timeZone: 'UTC', weekly: { monday: ['09:00-17:00'] } },
    confirm: { name: 'Ask.' },
  },
  '_shared/part.json': [{ type: 'faq', items: [{ question: 'Q', answer: '{{site.values.price}}' }] }],
  '_templates/t.json': {
    params: { city: { type: 'string' }, more: { type: 'array', default: [], advice: 'More.' } },
    page: page([{ type: 'hero', when: 'city', heading: 'In {{city}}' }, '{{more}}'], { place: { name: '{{city}}' } }),
  },
  'a.json': { template: 't', values: { city: 'A' }, tags: ['x'], aliases: ['/b'] },
  'index.json': page([
    { $use: 'part' },
    { type: 'page-list', pages: { tags: ['x'] } },
    { type: 'prose', paragraphs: ['## A'] },
  ]),
};
const soundFile = fc.constantFrom(...Object.entries(sound));

/** A file gives a site that is whole, or an error on a line that it has. */
async function expectSiteOrError(path: string, text: string) {
  const source = sourceOf({ ...sound, [path]: text });
  const { problems, site } = await compile(source, { launch: {} });
  const errors = problems.filter(({ severity, code }) => severity === 'error' && code !== 'unconfirmed-setting');
  if (errors.length === 0) expect(site?.pages).toHaveLength(2);
  for (const { file, line } of problems)
    expect(line).toBeLessThanOrEqual(source.files.get(file)?.text.split(/\r\n?|\n/).length ?? 0);
  expect(formatProblems(problems, 'site', 'text')).not.toMatch(
    /undefined|\[object|NaN|must (be|have|match|NOT)(?! in lower)/,
  );
}

test('no bytes make the reader crash', async () => {
  const splice = fc.record({
    at: fc.nat(),
    cut: fc.nat(8),
    bytes: fc.oneof(
      fc.uint8Array(),
      fc.constantFrom(...'{}[]",:\\/*\n'.split('')).map((mark) => Buffer.from(mark)),
    ),
  });
  await fc.assert(
    fc.asyncProperty(
      soundFile,
      fc.boolean(),
      fc.array(splice, { minLength: 1, maxLength: 3 }),
      async ([path, content], fromNothing, splices) => {
        let bytes = Buffer.from(fromNothing ? '' : JSON.stringify(content, null, 2));
        for (const { at, cut, bytes: added } of splices) {
          const start = at % (bytes.length + 1);
          bytes = Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + cut)]);
        }
        await expectSiteOrError(path, decodeText(bytes));
      },
    ),
    runs(300),
  );
});

test('no value in any place makes the compiler crash, or drop a page in silence', async () => {
  const keys = fc.constantFrom(
    'type',
    'when',
    'unless',
    '$use',
    'template',
    'values',
    'default',
    'items',
    'properties',
    'required',
    'enum',
    'pattern',
    'id',
    'allow',
    'constructor',
    '__proto__',
  );
  const words = fc.constantFrom(
    '',
    '{{city}}',
    '{{more}}',
    '{{site.values}}',
    '{{site.phone}}',
    '{{',
    'part',
    't',
    'city',
    'hero',
    'object',
    'constructor',
    '/',
    '(',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      words,
      fc.constantFrom(null, true, false, 0, -1.5),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(keys, tie('value'), { maxKeys: 2 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(
      soundFile,
      fc.nat(),
      fc.option(keys, { freq: 2 }),
      value,
      async ([path, content], position, key, stray) => {
        let count = 0;
        JSON.stringify(content, (_, part) => (count++, part));
        let index = 0;
        const text = JSON.stringify(content, (_, part) => {
          if (index++ !== position % count) return part;
          return key && typeof part === 'object' && !Array.isArray(part) ? { ...part, [key]: stray } : stray;
        });
        await expectSiteOrError(path, text);
      },
    ),
    runs(600),
  );
});

test('any JSON reads as JSON.parse reads it', () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), (text) => {
      expect(JSON.stringify(parseSource('a.json', text).value)).toBe(JSON.stringify(JSON.parse(text)));
    }),
    runs(200),
  );
});
