import { onceFor } from '../source/once-for.ts';

export interface Point {
  latitude: number;
  longitude: number;
}

export const earthRadiusMiles = 3958.8;
const radians = Math.PI / 180;

export function pointOf(place: Partial<Point> | undefined): Point | undefined {
  return place?.latitude === undefined || place.longitude === undefined
    ? undefined
    : { latitude: place.latitude, longitude: place.longitude };
}

export function milesBetween(a: Point, b: Point): number {
  const north = Math.sin(((b.latitude - a.latitude) * radians) / 2);
  const east = Math.sin(((b.longitude - a.longitude) * radians) / 2);
  return (
    2 *
    earthRadiusMiles *
    Math.asin(
      Math.min(1, Math.sqrt(north ** 2 + Math.cos(a.latitude * radians) * Math.cos(b.latitude * radians) * east ** 2)),
    )
  );
}

export interface Located<Item> extends Point {
  item: Item;
  /** Breaks ties: the lower comes first. */
  rank: number;
}

/** The latitude and longitude of each point, side by side in memory. */
const degreesOf = onceFor((points: readonly Point[]) =>
  Float64Array.from(points.flatMap(({ latitude, longitude }) => [latitude, longitude])),
);

/**
 * The `count` items nearest to a point. `sorted` runs from south to north, so the search stops once
 * latitude alone puts the rest too far away; measuring every pair would be quadratic over a site.
 */
export function nearestTo<Item>(from: Point, sorted: readonly Located<Item>[], count: number): Item[] {
  let north = 0;
  for (let high = sorted.length; north < high;) {
    const middle = (north + high) >> 1;
    if ((sorted[middle]?.latitude ?? 0) < from.latitude) north = middle + 1;
    else high = middle;
  }
  const { latitude, longitude } = from;
  const cosLatitude = Math.cos(latitude * radians);
  let best: { entry: Located<Item>; miles: number }[] = [];
  const trim = (): number => {
    best = best.toSorted((a, b) => a.miles - b.miles || a.entry.rank - b.entry.rank).slice(0, count);
    return best.at(-1)?.miles ?? Infinity;
  };
  const degrees = degreesOf(sorted);
  let reach = Infinity;
  // This runs for every page of a site, over hundreds of places, so it calls nothing for those that it passes over.
  for (let south = north - 1; south >= 0 || north < sorted.length;) {
    const southGap = south >= 0 ? latitude - (degrees[2 * south] as number) : Infinity;
    const northGap = north < sorted.length ? (degrees[2 * north] as number) - latitude : Infinity;
    if (Math.min(southGap, northGap) * radians * earthRadiusMiles > reach + 1e-6) break;
    const index = southGap < northGap ? south-- : north++;
    // A floor under the distance, from longitude alone and with no trigonometry: sin x is at least x - x³/6.
    const apart = Math.abs((degrees[2 * index + 1] as number) - longitude);
    const angle = Math.min(apart, 360 - apart, 90) * radians;
    if (earthRadiusMiles * cosLatitude * (angle - (angle * angle * angle) / 6) > reach + 1e-6) continue;
    const entry = sorted[index] as Located<Item>;
    const miles = milesBetween(from, entry);
    if (miles <= reach && best.push({ entry, miles }) >= count * 2) reach = trim();
  }
  trim();
  return best.map(({ entry }) => entry.item);
}
