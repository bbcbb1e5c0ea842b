import type { Node } from 'prosemirror-model';
import type { Transaction } from 'prosemirror-state';
import { writableDescription } from '../../protocol/pictures.ts';
import { fit } from './fit.ts';
import { isSpace, lettersOf } from './letters.ts';
import { attr, nodeType } from './schema.ts';

function settleLeaves(tr: Transaction, start: number): void {
  const $start = tr.doc.resolve(start);
  const { parent, depth } = $start;
  const isOneLine = parent.type.name === 'heading' || (depth > 1 && 'tableRole' in $start.node(-1).type.spec);
  let end = start + parent.content.size;
  for (const [index, child] of [...parent.children.entries()].reverse()) {
    const from = (end -= child.nodeSize);
    const { name, schema } = child.type;
    if (name === 'hard_break' && isOneLine) tr.replaceWith(from, from + 1, schema.text(' '));
    // A single brace cannot be written just before a placeholder.
    if (name === 'value' && (/\{*$/.exec(parent.maybeChild(index - 1)?.text ?? '')?.[0].length ?? 0) % 2)
      tr.insert(from, schema.text(' ', child.marks));
    if (name === 'picture') {
      const alt = writableDescription(attr(child, 'alt'));
      const marks = child.marks.filter(({ type }) => type.name !== 'code');
      if (alt !== attr(child, 'alt') || marks.length < child.marks.length)
        tr.setNodeMarkup(from, null, { ...child.attrs, alt }, marks);
    }
  }
}

function settleMarks(tr: Transaction, start: number): void {
  const { parent } = tr.doc.resolve(start);
  if (parent.children.every(({ marks }) => marks.length === 0)) return;
  for (const { node, marks, offset } of fit(parent).flatMap(({ letters }) => letters))
    for (const mark of parent.nodeAt(offset)?.marks ?? [])
      if (!mark.isInSet(marks)) tr.removeMark(start + offset, start + offset + node.nodeSize, mark);
}

/** A table's first row is its head, and a page skips no level of heading. */
function settleBlocks(tr: Transaction, topLevel: number): void {
  let previous = topLevel - 1;
  tr.doc.descendants((node, position, parent) => {
    const { name, schema } = node.type;
    if (name === 'heading') {
      const level = Math.min(topLevel + Math.max(0, Number(attr(node, 'depth')) - 2), previous + 1, 6);
      if (!lettersOf(node).every(isSpace)) previous = level;
      if (node.attrs['level'] !== level) tr.setNodeAttribute(position, 'level', level);
    }
    if (name === 'ordered_list' && !/^\d{1,8}$/.test(attr(node, 'order'))) tr.setNodeAttribute(position, 'order', 1);
    if (parent?.type.name === 'table_row') {
      const type = nodeType(schema, tr.doc.resolve(position).index(-1) === 0 ? 'table_header' : 'table_cell');
      if (node.type !== type) tr.setNodeMarkup(position, type);
    }
    return !node.isTextblock;
  });
}

function textblocksOf(doc: Node): Map<number, Node> {
  const found = new Map<number, Node>(doc.isTextblock ? [[0, doc]] : []);
  doc.descendants((node, position) => {
    if (node.isTextblock) found.set(position + 1, node);
    return !node.isTextblock;
  });
  return found;
}

/** Takes out of a document what Markdown cannot say, so that what is shown is what is published. */
export function settle(tr: Transaction, before: Node | undefined, topLevel: number): Transaction {
  const { storedMarks } = tr;
  const untouched = new Set(before && textblocksOf(before).values());
  for (const [start, node] of [...textblocksOf(tr.doc)].reverse()) {
    // A paragraph that was moved into a table has new limits.
    if (!untouched.has(node) || (start > 0 && 'tableRole' in tr.doc.resolve(start).node(-1).type.spec)) {
      settleLeaves(tr, start);
      if (!untouched.has(node)) settleMarks(tr, start);
    }
  }
  settleBlocks(tr, topLevel);
  return tr.docChanged ? tr.setStoredMarks(storedMarks) : tr;
}
