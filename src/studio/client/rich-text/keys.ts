import { baseKeymap, chainCommands, newlineInCode, toggleMark } from 'prosemirror-commands';
import { undoInputRule } from 'prosemirror-inputrules';
import { keymap } from 'prosemirror-keymap';
import { liftListItem, sinkListItem, splitListItem } from 'prosemirror-schema-list';
import { NodeSelection, Selection, type Command, type Plugin } from 'prosemirror-state';
import { addRow, goToNextCell, isInTable, selectedRect } from 'prosemirror-tables';
import { around } from './commands.ts';
import type { EditorOptions } from './editor.ts';
import { valueNameOf } from './node-views.ts';
import { schemas } from './schema.ts';

const breakLine: Command = (state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(state.schema.node('hard_break')).scrollIntoView());
  return true;
};

/** Enter moves down a table, adds a row at its foot, and leaves it from a last row that is empty. */
const enterInTable: Command = (state, dispatch) => {
  if (!isInTable(state)) return false;
  const rect = selectedRect(state);
  const { table, tableStart, map, bottom, left } = rect;
  const { tr } = state;
  const row = table.child(bottom - 1);
  const end = tableStart + table.content.size;
  if (bottom === map.height && bottom > 1 && row.children.every((cell) => cell.child(0).childCount === 0)) {
    tr.insert(end + 1, state.schema.node('paragraph')).setSelection(Selection.near(tr.doc.resolve(end + 2)));
    tr.delete(end - row.nodeSize, end);
  } else if (bottom === map.height) addRow(tr, rect, bottom).setSelection(Selection.near(tr.doc.resolve(end)));
  else tr.setSelection(Selection.near(tr.doc.resolve(tableStart + map.positionAt(bottom, left, table))));
  dispatch?.(tr.scrollIntoView());
  return true;
};

/** Enter on an empty last line leaves a block of code. */
const leaveCode: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  const isAtEnd = empty && $from.parentOffset === $from.parent.content.size;
  if (!$from.parent.type.spec.code || !isAtEnd || !$from.nodeBefore?.text?.endsWith('\n')) return false;
  const tr = state.tr.insert($from.after(), state.schema.node('paragraph'));
  tr.setSelection(Selection.near(tr.doc.resolve($from.after()))).delete($from.pos - 1, $from.pos);
  dispatch?.(tr.scrollIntoView());
  return true;
};

export function keysFor({ kind, onDone, onValueClick }: EditorOptions): Plugin[] {
  const { nodes, marks } = schemas[kind];
  const openValue: Command = ({ selection }) => {
    const name = selection instanceof NodeSelection ? valueNameOf(selection.node) : undefined;
    if (name !== undefined) onValueClick?.(name);
    return name !== undefined && onValueClick !== undefined;
  };
  const finish: Command = () => {
    onDone?.();
    return true;
  };
  const maps: Record<string, Command>[] = [{ Enter: openValue, Backspace: undoInputRule }];
  if (onDone) maps.push({ Escape: finish });
  if (kind === 'line') maps.push({ Enter: finish, 'Shift-Enter': finish, 'Mod-Enter': finish });
  // Where Tab has nothing to do, in the last cell or an item that can go no deeper, it leaves the editor.
  if (kind === 'article')
    maps.push({
      Enter: chainCommands(enterInTable, leaveCode),
      'Shift-Enter': chainCommands(newlineInCode, (state) => around(state, 'table', 'heading') !== undefined),
      Tab: goToNextCell(1),
      'Shift-Tab': goToNextCell(-1),
    });
  const { list_item: item } = nodes;
  if (item) {
    const isNested: Command = ({ selection: { $from } }) => $from.depth > 3 && $from.node(-3).type === item;
    maps.push({
      Enter: chainCommands(newlineInCode, splitListItem(item)),
      Tab: sinkListItem(item),
      'Shift-Tab': (state, dispatch) => isNested(state) && liftListItem(item)(state, dispatch),
    });
  }
  const { strong, em } = marks;
  if (strong && em) maps.push({ 'Mod-b': toggleMark(strong), 'Mod-i': toggleMark(em) });
  // The browser would underline by itself, which cannot be published.
  maps.push({ 'Shift-Enter': breakLine, 'Mod-u': () => true }, baseKeymap);
  return maps.map((map) => keymap(map));
}
