import { perContext } from '../compiler/read/context.ts';
import type { Site } from '../compiler/site/site.ts';
import { pathsOverlap } from '../format/json.ts';
import type { Origin } from '../source/finding.ts';
import { child, entriesOf, type Traced } from '../source/traced.ts';

type Address = Pick<Origin, 'file' | 'path'>;

/** The pages that show a value. */
export interface Reach {
  /** It is in the header or the footer, and no branch or language has another. */
  isEverywhere: boolean;
  count: number;
  /** The files of the first few. */
  files: string[];
}

const mostNamed = 8;
const onEveryPage = [
  'name',
  'logo',
  'logoOnInk',
  'showName',
  'phone',
  'email',
  'address',
  'hours',
  'menu',
  'footer',
  'announcement',
  'theme',
  'words',
];

function drawsOn(traced: Traced, places: readonly Address[]): boolean {
  const isAt = (origin: Origin): boolean =>
    places.some(({ file, path }) => origin.file === file && pathsOverlap(origin.path, path));
  const { origin, via, pieces, children } = traced;
  if (via && isAt(via)) return true;
  if (children) return Object.values<Traced>(children).some((inner) => drawsOn(inner, places));
  return isAt(origin) || (pieces?.some((piece) => isAt(piece.origin)) ?? false);
}

/** A site value is one piece of a sentence, whatever it is made of, so those that hold a place are looked for too. */
function withHolders(values: Traced | undefined, place: Address): Address[] {
  const leavesOf = (traced: Traced): Traced[] =>
    traced.children ? Object.values<Traced>(traced.children).flatMap(leavesOf) : [traced];
  const places = [place];
  const waiting = new Set(values ? leavesOf(values).filter(({ pieces }) => pieces) : []);
  for (const known of places)
    for (const leaf of waiting) if (drawsOn(leaf, [known]) && waiting.delete(leaf)) places.push(leaf.origin);
  return places;
}

/** How far a change to a value would reach. */
export function reachOf(site: Site, place: Address): Reach {
  const seenIn = perContext(({ traced: settings }) => {
    const places = withHolders(child(settings, 'values'), place);
    const isInLayout = entriesOf(settings).some(
      ([key, setting]) => onEveryPage.includes(key) && drawsOn(setting, places),
    );
    return { places, isInLayout };
  });
  const pages = site.pages.filter((page) => {
    const { places, isInLayout } = seenIn(site.contextOf(page));
    return (
      isInLayout || (places.some(({ file }) => page.reads.includes(file)) && drawsOn(site.open(page).traced, places))
    );
  });
  const isEverywhere = seenIn(site.context).isInLayout && pages.length === site.pages.length;
  return { isEverywhere, count: pages.length, files: pages.slice(0, mostNamed).map(({ file }) => file) };
}
