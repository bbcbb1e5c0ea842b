import type { NavigateOptions } from 'react-router-dom';
import { staysPut } from '../../theme/behaviour/stays-put.ts';
import { loadPage, prefetchPage } from './page-cache.ts';

/** A pointer that rests this long is aiming, not passing. */
const hoverDelay = 60;

/** The link under an event, if it leads to a page of this site. */
function pageLink({ target }: Event, base: string): URL | undefined {
  const link = target instanceof Element ? target.closest('a[href]') : null;
  if (!link || link.hasAttribute('target') || link.hasAttribute('download')) return undefined;
  const url = new URL(link.getAttribute('href') ?? '', location.href);
  const isPage =
    url.origin === location.origin &&
    url.pathname.startsWith(base) &&
    /^[a-z0-9/-]*$/.test(url.pathname.slice(base.length));
  return isPage ? url : undefined;
}

/** Where a query such as ?category=news leads, if a link on the page says with `data-answers` that it stands for it. */
export function answerTo(search: string): string | undefined {
  const pairs = search.slice(1).split('&');
  const links = [...document.querySelectorAll<HTMLAnchorElement>('a[data-answers]')];
  const link = links.find(({ dataset }) => pairs.includes(dataset['answers'] ?? ''));
  const others = pairs.filter((pair) => pair !== link?.dataset['answers']).join('&');
  return link && link.pathname + (others && `?${others}`) + link.hash;
}

interface Options {
  base: string;
  stamp: string;
  navigate: (address: string, options: NavigateOptions) => void;
}

/**
 * Follows links without a page load, and prefetches on intent. It listens on the document, since most
 * links are plain HTML that React never sees. Returns a function that stops it.
 */
export function followLinks({ base, stamp, navigate }: Options): () => void {
  let latest: URL | undefined;
  let hoverTimer: number | undefined;

  const prefetch = (event: Event): void => {
    clearTimeout(hoverTimer);
    const url = pageLink(event, base);
    if (!url || url.pathname === location.pathname) return;
    hoverTimer = window.setTimeout(
      () => prefetchPage(url.pathname, stamp),
      event.type === 'touchstart' ? 0 : hoverDelay,
    );
  };

  const follow = (event: MouseEvent): void => {
    const url = pageLink(event, base);
    if (
      !url ||
      event.defaultPrevented ||
      event.button !== 0 ||
      event.metaKey ||
      event.ctrlKey ||
      event.shiftKey ||
      event.altKey
    )
      return;
    event.preventDefault();
    latest = url;
    const state = (event.target as Element).closest('[data-stays-put]') && staysPut;
    const go = (): void => {
      if (latest === url)
        navigate(url.pathname + url.search + url.hash, { replace: url.href === location.href, state });
    };
    if (url.pathname === location.pathname) go();
    else loadPage(url.pathname, stamp).then(go, () => latest === url && location.assign(url));
  };

  const listening = new AbortController();
  const options = { signal: listening.signal };
  document.addEventListener('click', follow, options);
  for (const type of ['mouseover', 'focusin', 'touchstart'])
    document.addEventListener(type, prefetch, { ...options, passive: true });
  // Going back outranks a click whose page is still on its way.
  window.addEventListener('popstate', () => (latest = undefined), options);
  return () => listening.abort();
}
