import { createContext, use, useEffect, useState } from 'react';
import type { Shell } from '../format/page-data.ts';
import { defaultWords, type Words } from '../format/words.ts';

export type SiteView = Omit<Shell, 'words'> & { words: Words; replacedWords: Shell['words'] };

export const SiteContext = createContext<SiteView | undefined>(undefined);

export function toSiteView(shell: Shell): SiteView {
  return { ...shell, words: { ...defaultWords, ...shell.words }, replacedWords: shell.words };
}

export function useSite(): SiteView {
  const site = use(SiteContext);
  if (!site) throw new Error('A view was rendered outside SiteContext.');
  return site;
}

/** The shared words and a block's own, with those that the site replaces. */
export function useWords<Own extends Record<string, string>>(own: Own): Words & Own {
  return { ...defaultWords, ...own, ...useSite().replacedWords };
}

/** Lets a page reached inside the app be live from its first frame. */
let hasHydrated = false;

/** False in the HTML and while hydrating; true once script can answer a click. */
export function useIsLive(): boolean {
  const [isLive, setLive] = useState(hasHydrated);
  useEffect(() => {
    hasHydrated = true;
    // oxlint-disable-next-line react/set-state-in-effect -- a second render is the point, and a store would force it to block
    setLive(true);
  }, []);
  return isLive;
}

/** The time, refreshed twice a minute. It is absent from the HTML, which must not depend on when it was built. */
export function useNow(): Date | undefined {
  const [now, setNow] = useState<Date>();
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- the first render must match the HTML, which has no time
    setNow(new Date());
    const timer = setInterval(() => setNow(new Date()), 30_000);
    return () => clearInterval(timer);
  }, []);
  return now;
}
