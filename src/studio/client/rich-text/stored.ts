import type { Node } from 'prosemirror-model';
import type { Json } from '../../../format/json.ts';
import { wholePlaceholder } from '../values/placeholders.ts';
import { readLine, readMarkdown, readPlain, type ReadBlock } from './read.ts';
import { schemas, type TextKind } from './schema.ts';
import { writeBlock, writeBlocks, writePlain } from './write.ts';

/** A value opened for editing. */
interface Stored {
  doc: Node;
  /** The value of a later state of the document, in which all that was not touched keeps its bytes. */
  write: (doc: Node) => Json;
}

interface Block {
  node: Node;
  /** How the editor itself would write it. Blocks that are published alike have the same. */
  fresh: string;
}

interface Original extends Block, ReadBlock {
  /** The string or the article's item that it was read from, and that item's place. */
  item: Json;
  itemIndex: number;
}

function freshly(node: Node): string {
  if (node.type.name === 'part') return `\n${JSON.stringify(node.attrs['written'])}`;
  return node.type.schema === schemas.plain ? writePlain(node).trim() : writeBlock(node);
}

function filled<T extends { node: Node }>(blocks: readonly T[]): (T & Block)[] {
  return blocks.map((block) => ({ ...block, fresh: freshly(block.node) })).filter(({ fresh }) => fresh !== '');
}

function areAlike(some: readonly Block[], others: readonly Block[]): boolean {
  return some.length === others.length && some.every(({ fresh }, index) => fresh === others[index]?.fresh);
}

function asText(value: Json): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function readItem(item: Json, kind: TextKind): ReadBlock[] {
  const schema = schemas[kind];
  if (kind === 'plain') return readPlain(asText(item), schema);
  const isPart = kind === 'article' && (typeof item !== 'string' || wholePlaceholder(item) !== undefined);
  return isPart
    ? [{ node: schema.node('part', { written: item }), from: 0, to: 0 }]
    : readMarkdown(asText(item), schema);
}

/** A block as it is now, or a row of blocks that still stand together as they were read. */
type Stretch = Block | Original[];

function stretchesOf(blocks: readonly Block[], originals: readonly Original[]): Stretch[] {
  const present = new Set(blocks.map(({ node }) => node));
  const stretches: Stretch[] = [];
  for (const block of blocks) {
    const original =
      originals.find(({ node }) => node === block.node) ??
      originals.find(({ node, fresh }) => fresh === block.fresh && !present.has(node));
    const last = stretches.at(-1);
    const before = original && originals[originals.indexOf(original) - 1];
    if (original && Array.isArray(last) && last.at(-1) === before && before?.itemIndex === original.itemIndex)
      last.push(original);
    else stretches.push(original ? [original] : block);
  }
  return stretches;
}

function bytesOf(stretch: Stretch, originals: readonly Original[]): Json {
  if (!Array.isArray(stretch))
    return stretch.node.type.name === 'part' ? (stretch.node.attrs['written'] as Json) : stretch.fresh;
  const [first] = stretch;
  if (!first) return '';
  const isWhole = stretch.length === originals.filter(({ itemIndex }) => itemIndex === first.itemIndex).length;
  return isWhole && first.node.type.schema === schemas.article
    ? first.item
    : asText(first.item).slice(first.from, stretch.at(-1)?.to);
}

/** Body text is one string, where the bytes of a paragraph can take another meaning from new neighbours. */
function joinBody(pieces: readonly string[], blocks: readonly Block[]): string {
  const isListAlone = blocks.length === 1 && blocks[0]?.node.isTextblock === false;
  // A text of one line is never read as a list.
  const join = (texts: readonly string[]): string =>
    isListAlone && !texts[0]?.includes('\n') ? `${texts.join('')}\n` : texts.join('\n\n');
  const holds = (texts: readonly string[]): boolean => areAlike(filled(readItem(join(texts), 'body')), blocks);
  return join(holds(pieces) ? pieces : writeBlocks(blocks.map(({ node }) => node)));
}

export function openValue(value: Json, kind: TextKind): Stored {
  const schema = schemas[kind];
  if (kind === 'line') {
    const line = schema.node('doc', null, readLine(asText(value), schema));
    return { doc: line, write: (doc) => (doc.eq(line) ? value : writePlain(doc)) };
  }
  const items = kind === 'article' && Array.isArray(value) ? value : value === null ? [] : [value];
  const read = items.flatMap((item, itemIndex) => readItem(item, kind).map((block) => ({ ...block, item, itemIndex })));
  const originals = filled(read);
  return {
    doc: schema.node('doc', null, read.length > 0 ? read.map(({ node }) => node) : schema.node('paragraph')),
    write(doc) {
      const blocks = filled(doc.children.map((node) => ({ node })));
      if (areAlike(blocks, originals)) return value;
      const pieces = stretchesOf(blocks, originals).map((stretch) => bytesOf(stretch, originals));
      if (kind === 'article') return pieces;
      return kind === 'body' ? joinBody(pieces.map(asText), blocks) : pieces.map(asText).join('\n\n');
    },
  };
}
