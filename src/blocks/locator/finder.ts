import type { Point } from '../../fields/geography.ts';
import { fetchJson } from '../../theme/behaviour/fetch-json.ts';
import { fileNames, pageSize, type Entry, type Index } from './listing.ts';
import { matchPlace, nearestFirst, placesIn, placesStarting, type Place } from './places.ts';

const fetchTimeout = 15_000;

export interface Found {
  kind: 'found';
  /** Absent for the visitor's own position. */
  label: string | undefined;
  origin: Point | undefined;
  entries: Entry[];
  hasMore: boolean;
  tiles: string[];
}

export type Answer = Found | { kind: 'several' | 'unknown'; choices: string[] };

export interface Finder {
  find: (from: string | Point, count: number) => Promise<Answer>;
  complete: (typed: string) => Promise<string[]>;
}

/** Searches a directory. It reads the index, and then only the files that hold the answer. */
export function createFinder(read: (name: string) => Promise<unknown>): Finder {
  const files = new Map<string, Promise<unknown>>();
  const load = <File>(name: string): Promise<File> => {
    const file = files.get(name) ?? read(name);
    files.set(name, file);
    // A file that failed to come is asked for again next time.
    file.catch(() => files.delete(name));
    return file as Promise<File>;
  };
  let places: Place[] | undefined;
  const loadPlaces = async (): Promise<Place[]> => {
    const index = await load<Index>(fileNames.index);
    return (places ??= placesIn(index));
  };
  const entryAt = async (position: number): Promise<Entry | []> =>
    (await load<Entry[]>(fileNames.entries(Math.floor(position / pageSize) + 1)))[position % pageSize] ?? [];

  return {
    complete: async (typed) => placesStarting(await loadPlaces(), typed).map(({ label }) => label),
    async find(from, count) {
      const index = await load<Index>(fileNames.index);
      const match =
        typeof from === 'string'
          ? matchPlace(await loadPlaces(), from)
          : { place: { label: undefined, point: from, members: [] } };
      if ('choices' in match)
        return { kind: match.isKnown ? 'several' : 'unknown', choices: match.choices.map(({ label }) => label) };
      const { label, point: origin } = match.place;
      const ranked = nearestFirst(index, match.place);
      const entries = (await Promise.all(ranked.slice(0, count).map(entryAt))).flat();
      return { kind: 'found', label, origin, entries, hasMore: ranked.length > count, tiles: index.tiles };
    },
  };
}

export function finderIn(folder: string): Finder {
  return createFinder((name) => fetchJson(folder + name, fetchTimeout));
}
