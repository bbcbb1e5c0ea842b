import { valueAt } from '../../../format/json.ts';
import { moveBlock, selectedBlock } from '../canvas/block-actions.ts';
import { redo, undo } from '../state/edits.ts';
import { parseText } from '../state/source.ts';
import { getState, textOf } from '../state/store.ts';

function moveSelected(step: 1 | -1): void {
  const state = getState();
  const index = selectedBlock(state);
  if (!state.place || index === undefined) return;
  const neighbour = valueAt(parseText(textOf(state, state.place.file)), ['blocks', index + step]);
  if (neighbour !== undefined) moveBlock(state.place.file, index, index + step);
}

function commandFor({ key, ctrlKey, metaKey, shiftKey, altKey, target }: KeyboardEvent): (() => void) | undefined {
  if (altKey) {
    const isTyping = target instanceof HTMLElement && target.matches('input, textarea, select');
    return !isTyping && (key === 'ArrowUp' || key === 'ArrowDown')
      ? () => moveSelected(key === 'ArrowUp' ? -1 : 1)
      : undefined;
  }
  if (!ctrlKey && !metaKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === 's') return () => document.querySelector<HTMLElement>('#save')?.click();
  if (target instanceof HTMLInputElement && target.type === 'search') return undefined;
  // Puck would switch to a mode in which links work.
  if (letter === 'i' && !shiftKey) return () => undefined;
  return letter === 'y' || (letter === 'z' && shiftKey) ? redo : letter === 'z' ? undo : undefined;
}

/** Listens ahead of Puck, whose own undo knows nothing of the source text. Returns how to stop. */
export function handleShortcuts(view: Window): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const command = commandFor(event);
    if (!command) return;
    event.stopPropagation();
    if (document.querySelector('[aria-modal="true"]')) return;
    event.preventDefault();
    command();
  };
  view.addEventListener('keydown', onKeyDown, true);
  return () => view.removeEventListener('keydown', onKeyDown, true);
}
