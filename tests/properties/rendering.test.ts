import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInBlocks } from '../../src/blocks/built-in.ts';
import { compile } from '../../src/compiler/compile.ts';
import { iconNames } from '../../src/fields/icon-set.ts';
import type { Schema } from '../../src/format/schema.ts';
import { pageSchema } from '../../src/format/page.ts';
import { escapePlaceholders } from '../../src/format/placeholder-syntax.ts';
import { readOutput } from '../../src/publish/output.ts';
import { publish } from '../../src/publish/publish.ts';
import { loadEngine } from '../../src/store/engine-files.ts';
import { readSite } from '../../src/store/site-source.ts';
import { makeSite, minimalSettings, page, type Files } from '../support/folders.ts';
import { brief, sourceOf } from '../support/problems.ts';
import { runs } from './runs.ts';

const address = { street: '1 Main Street', city: 'Leeds', latitude: 29, longitude: -81 };
const base = readSite(
  makeSite({
    '_site.json': { ...minimalSettings, address },
    '_public/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>',
    '_public/a.mp4': '',
    '_public/a.vtt': 'WEBVTT',
    '_templates/t.json': {
      params: { words: { type: 'string' } },
      page: page(
        [
          { type: 'hero', heading: '({{words}})', text: '**Bold** ({{words}})' },
          { type: 'faq', items: [{ question: '({{words}})', answer: 'Yes.' }] },
        ],
        { title: '({{words}})' },
      ),
    },
    'other.json': page(undefined, { tags: ['a'], place: { name: 'Other', latitude: 29.1, longitude: -81.1 } }),
  }),
);
const previous = await compile(base);
const engine = loadEngine();

async function render(files: Files) {
  const { site, problems } = await compile(sourceOf(files, base), { previous });
  expect(problems.filter(({ severity }) => severity === 'error').map(brief)).toEqual([]);
  const output = publish(site ?? expect.unreachable(), { engine, environment: {} }).files;
  return Buffer.from((await readOutput(output, 'index.html')) ?? '').toString();
}

const awkward = [
  '$$',
  '$&',
  "$'",
  '$1,599',
  '</script>',
  '</title>',
  '<!--',
  '<b>',
  'AT&T',
  '&amp;',
  '"',
  "'",
  '{{',
  '}}',
  '{{site.name}}',
  '{',
  '*a*',
  '_',
  '`',
  '[',
  '\\',
  ' ',
  '\uE0000\uE000',
  '\u2028',
];
const anyText = fc
  .string({
    unit: fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'grapheme', maxLength: 2 })),
    minLength: 1,
    maxLength: 6,
  })
  .filter((text) => text.trim() !== '');
const typed = anyText.map(escapePlaceholders);
const markdown = fc.oneof(
  typed,
  fc.constantFrom(
    '[a](/other) **b**',
    '## A',
    '# B\n#### C',
    '- a\n  1. b',
    '> a',
    '| a |\n| - |\n| b |',
    '![A](/a.svg)',
    '```\na\n```',
    'a\n\nb',
  ),
);

const byField: Record<string, fc.Arbitrary<unknown>> = {
  text: markdown,
  paragraphs: fc.array(markdown, { minLength: 1, maxLength: 4 }),
  link: fc.constantFrom('/', '/other?a=1#top', '/a.svg', 'https://a.test/é', 'mailto:a@b.test', 'tel:+44 113 496 0000'),
  route: fc.constantFrom('/', '/other'),
  icon: fc.constantFrom(...iconNames()),
  file: fc.constant('/a.svg'),
  footage: fc.constantFrom('/a.mp4', 'vimeo.com/1'),
  captions: fc.constant('/a.vtt'),
  anchor: fc.uuid().map((id) => `a${id}`),
  date: fc
    .date({ min: new Date('0100-01-01'), max: new Date('9999-01-01'), noInvalidDate: true })
    .map((day) => day.toISOString().slice(0, 10)),
};

