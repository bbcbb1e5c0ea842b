import { geoPath, type GeoProjection } from 'd3-geo';
import { feature } from 'topojson-client';
import countyData from 'us-atlas/counties-10m.json?raw';

// The land under a drawn map, for the built-in blocks that have one. It runs in Node only.

type Topology = Parameters<typeof feature>[0];
export type Box = [left: number, top: number, right: number, bottom: number];

/** A wider view than this many degrees shows states, since counties would be specks and weigh too much. */
export const widestCountyView = 9;

interface Outline {
  shape: GeoJSON.Feature;
  bounds: Box;
}

/** The atlas is part of the engine, so it and what is decoded from it hold for as long as the process runs. */
let atlas: Topology | undefined;
const decoded = new Map<string, Outline[]>();

/** The outlines of a layer whose codes start with `prefix`. */
function outlinesOf(layer: string, prefix = ''): Outline[] {
  const known = decoded.get(layer + prefix);
  if (known) return known;
  const topology = (atlas ??= JSON.parse(countyData) as Topology);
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

/** The outlines that reach into a view. Only the counties of the states in view are decoded. */
function outlinesIn(view: Box): GeoJSON.Feature[] {
  const inView = (outlines: Outline[]): GeoJSON.Feature[] =>
    outlines.filter(({ bounds }) => overlaps(bounds, view)).map(({ shape }) => shape);
  const states = inView(outlinesOf('states'));
  if (view[2] - view[0] > widestCountyView) return states;
  // A county's code starts with its state's.
  return states.flatMap(({ id }) => inView(outlinesOf('counties', String(id))));
}

/** The land in a square of this size, as the `d` of an SVG path. The projection clips it. */
export function landPath(projection: GeoProjection, size: number): string {
  const view = [projection.invert?.([0, size]), projection.invert?.([size, 0])].flat() as Box;
  const path = geoPath(projection).digits(0);
  const land = outlinesIn(view).map((shape) => path(shape) ?? '');
  // Outside the United States there are no outlines, and the whole square is land.
  return land.join('') || `M-4 -4H${size + 4}V${size + 4}H-4z`;
}
