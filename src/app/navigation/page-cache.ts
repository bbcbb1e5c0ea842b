import { loadViews } from '../live-views.ts';
import { readPayload, type Payload } from '../page-model.ts';

const lifetime = 5 * 60_000;
const retries = 3;
const fetchTimeout = 8000;

/** The page cannot be shown by this app, and asking again would not change that. */
class NeedsFullLoad extends Error {}

const cache = new Map<string, Promise<Payload>>();
const prefetching = new Set<string>();

/**
 * A page carries the CSS of its own blocks only. It is scoped by class, so it can stay once the page is left.
 * It goes after the theme's, and so before the site's own stylesheet.
 */
function adoptStyles(source: Document): void {
  for (const style of source.querySelectorAll<HTMLElement>('style[data-for]'))
    if (!document.querySelector(`style[data-for="${style.dataset['for']}"]`))
      document.querySelector('style')?.after(style);
}

async function fetchPage(path: string, stamp: string): Promise<Payload> {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), fetchTimeout);
  const response = await fetch(path, { signal: abort.signal });
  if (response.status >= 500 || response.status === 429) throw new Error(`${path} answered ${response.status}.`);
  if (!response.ok || response.redirected) throw new NeedsFullLoad();
  const source = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (source.documentElement.dataset['stamp'] !== stamp) throw new NeedsFullLoad();
  const payload = readPayload(source);
  if (!(await loadViews(payload.page))) throw new NeedsFullLoad();
  adoptStyles(source);
  return payload;
}

export function cachePage(path: string, page: Promise<Payload>): void {
  const forget = (): void => {
    if (cache.get(path) === page) cache.delete(path);
  };
  cache.set(path, page);
  setTimeout(forget, lifetime);
  page.catch(forget);
}

/** One attempt at a page, shared with any that is under way. A failure is not remembered. */
export function loadPage(path: string, stamp: string): Promise<Payload> {
  const page = cache.get(path) ?? fetchPage(path, stamp);
  if (!cache.has(path)) cachePage(path, page);
  return page;
}

/** Fetches a page ahead of a click, trying again after 1, 2 and 4 seconds. */
export function prefetchPage(path: string, stamp: string, attempt = 0): void {
  if (attempt === 0 && prefetching.has(path)) return;
  prefetching.add(path);
  loadPage(path, stamp).then(
    () => prefetching.delete(path),
    (error: unknown) => {
      if (error instanceof NeedsFullLoad) return;
      if (attempt < retries) setTimeout(() => prefetchPage(path, stamp, attempt + 1), 1000 * 2 ** attempt);
      else prefetching.delete(path);
    },
  );
}
