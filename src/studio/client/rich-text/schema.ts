import { Schema, type MarkSpec, type Node, type NodeSpec, type NodeType } from 'prosemirror-model';
import { bulletList, listItem, orderedList } from 'prosemirror-schema-list';
import { tableNodes } from 'prosemirror-tables';
import type { Json } from '../../../format/json.ts';

export type TextKind = 'line' | 'plain' | 'body' | 'article';

/** An attribute of a node or a mark, as text. */
export function attr({ attrs }: Pick<Node, 'attrs'>, name: string): string {
  return String(attrs[name]);
}

export function nodeType({ nodes }: Schema, name: string): NodeType {
  const type = nodes[name];
  if (!type) throw new Error(`This kind of text has no ${name}.`);
  return type;
}

const lineNodes: Record<string, NodeSpec> = {
  doc: { content: 'inline*' },
  text: { group: 'inline' },
  value: {
    group: 'inline',
    inline: true,
    atom: true,
    attrs: { name: {} },
    toDOM: (node) => ['span', { 'data-value-name': attr(node, 'name') }],
    parseDOM: [{ tag: 'span[data-value-name]', getAttrs: ({ dataset }) => ({ name: dataset['valueName'] }) }],
  },
};

const plainNodes: Record<string, NodeSpec> = {
  ...lineNodes,
  doc: { content: 'block+' },
  paragraph: { group: 'block', content: 'inline*', toDOM: () => ['p', 0], parseDOM: [{ tag: 'p' }] },
  hard_break: {
    group: 'inline',
    inline: true,
    selectable: false,
    linebreakReplacement: true,
    toDOM: () => ['br'],
    parseDOM: [{ tag: 'br' }],
  },
};

const bodyNodes: Record<string, NodeSpec> = {
  ...plainNodes,
  bullet_list: { ...bulletList, group: 'block', content: 'list_item+' },
  ordered_list: { ...orderedList, group: 'block', content: 'list_item+' },
  list_item: { ...listItem, content: 'paragraph block*' },
};

const tables = tableNodes({ tableGroup: 'block', cellContent: 'paragraph', cellAttributes: {} });

const articleNodes: Record<string, NodeSpec> = {
  ...bodyNodes,
  doc: { content: '(block | part)+' },
  heading: {
    group: 'block',
    content: 'inline*',
    defining: true,
    // The depth is the number of # marks. The level is what the page makes of it, as it never skips one.
    attrs: { depth: { default: 2 }, level: { default: 2 } },
    toDOM: (node) => [`h${attr(node, 'level')}`, { 'data-depth': attr(node, 'depth') }, 0],
    parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({
      tag: `h${level}`,
      getAttrs: ({ dataset }) => ({ depth: Number(dataset['depth'] ?? Math.max(level, 2)) }),
    })),
  },
  blockquote: {
    group: 'block',
    content: 'block+',
    defining: true,
    toDOM: () => ['blockquote', 0],
    parseDOM: [{ tag: 'blockquote' }],
  },
  code_block: {
    group: 'block',
    content: '(text | value)*',
    marks: '',
    code: true,
    defining: true,
    attrs: { language: { default: '' } },
    toDOM: () => ['pre', ['code', 0]],
    parseDOM: [{ tag: 'pre', preserveWhitespace: 'full' }],
  },
  rule: { group: 'block', toDOM: () => ['hr'], parseDOM: [{ tag: 'hr' }] },
  picture: {
    group: 'inline',
    inline: true,
    draggable: true,
    attrs: { src: {}, alt: {} },
    // Only the editor's own pictures can be pasted: any other is not among the site's files.
    toDOM: (node) => ['img', { 'data-picture': attr(node, 'src'), alt: attr(node, 'alt') }],
    parseDOM: [
      {
        tag: 'img[data-picture]',
        getAttrs: (image) => ({ src: image.dataset['picture'], alt: image.getAttribute('alt') ?? '' }),
      },
    ],
  },
  ...tables,
  table: { ...tables.table, toDOM: () => ['div', { 'data-scroll': '' }, ['table', ['tbody', 0]]] },
  /** An item of the list that is not text of its own: a shared part, or a value that may hold many paragraphs. */
  part: {
    atom: true,
    attrs: { written: {} },
    toDOM: (node) => ['div', { 'data-written-part': JSON.stringify(node.attrs['written']) }],
    parseDOM: [
      {
        tag: 'div[data-written-part]',
        getAttrs({ dataset }) {
          try {
            return { written: JSON.parse(dataset['writtenPart'] ?? '') as Json };
          } catch {
            return false;
          }
        },
      },
    ],
  },
};

const bodyMarks: Record<string, MarkSpec> = {
  link: {
    attrs: { href: {} },
    inclusive: false,
    toDOM: (mark) => ['a', { href: attr(mark, 'href') }, 0],
    parseDOM: [{ tag: 'a[href]', getAttrs: (link) => ({ href: link.getAttribute('href') }) }],
  },
  strong: {
    toDOM: () => ['strong', 0],
    parseDOM: [
      { tag: 'strong' },
      // Google Docs wraps all that is copied in a <b> that is not bold.
      { tag: 'b', getAttrs: ({ style }) => style.fontWeight !== 'normal' && null },
      { style: 'font-weight=400', clearMark: ({ type }) => type.name === 'strong' },
      { style: 'font-weight=normal', clearMark: ({ type }) => type.name === 'strong' },
      { style: 'font-weight', getAttrs: (weight) => /^(bold(er)?|[6-9]00)$/.test(weight) && null },
    ],
  },
  em: {
    toDOM: () => ['em', 0],
    parseDOM: [
      { tag: 'em' },
      { tag: 'i' },
      { style: 'font-style=italic' },
      { style: 'font-style=normal', clearMark: ({ type }) => type.name === 'em' },
    ],
  },
  code: { code: true, toDOM: () => ['code', 0], parseDOM: [{ tag: 'code' }] },
};

const articleMarks: Record<string, MarkSpec> = {
  ...bodyMarks,
  s: { toDOM: () => ['s', 0], parseDOM: [{ tag: 's' }] },
};

export const schemas: Record<TextKind, Schema> = {
  line: new Schema({ nodes: lineNodes }),
  plain: new Schema({ nodes: plainNodes }),
  body: new Schema({ nodes: bodyNodes, marks: bodyMarks }),
  article: new Schema({ nodes: articleNodes, marks: articleMarks }),
};
