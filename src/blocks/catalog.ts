import { codes, type CodeEntry } from '../format/codes.ts';
import type { Schema } from '../format/json.ts';
import { settingsSchemaWith } from '../format/site.ts';
import { defaultWords } from '../format/words.ts';
import type { BlockDefinition } from '../kit/definition.ts';
import type { Finding } from '../source/finding.ts';
import { builtInBlocks } from './built-in.ts';
import type { BlockView } from './view-module.ts';

/** One of a site's own blocks. The built-in blocks' views are kept apart, so that `check` need not load React. */
export interface OwnBlock {
  definition: BlockDefinition;
  view: BlockView;
}

/** The blocks that a site can use: the built-in ones, and its own, which win. */
export interface Catalog {
  blocks: ReadonlyMap<string, BlockDefinition>;
  own: ReadonlyMap<string, OwnBlock>;
  /** The mistakes in the code of the site's own blocks, by type. In dev, `blocks` still has the last good version. */
  faults: ReadonlyMap<string, readonly Finding[]>;
  /** Every word that `words` in _site.json can replace. */
  words: Readonly<Record<string, string>>;
  settingsSchema: Schema;
  codes: Readonly<Record<string, CodeEntry>>;
}

export function createCatalog(own: Catalog['own'], faults: Catalog['faults']): Catalog {
  // A replaced block's words and codes stay known, since the site's files may name them.
  const all = [...builtInBlocks, ...[...own.values()].map(({ definition }) => definition)];
  const gathered = <Value>(
    tableOf: (block: BlockDefinition) => Record<string, Value> | undefined,
  ): Record<string, Value> => Object.fromEntries(all.flatMap((block) => Object.entries(tableOf(block) ?? {})));
  const words = { ...defaultWords, ...gathered((block) => block.words) };
  return {
    blocks: new Map(all.filter(({ type }) => own.has(type) || !faults.has(type)).map((block) => [block.type, block])),
    own,
    faults,
    words,
    settingsSchema: settingsSchemaWith(words),
    codes: { ...gathered((block) => block.problems), ...codes },
  };
}

export const builtInCatalog = createCatalog(new Map(), new Map());
