import { geoCircle, geoMercator, geoPath } from 'd3-geo';
import type { BlockPlace, PageInfo, PageQuery } from 'mainstreet/block';
import { earthRadiusMiles, milesBetween, pointOf, type Point } from '../../fields/geography.ts';
import { limits } from '../../format/limits.ts';
import { countryOf, distanceUnit, milesOf, roundedDistance } from '../../format/locale.ts';
import { landPath, overlaps, type Box } from '../../kit/land.ts';
import type { CoverageMapExtras, MapPlace } from './schema.ts';

const size = 600;
const margin = 44;
/** Labels keep their size while the map shrinks, so they are fitted to the narrowest phone. */
const unitsPerPixel = size / 280;

/** Two sources can put the middle of one town this many miles apart. */
const sameTownMiles = 5;

/** Gives each place the first side on which its name covers no other name or point. The business's own town chooses first, and always gets one. */
function placeLabels(places: MapPlace[], home: { x: number; y: number } | undefined): void {
  const homeTown = home && places.find(({ x, y }) => Math.hypot(x - home.x, y - home.y) < 10);
  const taken = places.map(({ x, y }): Box => [x - 6, y - 6, x + 6, y + 6]);
  const [gap, height] = [10 * unitsPerPixel, 24 * unitsPerPixel];
  for (const place of new Set(homeTown ? [homeTown, ...places] : places)) {
    const { x, y } = place;
    const width = (place.name.length * 7.6 + 14) * unitsPerPixel;
    const sides: [MapPlace['label'], number, number][] = [
      ['left', x - gap - width, y - height / 2],
      ['right', x + gap, y - height / 2],
      ['above', x - width / 2, y - gap - height],
      ['below', x - width / 2, y + gap],
      ['lower-left', x - gap - width, y - height * 0.25],
      ['lower-right', x + gap, y - height * 0.25],
      ['upper-left', x - gap - width, y - height * 0.75],
      ['upper-right', x + gap, y - height * 0.75],
    ];
    const inFrame = sides
      .map(([label, left, top]) => ({ label, box: [left, top, left + width, top + height] as Box }))
      .filter(({ box }) => Math.min(...box) >= 0 && Math.max(...box) <= size);
    const free = inFrame.find(({ box }) => !taken.some((other) => overlaps(box, other)));
    const side = free ?? (place === homeTown ? inFrame[0] : undefined);
    if (!side) continue;
    place.label = side.label;
    taken.push(side.box);
  }
}

function position({ longitude, latitude }: Point): [number, number] {
  return [longitude, latitude];
}

function circleAround(centre: Point, miles: number): GeoJSON.Polygon {
  return geoCircle()
    .center(position(centre))
    .radius((miles / earthRadiusMiles) * (180 / Math.PI))();
}

interface Located {
  name: string;
  href: string;
  point: Point;
}

/** A town with several pages is one point, which leads to the first of them. */
function distinctPlaces(pages: readonly PageInfo[]): Located[] {
  const places: Located[] = [];
  for (const { href, keys } of pages) {
    const [name, point] = [keys.place?.name ?? '', pointOf(keys.place)];
    if (!point) continue;
    const isSame = (other: Located): boolean =>
      other.name.toLowerCase() === name.toLowerCase() && milesBetween(other.point, point) < sameTownMiles;
    if (!places.some(isSame)) places.push({ name, href, point });
  }
  return places.slice(0, limits.listLength);
}

interface Radius {
  radiusMiles?: number;
  radiusKilometers?: number;
}

/** In the country's own unit, unless the site has worded the caption for miles. */
function captioned(
  { radiusMiles: miles, radiusKilometers }: Radius,
  settings: BlockPlace['settings'],
): CoverageMapExtras['radius'] {
  if (radiusKilometers) return { kilometers: radiusKilometers };
  if (!miles) return undefined;
  const keepsMiles = distanceUnit(countryOf(settings)) === 'mile' || settings.words?.['mapRadius'] !== undefined;
  return keepsMiles ? { miles } : { kilometers: roundedDistance(miles, 'kilometer') };
}

/** Draws the listed places, the business and its circle over real coasts and borders. */
export function drawCoverage(
  { pages, ...radius }: Radius & { pages: PageQuery },
  { page, select, settings }: BlockPlace,
): CoverageMapExtras {
  const radiusMiles = radius.radiusKilometers ? milesOf(radius.radiusKilometers) : radius.radiusMiles;
  const [home, own] = [pointOf(settings.address), pointOf(page.keys.place)];
  // A list leaves out the page that it is on, which would leave the middle of the map without a name.
  const isAtHome = home && own && milesBetween(home, own) < sameTownMiles;
  const located = distinctPlaces([...select({ limit: limits.listLength, ...pages }), ...(isAtHome ? [page] : [])]);
  const centre = home ?? located[0]?.point;
  if (!centre) return { map: { size, counties: `M0 0H${size}V${size}H0z`, places: [] } };

  const circle = circleAround(centre, home && radiusMiles ? radiusMiles : 8);
  const extent: GeoJSON.MultiPoint = {
    type: 'MultiPoint',
    coordinates: [...circle.coordinates.flat(), ...located.map(({ point }) => position(point))],
  };
  const projection = geoMercator()
    .fitExtent(
      [
        [margin, margin],
        [size - margin, size - margin],
      ],
      extent,
    )
    .clipExtent([
      [-4, -4],
      [size + 4, size + 4],
    ]);
  const path = geoPath(projection).digits(0);
  const project = (point: Point): { x: number; y: number } => {
    const [x, y] = projection(position(point)) ?? [0, 0];
    return { x: Math.round(x), y: Math.round(y) };
  };

  const places: MapPlace[] = located.map(({ point, name, href }) => ({ name, href, ...project(point) }));
  placeLabels(places, home && project(home));
  return {
    radius: captioned(radius, settings),
    map: {
      size,
      counties: landPath(projection, size),
      circle: (home && radiusMiles && path.digits(1)(circle)) || undefined,
      home: home && project(home),
      places,
    },
  };
}
