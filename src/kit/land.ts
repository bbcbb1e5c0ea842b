import { createRequire } from 'node:module';
import { geoPath, type GeoProjection } from 'd3-geo';
import { feature } from 'topojson-client';

// The land under a drawn map, for the built-in blocks that have one. It runs in Node only.

type Topology = Parameters<typeof feature>[0];
export type Box = [left: number, top: number, right: number, bottom: number];

/** A wider view than this many degrees shows states, since counties would be specks and weigh too much. */
const widestCountyView = 9;

interface Outline {
  shape: GeoJSON.Feature;
  bounds: Box;
}

/** A part of a country that is all of a piece, such as an island. */
interface Piece {
  arcs: number[][];
  bounds: Box;
  shape?: GeoJSON.Feature;
}

/** Reads a file of the atlas when a map first needs it. This file is two folders deep both in src and in the built engine. */
function atlas(name: 'counties' | 'countries' | 'pieces'): unknown {
  return load(`../../engine/atlas/${name}.json`);
}

/** The atlas is part of the engine, so it and what is decoded from it hold for as long as the process runs. */
const load = createRequire(import.meta.url);
const decoded = new Map<string, Outline[]>();

/** The outlines of a layer whose codes start with `prefix`. */
function outlinesOf(layer: string, prefix = ''): Outline[] {
  const known = decoded.get(layer + prefix);
  if (known) return known;
  const topology = atlas('counties') as Topology;
  const all = topology.objects[layer];
  const geometries =
    all?.type === 'GeometryCollection' ? all.geometries.filter(({ id }) => String(id).startsWith(prefix)) : [];
  const { features } = feature(topology, { type: 'GeometryCollection', geometries });
  const outlines = features.map((shape) => ({ shape, bounds: geoPath().bounds(shape).flat() as Box }));
  decoded.set(layer + prefix, outlines);
  return outlines;
}

export function overlaps(a: Box, b: Box): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

/** The outlines of the United States that reach into a view. Only the counties of the states in view are decoded. */
function countiesIn(view: Box): GeoJSON.Feature[] {
  const inView = (outlines: Outline[]): GeoJSON.Feature[] =>
    outlines.filter(({ bounds }) => overlaps(bounds, view)).map(({ shape }) => shape);
  const states = inView(outlinesOf('states'));
  if (view[2] - view[0] > widestCountyView) return states;
  // A county's code starts with its state's.
  return states.flatMap(({ id }) => inView(outlinesOf('counties', String(id))));
}

function countriesIn(view: Box): GeoJSON.Feature[] {
  return (atlas('pieces') as Piece[])
    .filter(({ bounds }) => overlaps(bounds, view))
    .map((piece) => (piece.shape ??= feature(atlas('countries') as Topology, { type: 'Polygon', arcs: piece.arcs })));
}

/** Leaves out bends and islands too small to see, of which a wide view of a coast has thousands. */
function thinnedPath(projection: GeoProjection, shapes: readonly GeoJSON.Feature[], leastStep: number): string {
  const rings: [x: number, y: number][][] = [];
  const draw = geoPath(projection, {
    moveTo: (x, y) => rings.push([[x, y]]),
    lineTo(x, y) {
      const [lastX = 0, lastY = 0] = rings.at(-1)?.at(-1) ?? [];
      if (Math.hypot(x - lastX, y - lastY) >= leastStep) rings.at(-1)?.push([x, y]);
    },
    beginPath() {},
    closePath() {},
    arc() {},
  });
  for (const shape of shapes) draw(shape);
  return rings
    .filter(({ length }) => length > 2)
    .map((ring) => `M${ring.map((point) => point.map(Math.round).join()).join(' ')}Z`)
    .join('');
}

/** The land in a square of this size with its borders, as the `d` of an SVG path. The projection clips it. */
export function visibleLand(projection: GeoProjection, size: number, leastStep: number): string {
  const view = [projection.invert?.([0, size]), projection.invert?.([size, 0])].flat() as Box;
  // A view across the date line ends west of where it starts.
  if (view[2] < view[0]) [view[0], view[2]] = [-180, 180];
  return thinnedPath(projection, [...countriesIn(view), ...countiesIn(view)], leastStep);
}

/** An island too small for the atlas is better shown as all land than as all sea. */
export function allLand(size: number): string {
  return `M-4 -4H${size + 4}V${size + 4}H-4z`;
}

/** The land around places that are known to be on some. */
export function landPath(projection: GeoProjection, size: number): string {
  return visibleLand(projection, size, size / 200) || allLand(size);
}
