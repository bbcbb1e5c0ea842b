import { geoMercator } from 'd3-geo';
import { allLand, visibleLand } from '../../kit/land.ts';
import { fileNames } from './listing.ts';
import { holds, tilesAround, tilesUnder, widestTiledView, type Spot, type Square } from './projection.ts';

// The map is in files of its own, so that a page holds none of it. They take their colours from the page that uses them.

const units = 2000;

function symbol(id: string, content: string): string {
  return `<symbol id="${id}" viewBox="0 0 ${units} ${units}">${content}</symbol>`;
}

function outline(path: string): string {
  return `<path vector-effect="non-scaling-stroke" d="${path}"/>`;
}

function landIn(square: Square, spots: readonly Spot[]): string {
  const perTile = units / square.size;
  const projection = geoMercator()
    .scale((perTile * tilesAround) / (2 * Math.PI))
    .translate([(tilesAround / 2 - square.x) * perTile, (tilesAround / 2 - square.y) * perTile])
    .clipExtent([
      [-40, -40],
      [units + 40, units + 40],
    ]);
  const land = visibleLand(projection, units, square.size > widestTiledView ? 6 : 2);
  const path = land || (spots.some((spot) => holds(square, spot)) ? allLand(units) : '');
  return symbol('land', `<rect width="${units}" height="${units}" fill="currentColor" stroke="none"/>${outline(path)}`);
}

function pointsIn({ x, y, size }: Square, spots: readonly Spot[]): string {
  const at = (offset: number): number => Math.round((offset / size) * units);
  return symbol('points', outline(spots.map((spot) => `M${at(spot.x - x)} ${at(spot.y - y)}h.1`).join('')));
}

function svg(content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg">${content}</svg>`;
}

export function overviewFile(overview: Square, spots: readonly Spot[]): string {
  return svg(landIn(overview, spots) + pointsIn(overview, spots));
}

/** Finer land around each spot, where the whole map is too wide to have it. */
export function tileFiles(overview: Square, spots: readonly Spot[]): Map<string, () => string> {
  const around = ({ x, y }: Spot): Square[] => tilesUnder({ x: x - 0.9, y: y - 0.9, size: 1.8 });
  const tiles = overview.size > widestTiledView ? spots.flatMap(around) : [];
  return new Map(tiles.map((tile) => [fileNames.tile(tile.x, tile.y), () => svg(landIn(tile, spots))]));
}
