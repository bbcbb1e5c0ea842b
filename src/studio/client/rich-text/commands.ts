import { lift, setBlockType, wrapIn } from 'prosemirror-commands';
import type { Mark, Node } from 'prosemirror-model';
import { liftListItem, wrapInList } from 'prosemirror-schema-list';
import { NodeSelection, Selection, type Command, type EditorState } from 'prosemirror-state';
import { isInTable } from 'prosemirror-tables';
import { writeParts } from './placeholders.ts';
import { nodeType } from './schema.ts';

/** The nearest node of one of these types around the selection. */
export function around(
  { selection: { $from } }: EditorState,
  ...names: string[]
): { node: Node; position: number } | undefined {
  for (let depth = $from.depth; depth > 0; depth--)
    if (names.includes($from.node(depth).type.name)) return { node: $from.node(depth), position: $from.before(depth) };
  return undefined;
}

export function hasMark({ schema, selection, storedMarks, doc }: EditorState, name: string): boolean {
  const type = schema.marks[name];
  if (!type) return false;
  const { empty, $from, from, to } = selection;
  return empty ? type.isInSet(storedMarks ?? $from.marks()) !== undefined : doc.rangeHasMark(from, to, type);
}

export function listAround(state: EditorState): ReturnType<typeof around> {
  return around(state, 'bullet_list', 'ordered_list');
}

export function toggleList(name: string): Command {
  return (state, dispatch) => {
    const type = nodeType(state.schema, name);
    const list = listAround(state);
    if (!list) return wrapInList(type)(state, dispatch);
    if (list.node.type === type) return liftListItem(nodeType(state.schema, 'list_item'))(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(list.position, type));
    return true;
  };
}

export function toggleBlock(name: string, attrs: Record<string, number> = {}): Command {
  return (state, dispatch) => {
    const isOn = isBlock(state, name, attrs);
    return setBlockType(nodeType(state.schema, isOn ? 'paragraph' : name), attrs)(state, dispatch);
  };
}

export function isBlock({ selection }: EditorState, name: string, attrs: Record<string, number> = {}): boolean {
  const { parent } = selection.$from;
  return parent.type.name === name && Object.entries(attrs).every(([key, value]) => parent.attrs[key] === value);
}

export const toggleQuotation: Command = (state, dispatch) =>
  (around(state, 'blockquote') ? lift : wrapIn(nodeType(state.schema, 'blockquote')))(state, dispatch);

/** Puts a block after the one that holds the caret, or in its place if that is empty, with a paragraph to go on in. */
function insertBlock(make: (state: EditorState) => Node): Command {
  return (state, dispatch) => {
    if (isInTable(state)) return false;
    if (!dispatch) return true;
    const { $to } = state.selection;
    const block = make(state);
    const to = $to.depth > 0 ? $to.after(1) : $to.pos;
    const from = $to.depth === 1 && $to.parent.content.size === 0 ? $to.before(1) : to;
    const tr = state.tr.replaceWith(from, to, block);
    const end = from + block.nodeSize;
    const next = tr.doc.nodeAt(end);
    if (next?.type.name !== 'paragraph' || next.content.size > 0) tr.insert(end, state.schema.node('paragraph'));
    dispatch(
      tr.setSelection(Selection.near(tr.doc.resolve(block.type.name === 'table' ? from : end))).scrollIntoView(),
    );
    return true;
  };
}

export const insertRule = insertBlock(({ schema }) => schema.node('rule'));

export const insertTable = insertBlock(({ schema }) => {
  const row = (cell: string): Node =>
    schema.node(
      'table_row',
      null,
      Array.from({ length: 3 }, () => schema.node(cell, null, schema.node('paragraph'))),
    );
  return schema.node('table', null, ['table_header', 'table_cell', 'table_cell'].map(row));
});

export function selectedPicture({ selection }: EditorState): Node | undefined {
  return selection instanceof NodeSelection && selection.node.type.name === 'picture' ? selection.node : undefined;
}

/** Replaces the selected picture, or else adds one in a paragraph of its own. */
export function placePicture({ src, alt }: { src: string; alt: string }): Command {
  return (state, dispatch) => {
    const picture = state.schema.node('picture', { src: writeParts([src]), alt: writeParts([alt]) });
    if (!selectedPicture(state) && !isInTable(state))
      return insertBlock(({ schema }) => schema.node('paragraph', null, picture))(state, dispatch);
    dispatch?.(state.tr.replaceSelectionWith(picture));
    return true;
  };
}

/** The whole of the link that the selection lies in. */
export function linkAround({
  selection: { $from, from, to },
}: EditorState): { mark: Mark; from: number; to: number } | undefined {
  const links: { mark: Mark; from: number; to: number }[] = [];
  $from.parent.forEach((child, offset) => {
    const mark = child.marks.find(({ type }) => type.name === 'link');
    const start = $from.start() + offset;
    const last = links.at(-1);
    if (mark && last?.to === start && last.mark.eq(mark)) last.to += child.nodeSize;
    else if (mark) links.push({ mark, from: start, to: start + child.nodeSize });
  });
  return links.find((link) => link.from <= from && to <= link.to);
}

/** Links the selection, or adds `words` as a link where nothing is selected. With no address it removes the link. */
export function setLink(href: string | undefined, words = ''): Command {
  return (state, dispatch) => {
    const { schema, tr } = state;
    const { from, to } = linkAround(state) ?? state.selection;
    if (href === undefined) tr.removeMark(from, to, schema.marks['link']);
    else if (from < to) tr.addMark(from, to, schema.mark('link', { href }));
    else if (words) tr.replaceSelectionWith(schema.text(words, [schema.mark('link', { href })]), false);
    dispatch?.(tr);
    return true;
  };
}
