import { Bold, Code, Heading1, Heading2, Italic, List, ListOrdered, Minus, Quote, Table, type IconNode } from 'lucide';
import { toggleMark } from 'prosemirror-commands';
import type { Command, EditorState } from 'prosemirror-state';
import {
  addColumnAfter,
  addRowAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
  isInTable,
  selectedRect,
} from 'prosemirror-tables';
import {
  around,
  hasMark,
  insertRule,
  insertTable,
  isBlock,
  listAround,
  toggleBlock,
  toggleList,
  toggleQuotation,
} from './commands.ts';

/** A button of the toolbar. One with no icon shows its label. */
export interface Tool {
  label: string;
  icon?: IconNode;
  command: Command;
  isOn?: (state: EditorState) => boolean;
}

function markTool(label: string, icon: IconNode, name: string): Tool {
  const command: Command = (state, dispatch) => {
    const type = state.schema.marks[name];
    return type !== undefined && toggleMark(type)(state, dispatch);
  };
  return { label, icon, command, isOn: (state) => hasMark(state, name) };
}

function listTool(label: string, icon: IconNode, name: string): Tool {
  return { label, icon, command: toggleList(name), isOn: (state) => listAround(state)?.node.type.name === name };
}

function headingTool(label: string, icon: IconNode, depth: number): Tool {
  return {
    label,
    icon,
    command: toggleBlock('heading', { depth }),
    isOn: (state) => isBlock(state, 'heading', { depth }),
  };
}

const codeMark = markTool('Code', Code, 'code');

/** Marks words as code, or turns a block of code back into a paragraph. */
export const codeTool: Tool = {
  ...codeMark,
  command: (state, dispatch) =>
    (isBlock(state, 'code_block') ? toggleBlock('code_block') : codeMark.command)(state, dispatch),
  isOn: (state) => isBlock(state, 'code_block') || hasMark(state, 'code'),
};

export const markTools = [markTool('Bold', Bold, 'strong'), markTool('Italic', Italic, 'em')];

export const listTools = [
  listTool('Bulleted list', List, 'bullet_list'),
  listTool('Numbered list', ListOrdered, 'ordered_list'),
];

export const headingTools = [headingTool('Heading', Heading1, 2), headingTool('Subheading', Heading2, 3)];

export const blockTools: Tool[] = [
  {
    label: 'Quotation',
    icon: Quote,
    command: toggleQuotation,
    isOn: (state) => around(state, 'blockquote') !== undefined,
  },
  { label: 'Table', icon: Table, command: insertTable },
  { label: 'Dividing line', icon: Minus, command: insertRule },
];

/** Removing the last row or column removes the table. */
function removing(command: Command, isAll: (rect: ReturnType<typeof selectedRect>) => boolean): Command {
  return (state, dispatch) => isInTable(state) && (isAll(selectedRect(state)) ? deleteTable : command)(state, dispatch);
}

export const tableTools: Tool[] = [
  { label: 'Add row', command: addRowAfter },
  { label: 'Add column', command: addColumnAfter },
  { label: 'Remove row', command: removing(deleteRow, ({ top, bottom, map }) => bottom - top === map.height) },
  { label: 'Remove column', command: removing(deleteColumn, ({ left, right, map }) => right - left === map.width) },
  { label: 'Remove table', command: deleteTable },
];