/** Any value that a schema allows, with links and pictures that exist. */
function allowedBy(schema: Schema & { minimum?: number; maximum?: number; maxItems?: number }): fc.Arbitrary<unknown> {
  const { field, type, pattern, properties, items, minimum: min, maximum: max } = schema;
  const special = field && byField[field];
  if (special) return special;
  if (schema.enum ?? schema.const) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (properties) {
    // The site has no branches to name.
    const parts = Object.entries(properties).flatMap(([key, part]) =>
      key === 'branch' ? [] : [[key, allowedBy(part)]],
    );
    return fc.record(Object.fromEntries(parts), { requiredKeys: schema.required ?? [] });
  }
  if (items) return fc.array(allowedBy(items), { minLength: schema.minItems ?? 0, maxLength: schema.maxItems ?? 3 });
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer') return fc.integer({ min, max });
  if (type === 'number') return fc.double({ min, max, noNaN: true });
  if (pattern && pattern !== '\\S') return fc.stringMatching(new RegExp(pattern)).map(escapePlaceholders);
  return typed;
}

function withEvenRows(block: unknown) {
  const { columns, rows } = block as { columns?: string[]; rows?: string[][] };
  return columns && rows
    ? { ...(block as object), rows: rows.map((row) => columns.map((_, index) => row[index] ?? '')) }
    : block;
}

/** A form's own check asks more of a question than its schema can. */
function withSoundQuestions(block: unknown) {
  const { fields } = block as { fields?: { label: string; kind: string; options?: string[] }[] };
  const oneLine = (text: string) => `Q ${text.replaceAll('\n', ' ')}`;
  const sound = fields?.map(({ label, kind, options = [], ...rest }) => ({
    ...rest,
    name: undefined,
    max: undefined,
    label: oneLine(label),
    kind: kind === 'branch' ? 'text' : kind,
    options: [...new Set(['Yes', ...options.map(oneLine)])],
  }));
  return sound ? { ...(block as object), fields: sound } : block;
}

test('any page that the schema allows renders', async () => {
  const block = fc.oneof(
    ...builtInBlocks.map(({ schema }) =>
      allowedBy(schema as Schema)
        .map(withEvenRows)
        .map(withSoundQuestions),
    ),
  );
  // Aliases and drafts change which files there are, "allow" takes codes, and the rest name other files.
  const apart = ['aliases', 'draft', 'publishOn', 'allow', 'translates', 'follows', 'blocks'];
  const properties = Object.fromEntries(Object.entries(pageSchema.properties).filter(([key]) => !apart.includes(key)));
  const keys = allowedBy({ properties, required: ['title', 'description'] } as Schema);
  await fc.assert(
    fc.asyncProperty(keys, fc.array(block, { maxLength: 5 }), async (rest, blocks) => {
      const html = await render({ 'index.json': { ...(rest as object), blocks } });
      expect(html).toContain('</html>');
      expect(html.replace(/<script.*?<\/script>/gs, '')).not.toMatch(/undefined|NaN|\[object Object]|Invalid Date/);
    }),
    { ...runs(120), endOnFailure: true },
  );
});

const entities: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', '#x27': "'", '#39': "'" };

function wordsIn(html: string, pattern: RegExp) {
  return pattern.exec(html)?.[1]?.replace(/&(#?\w+);/g, (entity, name) => entities[name] ?? entity);
}

test('any text in a plain field or a value comes out as typed', async () => {
  await fc.assert(
    fc.asyncProperty(anyText, fc.boolean(), async (text, asValue) => {
      const [words, shown] = [escapePlaceholders(text), `(${text})`];
      const blocks = [
        { type: 'hero', heading: `(${words})` },
        { type: 'faq', items: [{ question: `(${words})`, answer: 'Yes.' }] },
      ];
      const html = await render({
        'index.json': asValue ? { template: 't', values: { words } } : page(blocks, { title: `(${words})` }),
      });
      expect(wordsIn(html, /<title>([^<]*)<\/title>/)).toBe(shown);
      expect(wordsIn(html, /<h1[^>]*>([^<]*)<\/h1>/)).toBe(shown);
      if (asValue) expect(wordsIn(html, /<strong>Bold<\/strong> ([^<]*)<\/p>/)).toBe(shown);
      // The structured data, and the data that the browser app continues from.
      for (const type of ['application/ld\\+json', 'application/json']) {
        const scripts = [...html.matchAll(new RegExp(`<script[^>]*type="${type}"[^>]*>(.*?)</script>`, 'gs'))];
        expect(JSON.stringify(scripts.map(([, data = '']) => JSON.parse(data)))).toContain(JSON.stringify(shown));
      }
    }),
    runs(120),
  );
});
