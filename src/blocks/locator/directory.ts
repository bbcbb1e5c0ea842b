import { range } from 'd3-array';
import type { Directory, DirectoryPart, DirectorySource, PageInfo, PageQuery } from 'mainstreet/block';
import { pointOf, type Point } from '../../fields/geography.ts';
import { countryOf, distanceUnit } from '../../format/locale.ts';
import {
  fileNames,
  pageSize,
  type Entry,
  type Index,
  type IndexRow,
  type LocatorExtras,
  type Pager,
} from './listing.ts';
import { overviewFile, tileFiles } from './map-files.ts';
import { spotOf, squareAround } from './projection.ts';

const mostRanges = 150;

type BranchInfo = NonNullable<ReturnType<DirectorySource['branches']['get']>>;

/** A branch or a page, before its details are written out. */
interface Listed {
  name: string;
  href: string | undefined;
  where: { city?: string; region?: string; postalCode?: string } & Partial<Point>;
  /** Whose phone and hours it has. */
  branch: BranchInfo | undefined;
  /** Whether there is an address to go to. A town that no branch serves has none. */
  hasDoor: boolean;
}

function ofBranch(branch: BranchInfo): Listed {
  return { name: branch.name, href: branch.href, where: branch.settings.address ?? {}, branch, hasDoor: true };
}

function ofPage({ name, href, keys: { place } }: PageInfo, branch: BranchInfo | undefined): Listed {
  const where = place ? { ...place, city: place.name } : (branch?.settings.address ?? {});
  return { name, href, where, branch, hasDoor: branch !== undefined };
}

function rowOf({ name, where }: Listed): IndexRow {
  const { city = '', region = '', postalCode = '' } = where;
  // Four decimals are about ten metres.
  const position = Object.values(pointOf(where) ?? {}).map((degrees: number) => Number(degrees.toFixed(4)));
  return [name === city ? '' : name, city, region, postalCode, ...position];
}

/** By code point, since a collator would order differently from one machine to the next. */
function byName(listed: readonly Listed[]): Listed[] {
  return listed
    .map((item) => ({ item, key: item.name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase() }))
    .toSorted((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ item }) => item);
}

function pagerOf(pages: readonly Listed[][], { number, hrefOf, isHome }: DirectoryPart): Pager | undefined {
  const count = pages.length;
  if (count === 1 || !hrefOf) return undefined;
  const stride = Math.ceil(count / mostRanges);
  const ranges = range(0, isHome ? count : 0, stride).map((first) => {
    const ends = [pages[first]?.[0], pages[Math.min(first + stride, count) - 1]?.at(-1)];
    const label = [...new Set(ends.map((end) => end?.name))].join(' – ');
    return { label, href: hrefOf(first + 1), ...(first + 1 === number && { isShown: true as const }) };
  });
  const neighbour = (other: number): string | undefined => (other >= 1 && other <= count ? hrefOf(other) : undefined);
  return { number, count, earlier: neighbour(number - 1), later: neighbour(number + 1), ranges };
}

export function makeDirectory({ pages: query }: { pages?: PageQuery }, source: DirectorySource): Directory {
  const { settings, select, branches, contactOf } = source;
  const pagesOf = (wanted: PageQuery): Listed[] =>
    select(wanted).map((page) => ofPage(page, branches.get(page.keys.branch ?? '')));
  const business = {
    name: settings.name,
    href: undefined,
    where: settings.address ?? {},
    branch: undefined,
    hasDoor: true,
  };
  const doors = (): Listed[] => (branches.size > 0 ? byName([...branches.values()].map(ofBranch)) : [business]);
  const listed = query ? pagesOf({ order: 'title', ...query }) : doors();

  const entryOf = ({ name, href, where, branch, hasDoor }: Listed): Entry => {
    const { phone, hours, address } = contactOf(branch?.id);
    const door = hasDoor && address ? { lines: address.lines, directions: address.href } : {};
    const servedBy = branch?.name === name || branch?.href === href ? undefined : branch?.name;
    return { name, href, branch: servedBy, phone, hours, ...door, point: pointOf(where) };
  };
  const pages = range(0, Math.max(1, listed.length), pageSize).map((first) => listed.slice(first, first + pageSize));
  const written: Entry[][] = [];
  const entriesOn = (index: number): Entry[] => (written[index] ??= pages[index]?.map(entryOf) ?? []);

  const spots = listed.flatMap(({ where }) => pointOf(where) ?? []).map(spotOf);
  const overview = spots.length > 0 ? squareAround(spots) : undefined;
  const tiles = overview ? tileFiles(overview, spots) : new Map<string, () => string>();
  const index = (): Index => {
    const townOf = (item: Listed): string => JSON.stringify(rowOf({ ...item, name: '' }));
    const known = new Set(listed.map(townOf));
    // Each branch may have a list of its own, and if all of them knew every place, the files would grow as a square.
    const elsewhere = query?.branch === undefined ? [...doors(), ...pagesOf({})] : [];
    const others = new Set(elsewhere.filter(({ where }) => pointOf(where)).map(townOf));
    return {
      listed: listed.map(rowOf),
      others: [...others].filter((town) => !known.has(town)).map((town) => JSON.parse(town) as IndexRow),
      tiles: [...tiles.keys()],
    };
  };
  const unit = distanceUnit(
    countryOf({ ...settings, address: settings.address ?? listed[0]?.branch?.settings.address }),
  );

  return {
    pageCount: pages.length,
    files: new Map([
      [fileNames.index, () => JSON.stringify(index())],
      ...pages.map((_, page) => [fileNames.entries(page + 1), () => JSON.stringify(entriesOn(page))] as const),
      ...(overview ? [[fileNames.overview, () => overviewFile(overview, spots)] as const] : []),
      ...tiles,
    ]),
    show: (part): Omit<LocatorExtras, 'position'> => ({
      folder: part.folder,
      unit,
      entries: entriesOn(part.number - 1),
      pager: pagerOf(pages, part),
      overview,
    }),
  };
}
