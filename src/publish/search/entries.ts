import type { Page } from '../../compiler/page/page.ts';
import { schemaOfBlock } from '../../compiler/validate/block.ts';
import { parseMarkdown, textOf, type Dialect } from '../../fields/markdown/parse.ts';
import { isObject, type Schema } from '../../format/json.ts';
import type { Entry } from '../../format/search.ts';
import type { Origin } from '../../source/position.ts';
import { child, itemsOf, type Piece, type Traced } from '../../source/traced.ts';

/** An entry, with the text that it is found by. */
export interface Findable {
  entry: Entry;
  /** Its title and place. */
  names: string[];
  headings: string[];
  body: string[];
}

/** Buttons, links and the choices of a form say nothing about the page that they stand on. */
const controls = new Set(['type', 'actions', 'links', 'linkLabel', 'submitLabel', 'messageLabel', 'services', 'menus']);
const headingKeys = new Set(['heading', 'title']);
const markup = /[*_`[\\#|<>]|(^|\n)\s*([-+]|\d+[.)]) /;

/** Whether a person reads it, unlike an address, an icon's name or a choice. */
function isWording({ field, enum: choices, pattern }: Schema): boolean {
  return field ? field === 'text' || field === 'paragraphs' : !choices && !pattern?.startsWith('^');
}

const wordingOfSchema = new WeakMap<Schema, [string, Schema][]>();

function wordingFields(schema: Schema): [string, Schema][] {
  let fields = wordingOfSchema.get(schema);
  if (!fields) {
    fields = Object.entries(schema.properties ?? {}).filter(([key, inner]) => !controls.has(key) && isWording(inner));
    wordingOfSchema.set(schema, fields);
  }
  return fields;
}

function isSample({ value }: Traced): boolean {
  return isObject(value) && value['sample'] === true;
}

/** A value as it was typed, with its placeholders. */
function typedAt({ file, path }: Origin): unknown {
  return path.reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], file.value);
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

/** Returns a reader of pages that gives a template's or shared part's text to the first page that shows it. */
export function createEntryReader(): (page: Page) => Findable[] {
  const seenParts = new Set<unknown>();
  const seenSentences = new Map<unknown, readonly Piece[]>();

  const isFirstSight = (part: unknown): boolean => !seenParts.has(part) && Boolean(seenParts.add(part));

  /** All of a string the first time; after that, only the page's own values in it. */
  const newLines = (traced: Traced, dialect: Dialect | undefined, page: Page): Line[] => {
    const { origin, pieces, valueOrigin } = traced;
    if (origin.file === page.file) return linesOf(traced, dialect);
    if (!pieces) return isFirstSight(traced.value) ? linesOf(traced, dialect) : [];
    const sentence = typedAt(origin);
    const first = seenSentences.get(sentence);
    if (!first) {
      seenSentences.set(sentence, pieces);
      return linesOf(traced, dialect);
    }
    if (!valueOrigin) return [];
    return pieces
      .filter(({ text }) => !first.some((other) => other.text === text) && !page.content.title.includes(text))
      .flatMap(({ text, plain }) => linesOf({ value: text, origin, plain }, dialect));
  };

  return (page) => {
    const { title, description, place, card, article } = page.content;
    const found: Findable = {
      entry: { path: page.route, title, lines: [description] },
      names: [title, place?.name, place?.region].filter((name) => name !== undefined),
      headings: [...(article?.keywords ?? []), ...(card?.title ? [card.title] : [])],
      body: [],
    };
    const summary = child(page.traced, 'description');
    if (summary) found.headings.push(...newLines(summary, undefined, page).map(({ text }) => text));
    const questions: Findable[] = [];

    const read = (schema: Schema, traced: Traced, key: string, dialect?: Dialect): void => {
      const { value } = traced;
      if (typeof value === 'string') {
        for (const { text, isHeading } of newLines(traced, schema.field === 'text' ? 'inline' : dialect, page)) {
          (isHeading || headingKeys.has(key) ? found.headings : found.body).push(text);
          if (text !== title) found.entry.lines.push(text);
        }
        return;
      }
      if (typeof value !== 'object' || isSample(traced)) return;
      // What does not depend on a page's values is the same object on every page.
      if (!traced.varies && traced.origin.file !== page.file && !isFirstSight(value)) return;
      const { items, field } = schema;
      if (items && isWording(items))
        for (const item of itemsOf(traced)) read(items, item, key, field === 'paragraphs' ? 'full' : undefined);
      if (!isObject(value)) return;
      for (const [innerKey, innerSchema] of wordingFields(schema)) {
        const isQuestions = innerKey === 'items' && value['type'] === 'faq';
        const inner = value[innerKey] === undefined || isQuestions ? undefined : child(traced, innerKey);
        if (inner) read(innerSchema, inner, innerKey);
      }
    };

    const readQuestion = (item: Traced, anchor: string | undefined): void => {
      const [question, answer] = [child(item, 'question'), child(item, 'answer')];
      if (!question || !answer || !anchor) return;
      const isNew = (traced: Traced): boolean =>
        traced.origin.file === page.file || newLines(traced, undefined, page).length > 0;
      if (![question, answer].map(isNew).includes(true)) return;
      const lines = linesOf(answer, 'inline').map(({ text }) => text);
      const entry = { path: `${page.route}#${anchor}`, title: question.value as string, page: title, lines };
      questions.push({ entry, names: [], headings: [], body: place ? [...lines, place.name] : lines });
    };

    for (const [index, block] of page.blocks.entries()) {
      const schema = schemaOfBlock(block, () => undefined);
      if (!schema || isSample(block)) continue;
      read(schema, block, '');
      if (child(block, 'type')?.value !== 'faq') continue;
      for (const [position, item] of itemsOf(child(block, 'items')).entries())
        readQuestion(item, page.anchors.inner[index]?.[position]);
    }
    return [found, ...questions];
  };
}
