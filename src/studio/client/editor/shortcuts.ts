import { moveSection } from '../sections/actions.ts';
import { sectionAround } from '../sections/lists.ts';
import { redo, undo } from '../state/edits.ts';
import { getState } from '../state/store.ts';

function moveSelected(step: 1 | -1): void {
  const { place } = getState();
  const section = place && sectionAround(place);
  if (section) moveSection(section, section.index + step);
}

function commandFor({ key, ctrlKey, metaKey, shiftKey, altKey, target }: KeyboardEvent): (() => void) | undefined {
  // The page's frame has its own Element class, so instanceof cannot tell.
  const element = target as Partial<Element>;
  if (altKey) {
    const isTyping = element.closest?.('input, textarea, select, [contenteditable]');
    return !isTyping && (key === 'ArrowUp' || key === 'ArrowDown')
      ? () => moveSelected(key === 'ArrowUp' ? -1 : 1)
      : undefined;
  }
  if (!ctrlKey && !metaKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === 's') return () => document.querySelector<HTMLElement>('#save')?.click();
  if (element.matches?.('input[type=search]')) return undefined;
  return letter === 'y' || (letter === 'z' && shiftKey) ? redo : letter === 'z' ? undo : undefined;
}

/** One history serves every field and the page itself, so it listens ahead of them. Returns how to stop. */
export function handleShortcuts(page: Document): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const command = commandFor(event);
    if (!command) return;
    event.stopPropagation();
    if (document.querySelector('[aria-modal="true"]')) return;
    event.preventDefault();
    command();
  };
  page.addEventListener('keydown', onKeyDown, true);
  return () => page.removeEventListener('keydown', onKeyDown, true);
}
