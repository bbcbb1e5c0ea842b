import { ids } from '../../theme/ids.ts';
import { enter, noteVisit } from './visits.ts';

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
export function ownScrolling(): () => void {
  const listening = new AbortController();
  const on = (type: string, mode: ScrollRestoration): void =>
    window.addEventListener(type, () => (history.scrollRestoration = mode), { signal: listening.signal });
  history.scrollRestoration = 'manual';
  on('pageshow', 'manual');
  on('pagehide', 'auto');
  return () => {
    listening.abort();
    history.scrollRestoration = 'auto';
  };
}

/** A link that stays put has been drawn afresh with its page, so its successor takes the focus. */
function keepFocus(): void {
  if (document.activeElement !== document.body) return;
  const links = [...document.querySelectorAll<HTMLAnchorElement>('a[data-stays-put]')];
  links.find(({ href }) => href === location.href)?.focus({ preventScroll: true });
}

interface Arrival {
  entry: string;
  hash: string;
  isReturn: boolean;
  staysPut: boolean;
}

/** Scrolls and moves focus as a page load would have. */
export function arrive({ entry, hash, isReturn, staysPut }: Arrival): void {
  if (enter(entry, isReturn)) return;
  if (staysPut) keepFocus();
  else if (!revealAnchor(hash)) {
    scrollTo(0, 0);
    document.getElementById(ids.main)?.focus({ preventScroll: true });
  }
  noteVisit();
}
