import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { shown } from '../../tests/support/blocks.ts';
import { readFiles, repository } from '../../tests/support/folders.ts';
import type { Schema } from '../format/schema.ts';
import { formKeys } from '../forms/schema.ts';
import { sharedWords } from '../forms/words.ts';
import { builtInBlocks } from './built-in.ts';
import { builtInViews } from './views.ts';

const types = builtInBlocks.map(({ type }) => type);

function keysOf(schema: Schema): [string, Schema][] {
  const own = Object.entries(schema.properties ?? {});
  return [
    ...own,
    ...own.flatMap(([, inner]) => (inner.field ? [] : keysOf(inner))),
    ...(schema.items ? keysOf(schema.items) : []),
  ];
}

test('every block folder is listed under its own name', () => {
  const folders = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(types.toSorted()).toEqual(folders.map(({ name }) => name).toSorted());
});

test.each(builtInBlocks)('$type has one view, a test, and a typical and a minimal example', ({ type, examples }) => {
  const files = readdirSync(`${import.meta.dirname}/${type}`);
  expect(files.filter((name) => name.endsWith('view.tsx'))).toHaveLength(1);
  expect(builtInViews.get(type)?.isLive).toBe(files.includes('live-view.tsx'));
  expect(files).toContain('block.test.ts');
  expect(Object.keys(examples)).toEqual(expect.arrayContaining(['typical', 'minimal']));
});

test('a key holds the same kind of value in every block, and says what it is for', () => {
  const kinds = new Map<string, Set<unknown>>();
  for (const [key, schema] of builtInBlocks.flatMap((block) => keysOf(block.schema))) {
    kinds.set(key, (kinds.get(key) ?? new Set()).add(schema.field ?? schema.type));
    expect(schema.description, key).toMatch(/\w/);
  }
  // A form's label may hold a link, as consent to a policy needs. Any plain label is valid there too.
  // A "src" is the address of a video as well as of an embedded page.
  expect([...kinds].filter(([, found]) => found.size > 1)).toEqual([
    ['label', new Set(['string', 'text'])],
    ['src', new Set(['string', 'footage'])],
  ]);
});

describe("outside a block's folder", () => {
  const isEngineFile = (path: string) =>
    /\.(tsx?|css)$/.test(path) && !/\.test\.|^blocks\/([^/]+\/|built-in(-pages)?\.ts)/.test(path);
  const engine = Object.entries(readFiles(join(repository, 'src'))).filter(([path]) => isEngineFile(path));
  const filesMatching = (pattern: RegExp) =>
    engine.flatMap(
      ([path, text]) =>
        pattern
          .exec(text)
          ?.slice(0, 1)
          .map((found) => `${path}: ${found}`) ?? [],
    );

  test('no source names its type or imports from it', () => {
    expect(engine.length).toBeGreaterThan(200);
    // "form" is also an element, and the name of the studio's side panel.
    const quoted = types.filter((type) => type !== 'form');
    const found = filesMatching(
      new RegExp(`['"](${quoted.join('|')})['"]|type(:| ===) 'form'|blocks/(${types.join('|')})/`),
    );
    // Markdown and HTML have tables of their own, which the text editor has to call by that name.
    expect(found.filter((place) => !/^studio\/client\/rich-text\/.*: 'table'$/.test(place))).toEqual([]);
  });

  test('no source names a key or a word that only blocks have', () => {
    const inFormat = new Set(
      engine.flatMap(([path, text]) =>
        /^(format\/|theme\/parts\/|blocks\/view-module)/.test(path) ? text.split(/\W+/) : [],
      ),
    );
    const names = builtInBlocks.flatMap(({ schema, words = {} }) => [
      ...keysOf(schema).map(([key]) => key),
      ...Object.keys(words),
    ]);
    const own = [...new Set(names)].filter((name) => !inFormat.has(name) && !(name in { ...formKeys, ...sharedWords }));
    // A key of one ordinary word, such as "rows", is also a fair name for a variable, so only its use as a key counts.
    const [compound, plain] = [own.filter((name) => /[A-Z]/.test(name)), own.filter((name) => !/[A-Z]/.test(name))];
    expect([compound, plain]).toEqual([expect.arrayContaining(['messageLabel']), expect.arrayContaining(['answer'])]);
    expect(filesMatching(new RegExp(`\\b(${compound.join('|')})\\b|(\\[|, )'(${plain.join('|')})'[\\])]`))).toEqual([]);
  });
});

test('a page carries the CSS of its own blocks, once each, and of no other', async () => {
  const [hero, steps] = [
    { type: 'hero', heading: 'Hello' },
    { type: 'steps', items: [{ title: 'One' }] },
  ];
  const { html } = await shown([hero, steps, steps]);
  const copies = (css: string) => html.split(css).length - 1;
  const carried = [...builtInViews].filter(([, { css }]) => css !== '' && copies(css) > 0);
  expect(carried.map(([type, { css }]) => [type, copies(css)])).toEqual([
    ['hero', 1],
    ['steps', 1],
  ]);
});
