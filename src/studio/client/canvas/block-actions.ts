import { isObject, valueAt, type Json } from '../../../format/json.ts';
import type { Overview } from '../../protocol/calls.ts';
import { insert, move, remove } from '../state/edits.ts';
import { select } from '../state/places.ts';
import { parseText } from '../state/source.ts';
import { getState, textOf, type State } from '../state/store.ts';

export function selectedBlock({ place }: State): number | undefined {
  return place?.path[0] === 'blocks' && typeof place.path[1] === 'number' ? place.path[1] : undefined;
}

/** What the palette offers: every type of block, then the shared parts that are blocks. */
export function paletteOf({ blocks, parts }: Overview): { name: string; block: Json }[] {
  const state = getState();
  const isBlock = (file: string): boolean => {
    const type = valueAt([parseText(textOf(state, file)) ?? null].flat(), [0, 'type']);
    return file.startsWith('_shared/') && blocks.some((block) => block.type === type);
  };
  return [
    ...blocks.map(({ type, starter }) => ({ name: type, block: starter })),
    ...parts
      .filter(({ file }) => isBlock(file))
      .map(({ name }) => ({ name: `${name} (shared)`, block: { $use: name } })),
  ];
}

export function addBlock(file: string, index: number, block: Json): void {
  insert(file, ['blocks'], index, block);
  select(file, ['blocks', index]);
}

export function duplicateBlock(file: string, index: number): void {
  const block = valueAt(parseText(textOf(getState(), file)), ['blocks', index]);
  if (!isObject(block)) return;
  // An anchor can name only one block.
  const { id: _anchor, ...copy } = block;
  addBlock(file, index + 1, copy);
}

export function moveBlock(file: string, from: number, to: number): void {
  move(file, ['blocks'], from, to);
  if (selectedBlock(getState()) !== undefined) select(file, ['blocks', to]);
}

export function removeBlock(file: string, index: number): void {
  remove(file, ['blocks', index]);
  select(file, []);
}
