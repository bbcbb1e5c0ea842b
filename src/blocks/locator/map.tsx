import type { ReactNode } from 'react';
import type { Found } from './finder.ts';
import { fileNames, type Entry } from './listing.ts';
import { holds, spotOf, squareAround, tilesUnder, widestTiledView, type Spot, type Square } from './projection.ts';
import * as styles from './styles.ts';

const size = 600;

interface Props {
  folder: string;
  overview: Square;
  /** The entries that have a number, here and in the list. Without them, every entry is a point. */
  numbered: readonly Entry[] | undefined;
  found: Found | undefined;
}

/** It repeats what the list says, so screen readers and keyboards pass over it. */
export function LocatorMap({ folder, overview, numbered, found }: Props): ReactNode {
  const pins = (numbered ?? []).flatMap(({ point, href }, index) =>
    point ? { spot: spotOf(point), href, number: index + 1 } : [],
  );
  // A visitor who is far away is left off, since the map ends near the outermost entries.
  const origin = [found?.origin ?? []]
    .flat()
    .map(spotOf)
    .filter((spot) => holds(overview, spot));
  const view =
    found && pins.length > 0 ? squareAround([...pins.map(({ spot }) => spot), ...origin], overview) : overview;
  const scaled = (tiles: number): number => Number(((tiles / view.size) * size).toFixed(1));
  const at = ({ x, y }: Spot): Spot => ({ x: scaled(x - view.x), y: scaled(y - view.y) });
  const layer = (square: Square, file: string, part: string): ReactNode => (
    <use
      key={file}
      data-part={part}
      href={`${folder}${file}#${part}`}
      {...at(square)}
      width={scaled(square.size)}
      height={scaled(square.size)}
    />
  );
  // The query keeps a browser from using the map of an earlier deploy, if that showed another part of the world.
  const whole = `${fileNames.overview}?${[overview.x, overview.y, overview.size].map((part) => part.toFixed(3)).join()}`;
  return (
    <div className={styles.map} data-print="no">
      <svg viewBox={`0 0 ${size} ${size}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        {layer(overview, whole, 'land')}
        {(view.size <= widestTiledView ? tilesUnder(view) : []).map((tile) => {
          const file = fileNames.tile(tile.x, tile.y);
          return found?.tiles.includes(file) && layer(tile, file, 'land');
        })}
        {!numbered && layer(overview, whole, 'points')}
        {origin.map(at).map(({ x, y }) => (
          <circle key="origin" data-part="origin" cx={x} cy={y} r={9} />
        ))}
        {/* The nearest is drawn last, and so lies on top. */}
        {pins.reverse().map(({ spot, href, number }) => (
          <g key={number} transform={`translate(${at(spot).x} ${at(spot).y})`}>
            <a data-part="pin" href={href} tabIndex={href ? -1 : undefined}>
              <path d="M0 0C-5-9-16-15-16-27a16 16 0 0 1 32 0C16-15 5-9 0 0z" />
              <text y={-21}>{number}</text>
            </a>
          </g>
        ))}
      </svg>
    </div>
  );
}
