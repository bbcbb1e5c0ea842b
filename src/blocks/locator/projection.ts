import type { Point } from '../../fields/geography.ts';

// Mercator's projection, on which the world is a square of tiles. The build and the browser both draw on it.

export const tilesAround = 64;

/** A view wider than this many tiles is drawn from the whole map, and a closer one from tiles. */
export const widestTiledView = 1.4;

export interface Spot {
  x: number;
  y: number;
}

/** By its top left corner, in tiles. */
export interface Square extends Spot {
  size: number;
}

/** About fifteen miles. */
const closestView = 0.045;
/** Leaves room for the pins, also where a phone crops the square. */
const roominess = 1.7;
/** A pin stands above its spot, so the middle of a view is this share of it higher. */
const headroom = 0.04;

export function spotOf({ latitude, longitude }: Point): Spot {
  const north = Math.asinh(Math.tan((Math.max(-85, Math.min(85, latitude)) * Math.PI) / 180));
  return { x: (longitude / 360 + 0.5) * tilesAround, y: (0.5 - north / (2 * Math.PI)) * tilesAround };
}

export function holds(square: Square, { x, y }: Spot): boolean {
  return x >= square.x && y >= square.y && x <= square.x + square.size && y <= square.y + square.size;
}

/** A view of all these spots, that stays inside `bounds`. */
export function squareAround(spots: readonly Spot[], bounds: Square = { x: 0, y: 0, size: tilesAround }): Square {
  const extent = (axis: keyof Spot): [low: number, high: number] =>
    spots.reduce(([low, high], spot) => [Math.min(low, spot[axis]), Math.max(high, spot[axis])], [Infinity, -Infinity]);
  const [[left, right], [top, bottom]] = [extent('x'), extent('y')];
  const size = Math.min(bounds.size, Math.max(closestView, (right - left) * 1.25, (bottom - top) * roominess));
  const start = (middle: number, edge: number): number =>
    Math.max(edge, Math.min(edge + bounds.size - size, middle - size / 2));
  return { x: start((left + right) / 2, bounds.x), y: start((top + bottom) / 2 - size * headroom, bounds.y), size };
}

export function tilesUnder({ x, y, size }: Square): Square[] {
  const span = (from: number): number[] =>
    Array.from({ length: Math.floor(from + size) - Math.floor(from) + 1 }, (_, step) => Math.floor(from) + step);
  return span(x).flatMap((left) => span(y).map((top) => ({ x: left, y: top, size: 1 })));
}
