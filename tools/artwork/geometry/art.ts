import { move, round, svg } from './flat.ts';
import { type Plane, type Point, type Vector, project } from './projection.ts';

/** Markup together with the screen points that bound it. */
export interface Mark {
  readonly markup: string;
  readonly extent: readonly Point[];
}

/** Marks are painted in order, so a scene lists what is behind before what is in front. */
export type Art = Mark | readonly Art[];

/** Scenes by file name. */
export type Scenes = Readonly<Record<string, () => Art>>;

function merge(art: Art): Mark {
  if ('markup' in art) return art;
  const marks = art.map(merge);
  return {
    markup: marks.map((mark) => mark.markup).join(''),
    extent: marks.flatMap((mark) => mark.extent),
  };
}

/** Places an object that was drawn around its own origin. */
export function at(position: Vector, art: Art, scale = 1): Mark {
  const [left, top] = project(position);
  const { markup, extent } = merge(art);
  return {
    markup: move(left, top, scale, markup),
    extent: extent.map(([x, y]) => [left + x * scale, top + y * scale]),
  };
}

/** Paints flat markup on a plane. Paint lies on a solid, so it adds nothing to the extent. */
export function paint(plane: Plane, ...content: string[]): Mark {
  if (content.length === 0) return { markup: '', extent: [] };
  const axes = [...project(plane.u), ...project(plane.v)].map((value) => round(value, 3));
  const origin = project(plane.origin).map((value) => round(value));
  return {
    markup: `<g transform="matrix(${[...axes, ...origin].join(' ')})">${content.join('')}</g>`,
    extent: [],
  };
}

/** Flat markup that faces the viewer and stands on the origin, for foliage and other round things. */
export function sprite(width: number, height: number, ...content: string[]): Mark {
  return {
    markup: content.join(''),
    extent: [
      [-width / 2, -height],
      [width / 2, 0],
    ],
  };
}

const WIDTH = 640;
const HEIGHT = 480;
const MARGIN = 16;

/** Fits and centres a scene in the frame that every picture shares. Shades of `brand` then follow a site's theme. */
export function frame(art: Art, brand?: string): string {
  const { markup, extent } = merge(art);
  const xs = extent.map(([x]) => x);
  const ys = extent.map(([, y]) => y);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = Math.min((WIDTH - 2 * MARGIN) / (right - left), (HEIGHT - 2 * MARGIN) / (bottom - top));
  const fitted = move((WIDTH - (left + right) * scale) / 2, (HEIGHT - (top + bottom) * scale) / 2, scale, markup);
  return svg`<svg xmlns="http://www.w3.org/2000/svg"${brand ? ` data-brand="${brand}"` : ''} viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" fill="none" stroke-width=".5" stroke-linecap="round" stroke-linejoin="round">${fitted}</svg>\n`;
}
