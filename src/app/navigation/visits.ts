import { recall, remember } from '../../theme/behaviour/tab-storage.ts';
import { ids } from '../../theme/ids.ts';

/** How a history entry was left: how far down, and which of the page's <details> were open. */
interface Visit {
  top: number;
  open: number[];
}

const storageKey = 'visits';
let visits: Record<string, Visit> = {};
let currentEntry = '';
/** How the document was left before a reload or a return to it, until the visitor takes over. */
let resumed: Visit | undefined;

export function entryOf({ key, pathname, hash }: { key: string; pathname: string; hash: string }): string {
  return key + pathname + hash;
}

function foldedParts(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>(`#${ids.main} details`)];
}

function restore(visit: Visit | undefined): boolean {
  if (!visit) return false;
  for (const [index, part] of foldedParts().entries()) part.open = visit.open.includes(index);
  scrollTo(0, visit.top);
  return true;
}

export function noteVisit(): void {
  visits[currentEntry] = { top: scrollY, open: foldedParts().flatMap(({ open }, index) => (open ? index : [])) };
}

/** Makes an entry the current one. On a return it puts the page back as it was left, and says whether it could. */
export function enter(entry: string, isReturn: boolean): boolean {
  currentEntry = entry;
  return isReturn && restore(visits[entry]);
}

/** Puts a reloaded page back as it was left. The app may add to the page, so it calls this again once it runs. */
export function resumeVisit(): boolean {
  return restore(resumed);
}

/** Starts before the app does, since a visitor may read, open an answer and leave without it. */
export function trackVisits(): void {
  // The router keeps an entry's key in its state, and calls an entry without one "default".
  const { key = 'default' } = (history.state ?? {}) as { key?: string };
  currentEntry = entryOf({ key, pathname: location.pathname, hash: location.hash });
  visits = { ...(recall(storageKey) as Record<string, Visit> | null) };
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type === 'reload' || load?.type === 'back_forward') resumed = visits[currentEntry];

  const on = (types: string[], listener: () => void): void => {
    for (const type of types) window.addEventListener(type, listener, { capture: true, passive: true });
  };
  on(['wheel', 'pointerdown', 'keydown', 'popstate'], () => (resumed = undefined));
  // The scroll event comes a frame late, which a quick click would beat.
  on(['scroll', 'toggle', 'click'], noteVisit);
  on(['pagehide'], () => {
    noteVisit();
    remember(storageKey, visits);
  });
}
