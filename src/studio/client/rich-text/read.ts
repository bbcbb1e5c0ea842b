import type { Token } from 'markdown-it';
import type { Attrs, Mark, Node, Schema } from 'prosemirror-model';
import { attribute, tokensOf } from '../../../fields/markdown/parsers.ts';
import { placeholderSyntax } from '../../../format/placeholder-syntax.ts';
import { readParts, withSlots, writeParts, type Part } from './placeholders.ts';
import { nodeType, schemas } from './schema.ts';

/** A paragraph, list or other block, and where it stands in its string. */
export interface ReadBlock {
  node: Node;
  from: number;
  to: number;
}

type PartsOf = (text: string) => Part[];

function nodesOf(parts: readonly Part[], schema: Schema, marks: readonly Mark[] = []): Node[] {
  return parts.map((part) =>
    typeof part === 'string' ? schema.text(part, marks) : schema.node('value', part, undefined, marks),
  );
}

function readInline(tokens: readonly Token[], schema: Schema, partsOf: PartsOf): Node[] {
  const open: Mark[] = [];
  const marks = (...more: Mark[]): readonly Mark[] =>
    [...open, ...more].reduce<readonly Mark[]>((set, mark) => mark.addToSet(set), []);
  const written = (text: string): string => writeParts(partsOf(text));
  return tokens.flatMap((token): Node | Node[] => {
    if (token.nesting < 0) open.pop();
    else if (token.type === 'link_open') open.push(schema.mark('link', { href: written(attribute(token, 'href')) }));
    else if (token.nesting > 0) open.push(schema.mark(token.tag));
    else if (token.type === 'hardbreak') return schema.node('hard_break');
    else if (token.type === 'softbreak') return schema.text(' ', marks());
    else if (token.type === 'code_inline') return nodesOf(partsOf(token.content), schema, marks(schema.mark('code')));
    else if (token.type !== 'image') return nodesOf(partsOf(token.content), schema, marks());
    else {
      const attrs = { src: written(attribute(token, 'src')), alt: written(token.content) };
      return schema.node('picture', attrs, undefined, marks());
    }
    return [];
  });
}

const nodeNames: Record<string, string> = { tr: 'table_row', th: 'table_header', td: 'table_cell' };

function attrsOf(token: Token): Attrs {
  const depth = Number(token.tag.slice(1));
  return token.type === 'heading_open' ? { depth } : { order: Number(attribute(token, 'start') || 1) };
}

/** Where each line starts and ends. The parser never sees a line break that stands inside a placeholder. */
function linesOf(written: string): { from: number; to: number }[] {
  const lines = [];
  let from = 0;
  for (const { 0: found, index } of written.matchAll(new RegExp(`${placeholderSyntax.source}|\\r\\n?|\\n`, 'g'))) {
    if (found.startsWith('{')) continue;
    lines.push({ from, to: index });
    from = index + found.length;
  }
  return [...lines, { from, to: written.length }];
}

export function readMarkdown(written: string, schema: Schema): ReadBlock[] {
  const { source, partsOf } = withSlots(written);
  const tokens = tokensOf(source, schema === schemas.article ? 'full' : 'inline');
  const queue = tokens.filter(({ tag }) => tag !== 'thead' && tag !== 'tbody').reverse();

  const readToken = (token: Token): Node[] => {
    if (token.type === 'inline') return readInline(token.children ?? [], schema, partsOf);
    if (token.type === 'hr') return [schema.node('rule')];
    if (token.type === 'fence') {
      const code = nodesOf(partsOf(token.content.replace(/\n$/, '')), schema);
      return [schema.node('code_block', { language: /^[\w+#-]*/.exec(token.info.trim())?.[0] }, code)];
    }
    const children: Node[] = [];
    for (let next = queue.pop(); next && next.nesting >= 0; next = queue.pop()) children.push(...readToken(next));
    const type = nodeType(schema, nodeNames[token.tag] ?? token.type.replace('_open', ''));
    const isCell = token.tag === 'th' || token.tag === 'td';
    const node = type.createAndFill(attrsOf(token), isCell ? schema.node('paragraph', null, children) : children);
    return node ? [node] : [];
  };

  const lines = linesOf(written);
  const blocks: ReadBlock[] = [];
  for (let token = queue.pop(); token; token = queue.pop()) {
    const [first, end] = token.map ?? [0, lines.length];
    const from = lines[first]?.from ?? 0;
    // A list takes in the blank lines that follow it.
    const last = lines.slice(first, end).findLast((line) => written.slice(line.from, line.to).trim() !== '');
    for (const node of readToken(token)) blocks.push({ node, from, to: last?.to ?? from });
  }
  return blocks;
}

export function readLine(written: string, schema: Schema): Node[] {
  return nodesOf(readParts(written.replace(/\r\n?|\n/g, ' ')), schema);
}

export function readPlain(written: string, schema: Schema): ReadBlock[] {
  const paragraphs: { from: number; to: number; content: Node[] }[] = [];
  let isOpen = false;
  for (const { from, to } of linesOf(written)) {
    const line = written.slice(from, to);
    const last = isOpen ? paragraphs.at(-1) : undefined;
    isOpen = line.trim() !== '';
    if (!isOpen) continue;
    if (last) {
      last.content.push(schema.node('hard_break'), ...readLine(line, schema));
      last.to = to;
    } else paragraphs.push({ from, to, content: readLine(line, schema) });
  }
  return paragraphs.map(({ from, to, content }) => ({ node: schema.node('paragraph', null, content), from, to }));
}
