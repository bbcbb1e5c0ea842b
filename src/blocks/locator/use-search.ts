import { useQueryParameter } from 'mainstreet/block';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Point } from '../../fields/geography.ts';
import type { Answer, Finder, Found } from './finder.ts';

type State = Answer | { kind: 'idle' | 'loading' | 'failed' | 'locating' | 'refused' | 'unplaced' };

export interface Search {
  /** What was typed. It is kept in the address, so that Back returns to the same results. */
  typed: string | undefined;
  state: State;
  /** The results to show. They stay while more of them are on their way. */
  found: Found | undefined;
  complete: Finder['complete'];
  /** Without a place, it goes back to the whole list. */
  search: (place: string | undefined) => void;
  locate: () => void;
  retry: () => void;
  extend: () => void;
}

/** Lets Back return to the results too, without a position ever being put in an address or in storage. */
let lastPosition: Point | undefined;

/** A browser remembers a failed import, and only a page load cures that. */
let lacksCode = false;

/** The code that searches comes with the first search, which leaves a page room for a form too. */
function lazyFinder(folder: string): Finder {
  let finder: Promise<Finder> | undefined;
  const load = (): Promise<Finder> =>
    (finder ??= import('./finder.ts').then(
      ({ finderIn }) => finderIn(folder),
      (error: unknown) => {
        lacksCode = true;
        throw error;
      },
    ));
  return {
    find: (from, count) => load().then(({ find }) => find(from, count)),
    complete: (typed) => load().then(({ complete }) => complete(typed)),
  };
}

export function useSearch(folder: string, limit: number): Search {
  const finder = useMemo(() => lazyFinder(folder), [folder]);
  const [typed, setTyped] = useQueryParameter('near');
  const [position, setPosition] = useState(lastPosition);
  const [locating, setLocating] = useState<'locating' | 'refused' | 'unplaced'>();
  const from = typed ?? position;
  const [wanted, setWanted] = useState({ from, count: limit });
  const count = wanted.from === from ? wanted.count : limit;
  const [latest, setLatest] = useState<{ from: typeof from; wanted: object; state: State; found: Found | undefined }>();
  /** Stands for the press whose position is awaited. Any later step disowns it. */
  const press = useRef<object>(undefined);

  useEffect(() => {
    let isWanted = true;
    if (from !== undefined)
      finder.find(from, count).then(
        (state) => isWanted && setLatest({ from, wanted, state, found: state.kind === 'found' ? state : undefined }),
        () =>
          isWanted &&
          setLatest((before) => ({
            from,
            wanted,
            state: { kind: 'failed' },
            found: before?.from === from ? before.found : undefined,
          })),
      );
    return () => void (isWanted = false);
  }, [finder, from, count, wanted]);
  useEffect(() => () => (press.current = undefined), []);

  const begin = (place: string | undefined, point: Point | undefined): void => {
    press.current = undefined;
    lastPosition = point;
    setPosition(point);
    setLocating(undefined);
    setWanted({ from: place ?? point, count: limit });
    if (place !== typed) setTyped(place);
  };
  const locate = (): void => {
    const own = (press.current = {});
    setLocating('locating');
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => press.current === own && begin(undefined, { latitude, longitude }),
      (error) => press.current === own && setLocating(error.code === error.PERMISSION_DENIED ? 'refused' : 'unplaced'),
      { timeout: 15_000, maximumAge: 60_000 },
    );
  };

  const answered = latest?.from === from && latest?.wanted === wanted ? latest.state : undefined;
  return {
    typed,
    state: locating ? { kind: locating } : from === undefined ? { kind: 'idle' } : (answered ?? { kind: 'loading' }),
    found: from === undefined ? undefined : latest?.found,
    complete: finder.complete,
    search: (place) => begin(place, undefined),
    locate,
    retry: () => (lacksCode ? location.reload() : setWanted({ from, count })),
    extend: () => setWanted({ from, count: count + limit }),
  };
}
