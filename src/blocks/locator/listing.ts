import type { Point } from '../../fields/geography.ts';
import type { DistanceUnit } from '../../format/locale.ts';
import type { Contact } from '../../kit/directory.ts';
import type { Square } from './projection.ts';

// What the build hands to the view: in the page, and in the files that a search fetches.

/** The entries on one page of the plain list, and in one file. */
export const pageSize = 24;

export const fileNames = {
  index: 'index.json',
  entries: (number: number): string => `entries-${number}.json`,
  overview: 'map.svg',
  tile: (x: number, y: number): string => `land-${x}-${y}.svg`,
};

/** A branch or a page, as it is shown. */
export interface Entry extends Pick<Contact, 'phone' | 'hours'> {
  name: string;
  href?: string | undefined;
  /** The branch that serves a listed page. */
  branch?: string | undefined;
  lines?: string[] | undefined;
  directions?: string | undefined;
  point?: Point | undefined;
}

/** What an entry can be found by. It is a bare list, since a search fetches thousands. */
export type IndexRow = [name: string, town: string, region: string, postalCode: string, ...position: number[]];

export interface Index {
  /** One for each entry, in the order of the list. */
  listed: IndexRow[];
  /** The other places that the site knows. */
  others: IndexRow[];
  /** The names of the files of finer land. */
  tiles: string[];
}

export interface Pager {
  number: number;
  count: number;
  earlier: string | undefined;
  later: string | undefined;
  /** Pages by their first and last names. */
  ranges: { label: string; href: string; isShown?: true }[];
}

export interface LocatorExtras {
  /** The block's place on its page, from 0. */
  position: number;
  folder: string;
  unit: DistanceUnit;
  entries: Entry[];
  pager: Pager | undefined;
  /** What the whole map shows. Absent when nothing has coordinates. */
  overview: Square | undefined;
}
