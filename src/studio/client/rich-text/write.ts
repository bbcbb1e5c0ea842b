import type { Node } from 'prosemirror-model';
import { fit } from './fit.ts';
import { partOf, writeParts } from './placeholders.ts';
import { attr, schemas } from './schema.ts';

export function writePlain(paragraph: Node): string {
  return writeParts(paragraph.children.map(partOf));
}

function writeInline(paragraph: Node): string {
  const lines = fit(paragraph).map(({ written }) => written);
  if (paragraph.type.schema === schemas.article) return lines.join('\\\n');
  // In body text a new line is a break by itself, but an empty one would end the paragraph.
  return lines.map((line) => (line === '' && lines.length > 1 ? '\\' : line)).join('\n');
}

function indented(text: string, first: string, rest: string): string {
  return text
    .split('\n')
    .map((line, index) => (index === 0 ? first + line : line === '' ? rest.trimEnd() : rest + line))
    .join('\n');
}

function isList({ type }: Node): boolean {
  return type.name === 'bullet_list' || type.name === 'ordered_list';
}

function startOf(list: Node): number {
  return list.type.name === 'ordered_list' ? Number(attr(list, 'order')) : 1;
}

function writeList(list: Node, isSecond: boolean): string {
  // Only a list that starts at 1 can follow a line of text with no blank line between.
  const isTight = list.children.every(({ children }) =>
    children.slice(1).every((child) => isList(child) && startOf(child) === 1),
  );
  const gap = isTight ? '\n' : '\n\n';
  const marker = (index: number): string =>
    list.type.name === 'bullet_list' ? (isSecond ? '+ ' : '- ') : `${startOf(list) + index}${isSecond ? ')' : '.'} `;
  return list.children
    .map((item) => writeBlocks(item.children).join(gap))
    .filter((item) => item !== '')
    .map((item, index) => indented(item, marker(index), ' '.repeat(marker(index).length)))
    .join(gap);
}

function writeTable(table: Node): string {
  const [head = [], ...rows] = table.children.map((row) =>
    row.children.map((cell) => writeInline(cell.child(0)).replaceAll('|', '\\|')),
  );
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function writeCode(block: Node): string {
  const code = writePlain(block);
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return code.trim() && `${fence}${attr(block, 'language')}\n${code}\n${fence}`;
}

/** A block as Markdown, or '' for one that is only a place to type in. */
export function writeBlock(block: Node, isSecond = false): string {
  if (isList(block)) return writeList(block, isSecond);
  switch (block.type.name) {
    case 'heading': {
      const words = writeInline(block).replace(/(?<=\s)#+$/, '\\$&');
      return words && `${'#'.repeat(Number(attr(block, 'depth')))} ${words}`;
    }
    case 'blockquote': {
      const quoted = writeBlocks(block.children).join('\n\n');
      return quoted && indented(quoted, '> ', '> ');
    }
    case 'table':
      return writeTable(block);
    case 'code_block':
      return writeCode(block);
    case 'rule':
      // Dashes would run together with the marker of a list.
      return '***';
    default:
      return writeInline(block);
  }
}

/** Two lists that touch stay two only if their markers differ. */
export function writeBlocks(blocks: readonly Node[]): string[] {
  let previous: { block: Node; isSecond: boolean } | undefined;
  return blocks.flatMap((block) => {
    const isSecond = previous?.block.type === block.type && !previous.isSecond;
    const written = writeBlock(block, isSecond);
    if (written === '') return [];
    previous = { block, isSecond };
    return written;
  });
}
