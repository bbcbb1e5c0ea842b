import type { Page, PageBlock } from '../../compiler/page/page.ts';
import { isSample } from '../../compiler/page/samples.ts';
import { fieldKinds } from '../../fields/kinds.ts';
import { parseMarkdown, textOf } from '../../fields/markdown/parse.ts';
import type { Dialect } from '../../fields/markdown/parsers.ts';
import { schemaAtPath } from '../../fields/walk.ts';
import { isObject, valueAt, type Schema } from '../../format/json.ts';
import { money, type Entry, type EntryKind } from '../../format/search.ts';
import type { PageKeys } from '../../format/page.ts';
import type { SearchPart } from '../../kit/definition.ts';
import { child, itemsOf, nearest, type Piece, type Traced } from '../../source/traced.ts';
import type { SiteSource } from '../../store/site-source.ts';

/** An entry, with the text that it is found by. */
export interface Findable {
  entry: Entry;
  kind: EntryKind;
  place?: string | undefined;
  /** What it is called: in its title, on its card, as a service and in its address. */
  names: string[];
  headings: string[];
  body: string[];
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

interface Line {
  text: string;
  isHeading: boolean;
}

function linesOf(traced: Traced, dialect: Dialect | undefined): Line[] {
  const text = traced.value as string;
  if (!dialect || traced.plain || !markup.test(text)) return [{ text, isHeading: false }];
  const { tokens, fill } = parseMarkdown(traced, dialect);
  return tokens.flatMap((token, index) =>
    token.content ? { text: fill(textOf([token])), isHeading: tokens[index - 1]?.type === 'heading_open' } : [],
  );
}

function kindOf({ article, place, service }: PageKeys): EntryKind {
  if (article) return 'article';
  if (place) return 'place';
  return service ? 'offer' : 'page';
}

/**
 * Returns a reader of pages that gives a template's or shared part's text to the first page that shows it.
 * Text with an amount of money in it is also found by `priceWord`.
 */
export function createEntryReader({ files }: SiteSource, priceWord: string): (page: Page) => Findable[] {
  const wordingOfSchema = new Map<Schema, [string, Schema][]>();
  const seenParts = new Set<unknown>();
  const seenSentences = new Map<unknown, readonly Piece[]>();

  const isFirstSight = (part: unknown): boolean => !seenParts.has(part) && Boolean(seenParts.add(part));

  /** All of a string the first time; after that, only the page's own values in it, and its branch's. */
  const newLines = (traced: Traced, dialect: Dialect | undefined, page: Page): Line[] => {
    const { origin, pieces, valueOrigin } = traced;
    if (origin.file === page.file) return linesOf(traced, dialect);
    if (!pieces) return isFirstSight(traced.value) ? linesOf(traced, dialect) : [];
    const sentence = valueAt(files.get(origin.file)?.value, origin.path);
    const first = seenSentences.get(sentence);
    if (!first) {
      seenSentences.set(sentence, pieces);
      return linesOf(traced, dialect);
    }
    if (!valueOrigin && !page.content.branch) return [];
    return pieces
      .filter(({ text }) => !first.some((other) => other.text === text) && !page.content.title.includes(text))
      .flatMap(({ text, plain }) => linesOf({ value: text, origin, plain }, dialect));
  };

  return (page) => {
    const { title, description, place, card, article, service } = page.content;
    const kind = kindOf(page.content);
    const slug = page.route.slice(page.route.lastIndexOf('/') + 1).replaceAll('-', ' ');
    const found: Findable = {
      entry: { path: page.route, title, lines: [description] },
      kind,
      place: place?.name,
      names: [title, card?.title, service?.name, slug, place?.region].filter((name) => name !== undefined),
      headings: [...(article?.keywords ?? [])],
      body: [],
    };
    const summary = child(page.traced, 'description');
    if (summary) found.headings.push(...newLines(summary, undefined, page).map(({ text }) => text));
    const parts: Findable[] = [];

    const read = (schema: Schema, traced: Traced, key: string, outerDialect?: Dialect): void => {
      const { value } = traced;
      const dialect = dialectOf(schema) ?? outerDialect;
      if (typeof value === 'string') {
        for (const { text, isHeading } of newLines(traced, dialect, page)) {
          (isHeading || headingKeys.has(key) ? found.headings : found.body).push(text);
          if (text !== title) found.entry.lines.push(text);
        }
        return;
      }
      if (typeof value !== 'object' || isSample(value)) return;
      // What does not depend on a page's values is the same object on every page.
      if (!traced.varies && traced.origin.file !== page.file && !isFirstSight(value)) return;
      const { items } = schema;
      if (items && isWording(items)) for (const item of itemsOf(traced)) read(items, item, key, dialect);
      if (!isObject(value)) return;
      if (!wordingOfSchema.has(schema)) wordingOfSchema.set(schema, wordingFields(schema));
      for (const [innerKey, innerSchema] of wordingOfSchema.get(schema) ?? []) {
        const inner = value[innerKey] === undefined ? undefined : child(traced, innerKey);
        if (inner) read(innerSchema, inner, innerKey);
      }
    };

    const readPart = ({ traced: block, definition }: PageBlock, part: SearchPart): void => {
      const name = nearest(block, part.title);
      const texts = [part.text, ...(part.more ?? [])]
        .filter((path) => typeof valueAt(block.value, path) === 'string')
        .map((path) => ({ traced: nearest(block, path), dialect: dialectOf(schemaAtPath(definition.schema, path)) }));
      if (typeof name.value !== 'string' || !part.anchor) return;
      const isNew = (traced: Traced): boolean =>
        traced.origin.file === page.file || newLines(traced, undefined, page).length > 0;
      if (![name, ...texts.map(({ traced }) => traced)].map(isNew).includes(true)) return;
      const lines = texts.flatMap(({ traced, dialect }) => linesOf(traced, dialect)).map((line) => line.text);
      const entry = { path: `${page.route}#${part.anchor}`, title: name.value, page: title, lines };
      parts.push({ entry, kind, names: [], headings: [], body: [...lines, place?.name ?? ''] });
    };

    for (const block of page.blocks) {
      const { traced, value, definition, anchors } = block;
      if (isSample(value)) continue;
      read(definition.schema, traced, '');
      for (const part of definition.search?.(value, anchors) ?? []) readPart(block, part);
    }
    const all = [found, ...parts];
    for (const { body } of all) body.push(...body.filter((line) => money.test(line)).map(() => priceWord));
    return all;
  };
}
