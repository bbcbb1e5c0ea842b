import type { Page, PageBlock } from '../../compiler/page/page.ts';
import { isSample } from '../../compiler/page/samples.ts';
import { fieldKinds } from '../../fields/kinds.ts';
import { parseMarkdown, textOf } from '../../fields/markdown/parse.ts';
import type { Dialect } from '../../fields/markdown/parsers.ts';
import { schemaAtPath } from '../../fields/walk.ts';
import { isObject, valueAt } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import type { SearchPart } from '../../kit/definition.ts';
import { child, itemsOf, nearest, type Traced } from '../../source/traced.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { byRank, rankOf, type Rank } from './order.ts';

export type Line = string | { heading: string };

/** Text from a template or a shared part. How much of it belongs to a page depends on the pages before it. */
interface SharedText {
  /** It counts only the first time that this key is met. */
  once?: string | undefined;
  /** For the first page that shows it. */
  lines: Line[];
  sentence?: {
    /** With its placeholders. */
    typed: string;
    /** What it is made of, for the first page that shows it. */
    pieces: string[];
    /** For any later page: the values in it, each of which counts unless the first page had it too. */
    values: { text: string; lines: Line[] }[];
  };
}

export type Passage = Line | SharedText;

/** A part of a page, such as a question, that is found by itself if any of its text is the page's. */
interface Part {
  anchor: string;
  title: string;
  text: string[];
  isOwn: boolean;
  shared: Passage[];
}

/** All that search needs of a page's blocks. It is plain data, so that any thread can make it. */
export interface Reading {
  description: Passage[];
  content: (Passage | Part)[];
}

const headingKeys = new Set(['heading', 'title']);
const markup = /[*_`[\\#|<>]|(^|\n)\s*([-+]|\d+[.)]) /;

/** Whether a person reads it, unlike an address, an icon's name or a choice. */
function isWording({ field, searched, enum: choices, pattern }: Schema): boolean {
  if (searched === false) return false;
  return field ? fieldKinds[field].dialect !== undefined : !choices && !pattern?.startsWith('^');
}

function dialectOf({ field }: Schema): Dialect | undefined {
  return field && fieldKinds[field].dialect;
}

function wordingFields({ properties = {} }: Schema): [string, Schema][] {
  return Object.entries(properties).filter(([, inner]) => isWording(inner));
}

export function textOfLine(line: Line): string {
  return typeof line === 'string' ? line : line.heading;
}

function linesOf(traced: Traced, dialect: Dialect | undefined, isHeading = false): Line[] {
  const text = traced.value as string;
  if (!dialect || traced.plain || !markup.test(text)) return [isHeading ? { heading: text } : text];
  const { tokens, fill } = parseMarkdown(traced, dialect);
  return tokens.flatMap((token, index) => {
    if (!token.content) return [];
    const line = fill(textOf([token]));
    return isHeading || tokens[index - 1]?.type === 'heading_open' ? { heading: line } : line;
  });
}

/** How a string is to be read. A fixed one stands in a part that no page's value changes. */
interface Manner {
  dialect?: Dialect | undefined;
  isHeading?: boolean;
  isFixed?: boolean;
}

/**
 * Returns a reader of some of the pages of one index, in any order. It leaves out what it has met on a page that comes
 * earlier in the index, since that cannot be new.
 */
export function createPageReader({ files }: Pick<SiteSource, 'files'>): (page: Page) => Reading {
  const wordingOfSchema = new Map<Schema, [string, Schema][]>();
  let rank: Rank;
  const firstSights = (): ((value: unknown) => boolean) => {
    const earliest = new Map<unknown, Rank>();
    return (value) => {
      const known = earliest.get(value);
      if (known && byRank(known, rank) <= 0) return false;
      earliest.set(value, rank);
      return true;
    };
  };
  const [isFirstSight, isNewSentence] = [firstSights(), firstSights()];

  const passagesOf = (traced: Traced, page: Page, { dialect, isHeading, isFixed }: Manner): Passage[] => {
    const { origin, pieces, valueOrigin } = traced;
    const { branch, title } = page.content;
    const lines = (): Line[] => linesOf(traced, dialect, isHeading);
    if (origin.file === page.file) return lines();
    if (!pieces) return isFirstSight(traced.value) ? [{ once: traced.value as string, lines: lines() }] : [];

    const once = isFixed ? JSON.stringify([branch, origin.file, origin.path]) : undefined;
    if (once !== undefined && !isFirstSight(once)) return [];
    const written = valueAt(files.get(origin.file)?.value, origin.path);
    const typed = typeof written === 'string' ? written : JSON.stringify(written ?? null);
    const values = (valueOrigin || branch ? pieces : [])
      .filter((piece) => (piece.origin !== origin || typed !== written) && !title.includes(piece.text))
      .map(({ text, plain }) => ({ text, lines: linesOf({ value: text, origin, plain }, dialect, isHeading) }));
    if (isNewSentence(typed))
      return [{ once, lines: lines(), sentence: { typed, pieces: pieces.map(({ text }) => text), values } }];
    return values.length > 0 ? [{ once, lines: [], sentence: { typed, pieces: [], values } }] : [];
  };

  return (page) => {
    rank = rankOf(page);
    const summary = child(page.traced, 'description');
    const reading: Reading = { description: summary ? passagesOf(summary, page, {}) : [], content: [] };

    const read = (schema: Schema, traced: Traced, outer: Manner): void => {
      const { value } = traced;
      const dialect = dialectOf(schema) ?? outer.dialect;
      const { isHeading } = outer;
      if (typeof value === 'string') {
        for (const passage of passagesOf(traced, page, { dialect, isHeading, isFixed: outer.isFixed }))
          reading.content.push(passage);
        return;
      }
      if (typeof value !== 'object' || isSample(value)) return;
      // What does not depend on a page's values is the same object on every page.
      const isFixed = !traced.varies && traced.origin.file !== page.file;
      if (isFixed && !isFirstSight(value)) return;
      const { items } = schema;
      if (items && isWording(items))
        for (const item of itemsOf(traced)) read(items, item, { dialect, isHeading, isFixed });
      if (!isObject(value)) return;
      if (!wordingOfSchema.has(schema)) wordingOfSchema.set(schema, wordingFields(schema));
      for (const [key, innerSchema] of wordingOfSchema.get(schema) ?? []) {
        const inner = value[key] === undefined ? undefined : child(traced, key);
        if (inner) read(innerSchema, inner, { isHeading: headingKeys.has(key), isFixed });
      }
    };

    const readPart = ({ traced: block, definition }: PageBlock, part: SearchPart): void => {
      const name = nearest(block, part.title);
      if (typeof name.value !== 'string' || !part.anchor) return;
      const paths = [part.text, ...(part.more ?? [])].filter((path) => typeof valueAt(block.value, path) === 'string');
      const all = [name, ...paths.map((path) => nearest(block, path))];
      const others = all.filter(({ origin }) => origin.file !== page.file);
      const shared = others.flatMap((traced) => passagesOf(traced, page, {}));
      const isOwn = others.length < all.length;
      if (!isOwn && shared.length === 0) return;
      const text = paths
        .flatMap((path) => linesOf(nearest(block, path), dialectOf(schemaAtPath(definition.schema, path))))
        .map(textOfLine);
      reading.content.push({ anchor: part.anchor, title: name.value, text, isOwn, shared });
    };

    for (const block of page.blocks) {
      const { traced, value, definition, anchors } = block;
      if (isSample(value)) continue;
      read(definition.schema, traced, {});
      for (const part of definition.search?.(value, anchors) ?? []) readPart(block, part);
    }
    return reading;
  };
}
