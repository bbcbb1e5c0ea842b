import { useEffect, useState } from 'react';
import { searchFolderOf } from '../../format/search.ts';
import { fetchJson } from '../../theme/behaviour/fetch-json.ts';
import type { SiteView } from '../../theme/site-context.ts';
import { createFinder, type Result } from './find.ts';

/** Typing on within this time fetches nothing for the unfinished word. */
const typingPause = 120;
const fetchTimeout = 10_000;

export interface Outcome {
  query: string;
  /** Absent when the index could not be loaded. */
  results?: Result[];
}

/** The latest finished search, which may be for an earlier query, and a way to try a failed one again. */
export function useResults(query: string, { base, languageCode }: SiteView): [Outcome | undefined, () => void] {
  const [find] = useState(() =>
    createFinder((name) => fetchJson(`${base}${searchFolderOf(languageCode)}/${name}`, fetchTimeout)),
  );
  const [outcome, setOutcome] = useState<Outcome>();
  const isSettled = outcome?.query === query;
  useEffect(() => {
    if (isSettled) return undefined;
    let isWanted = true;
    const search = async (): Promise<void> => {
      const results = await find(query).catch(() => undefined);
      if (isWanted) setOutcome({ query, results });
    };
    const timer = setTimeout(() => void search(), query ? typingPause : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [find, query, isSettled]);
  return [outcome, () => setOutcome(undefined)];
}
