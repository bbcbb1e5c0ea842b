import type { KeyboardEvent } from 'react';

const steps: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

function clamped<Item>(items: ArrayLike<Item>, index: number): Item | undefined {
  return items[Math.max(0, Math.min(items.length - 1, index))];
}

/** Sends the keyboard from a cell to another. Each cell has one control. */
export function moveFocus(from: Element, rows: number, columns: number): void {
  const cell = from.closest<HTMLTableCellElement>('td, th');
  const [row, table] = [from.closest('tr'), from.closest<HTMLTableElement>('[role=grid]')];
  if (!cell || !row || !table) return;
  const goal = clamped(clamped(table.rows, row.rowIndex + rows)?.cells ?? [], cell.cellIndex + columns);
  goal?.querySelector<HTMLElement>('a, button, input, select')?.focus({ preventScroll: true });
  goal?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function followArrows(event: KeyboardEvent): void {
  const { key, target, altKey } = event;
  const step = steps[key];
  if (!step || altKey || !(target instanceof Element) || target.matches('textarea')) return;
  event.preventDefault();
  moveFocus(target, ...step);
}
