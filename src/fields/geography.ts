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

/** A floor under the distance, from longitude alone and with no trigonometry: sin x is at least x - x³/6. */
function leastMilesEast(from: Point, to: Point, cosLatitude: number): number {
  const apart = Math.abs(to.longitude - from.longitude);
  const angle = Math.min(apart, 360 - apart, 90) * radians;
  return earthRadiusMiles * cosLatitude * (angle - angle ** 3 / 6);
}

export interface Located<Item> extends Point {
  item: Item;
  /** Breaks ties: the lower comes first. */
  rank: number;
}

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
  let south = north - 1;
  const gap = (index: number): number =>
    Math.abs((sorted[index]?.latitude ?? Infinity) - from.latitude) * radians * earthRadiusMiles;
  let best: { entry: Located<Item>; miles: number }[] = [];
  const trim = (): void => {
    best = best.toSorted((a, b) => a.miles - b.miles || a.entry.rank - b.entry.rank).slice(0, count);
  };
  const cosLatitude = Math.cos(from.latitude * radians);
  let reach = Infinity;
  for (;;) {
    const index = gap(south) < gap(north) ? south-- : north++;
    const entry = sorted[index];
    if (!entry || gap(index) > reach + 1e-6) break;
    if (leastMilesEast(from, entry, cosLatitude) > reach + 1e-6) continue;
    const miles = milesBetween(from, entry);
    if (miles <= reach && best.push({ entry, miles }) >= count * 2) {
      trim();
      reach = best.at(-1)?.miles ?? Infinity;
    }
  }
  trim();
  return best.map(({ entry }) => entry.item);
}
