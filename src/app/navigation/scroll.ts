import { recall, remember } from '../../theme/behaviour/tab-storage.ts';
import { ids } from '../../theme/ids.ts';

let positions: Record<string, number> = {};
let currentEntry = '';

/** What an address's #anchor names, opened if it is an answer. */
export function openAnchor(hash: string): HTMLElement | null {
  const target = hash ? document.getElementById(hash.slice(1)) : null;
  if (target instanceof HTMLDetailsElement) target.open = true;
  return target;
}

/** Opens, shows and focuses what an address's #anchor names. */
function revealAnchor(hash: string): boolean {
  const target = openAnchor(hash);
  if (!target) return false;
  const focusable = target instanceof HTMLDetailsElement ? target.querySelector('summary') : target;
  if (focusable === target) target.tabIndex = -1;
  focusable?.focus({ preventScroll: true });
  target.scrollIntoView();
  return true;
}

/** Takes scroll restoration over from the browser, which would restore before the earlier page is back. */
export function trackScrolling(entry: string): () => void {
  currentEntry = entry;
  positions = { ...(recall('scroll') as Record<string, number> | null) };
  const listening = new AbortController();
  const on = (type: string, listener: () => void): void =>
    window.addEventListener(type, listener, { signal: listening.signal, passive: true });
  history.scrollRestoration = 'manual';
  on('pageshow', () => (history.scrollRestoration = 'manual'));
  // The scroll event comes a frame late, which a quick click would beat.
  for (const type of ['scroll', 'click']) on(type, () => (positions[currentEntry] = scrollY));
  on('pagehide', () => {
    history.scrollRestoration = 'auto';
    remember('scroll', positions);
  });
  return () => {
    listening.abort();
    history.scrollRestoration = 'auto';
  };
}

interface Arrival {
  entry: string;
  hash: string;
  isReturn: boolean;
  staysPut: boolean;
}

/** Scrolls and moves focus as a page load would have. */
export function arrive({ entry, hash, isReturn, staysPut }: Arrival): void {
  currentEntry = entry;
  const earlier = isReturn ? positions[entry] : undefined;
  if (earlier !== undefined) {
    openAnchor(hash);
    scrollTo(0, earlier);
  } else if (!staysPut && !revealAnchor(hash)) {
    scrollTo(0, 0);
    document.getElementById(ids.main)?.focus({ preventScroll: true });
  }
  positions[entry] = scrollY;
}
