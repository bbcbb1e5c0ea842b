import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import type { Node } from 'prosemirror-model';
import { EditorState } from 'prosemirror-state';
import { describe, expect, test } from 'vitest';
import type { Json } from '../../../format/json.ts';
import { schemas, type TextKind } from './schema.ts';
import { settle } from './settle.ts';
import { openValue } from './stored.ts';

const kinds = ['line', 'plain', 'body', 'article'] as const;

function edited(value: Json, kind: TextKind, edit: (tr: EditorState['tr']) => EditorState['tr']) {
  const { doc, write } = openValue(value, kind);
  doc.check();
  return write(settle(edit(EditorState.create({ doc }).tr), doc, 2).doc);
}

const paragraph = (kind: TextKind, ...content: Node[]) => schemas[kind].node('paragraph', null, content);
const withLast = (value: Json, kind: TextKind) =>
  edited(value, kind, (tr) => tr.insert(tr.doc.content.size, paragraph(kind, schemas[kind].text('New'))));

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

describe('what is not touched keeps its bytes', () => {
  test('in every text of the fixtures', { timeout: 60_000 }, () => {
    const files = readdirSync('tests/fixtures', { recursive: true, encoding: 'utf8' }).filter((path) =>
      path.endsWith('.json'),
    );
    const texts = new Set(
      files.flatMap((path) => stringsIn(parse(readFileSync(join('tests/fixtures', path), 'utf8')))),
    );
    expect(texts.size).toBeGreaterThan(1000);
    for (const text of [...texts].filter((one) => one.trim() !== '')) {
      for (const kind of ['line', 'plain', 'body'] as const) expect(edited(text, kind, (tr) => tr)).toBe(text);
      expect(withLast([text], 'article')).toEqual([text, 'New']);
    }
  });

  test('in any string', () => {
    const piece = fc.constantFrom(
      ...Array.from('*_`\\[]()|#>-+ \t\n\r{}a1.\uE000'),
      '\n\n',
      '- ',
      '1. ',
      '```',
      '{{x}}',
      '{{\nx }}',
      '\n|-|\n',
    );
    const text = fc.oneof(fc.string({ unit: piece, maxLength: 30 }), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(fc.constantFrom(...kinds), text, text, (kind, one, other) => {
        const value = kind === 'article' ? [one, other] : one;
        expect(edited(value, kind, (tr) => tr)).toEqual(value);
        expect(withLast([`a${one}`, `b${other}`], 'article')).toEqual([`a${one}`, `b${other}`, 'New']);
      }),
      { seed: 12, numRuns: 2000 },
    );
  });

  test('beside the paragraph that is edited', () => {
    const text = 'One __a__\n\n\n* {{ x }}\n* y\n\n_Three_';
    expect(edited(text, 'body', (tr) => tr.insertText('!', 1))).toBe('!One **a**\n\n* {{ x }}\n* y\n\n_Three_');
    expect(withLast(text, 'body')).toBe(`${text}\n\nNew`);
    expect(withLast(text, 'plain')).toBe(`${text}\n\nNew`);
    expect(edited(['_a_', '_a_\n\n__b__', '*a*'], 'article', (tr) => tr.insertText('x', 5))).toEqual([
      '_a_',
      '*ax*',
      '__b__',
      '*a*',
    ]);
  });

  test('unless new neighbours would change their meaning', () => {
    expect(withLast('1. Call us', 'body')).toBe('1\\. Call us\n\nNew');
    expect(edited('- a\n\nb\n\n- c', 'body', (tr) => tr.delete(7, 10))).toBe('- a\n\n+ c');
  });
});

test('shared parts and whole values of an article stay as they are', () => {
  expect(withLast([{ $use: 'terms' }, '{{ more }}', 'a'], 'article')).toEqual([
    { $use: 'terms' },
    '{{ more }}',
    'a',
    'New',
  ]);
  expect(withLast('{{more}}', 'article')).toEqual(['{{more}}', 'New']);
});

test('typed braces stay text', () => {
  for (const kind of ['line', 'plain', 'body'] as const)
    expect(edited('', kind, (tr) => tr.insertText('{{city}}'))).toBe('{{{{city}}');
});

test('marks are kept wherever Markdown can say them', () => {
  const { body } = schemas;
  const written = (...runs: [string, ...string[]][]) => {
    const nodes = runs.map(([text, ...marks]) =>
      body.text(
        text,
        marks.map((name) => body.mark(name, { href: 'tel:{{site.phone}}' })),
      ),
    );
    return edited('', 'body', (tr) => tr.insert(1, nodes));
  };
  expect(written(['bold ', 'strong'], ['text'])).toBe('**bold** text');
  expect(written(['Note:', 'strong'], [' this'])).toBe('**Note:** this');
  expect(written(['Note:', 'strong'], ['this'])).toBe('**Note**:this');
  expect(written(['a ', 'strong'], ['b', 'strong', 'em'], [' c', 'em'])).toBe('**a *b*** *c*');
  expect(written(['un'], ['real', 'em'], ['ly'])).toBe('un*real*ly');
  expect(written(['Call ', 'strong'], ['us', 'strong', 'link'])).toBe('**Call [us](tel:{{site.phone}})**');
});
