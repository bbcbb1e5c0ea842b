import type { Material } from '../palette.ts';
import { type Art, type Mark, paint } from './art.ts';
import { extrude } from './extrusion.ts';
import { line, svg } from './flat.ts';
import { circle, oblong } from './outlines.ts';
import { type Vector, add, cross, floor, nearness, project, unit, wall } from './projection.ts';

/** Flat markup for each visible face, measured from that face's top left corner. */
interface Finish {
  readonly top?: readonly string[];
  readonly left?: readonly string[];
  readonly right?: readonly string[];
  /** Rounds the upright edges. */
  readonly radius?: number;
}

/** A box, placed by its hidden bottom corner. */
export function box([x, y, z]: Vector, [width, depth, height]: Vector, material: Material, finish: Finish = {}): Art {
  const { top = [], left = [], right = [], radius = 0 } = finish;
  return [
    extrude(floor([x, y, z + height]), oblong(0, 0, width, depth, radius), height, material, ...top),
    paint(wall([x, y + depth, z + height]), ...left),
    paint(wall([x + width, y + depth, z + height], -90), ...right),
  ];
}

/** An upright cylinder, placed by the centre of its base. */
export function cylinder([x, y, z]: Vector, radius: number, height: number, material: Material, ...top: string[]): Art {
  return extrude(floor([x, y, z + height]), circle(radius), height, material, ...top);
}

/** A cylinder between two points. `cap` is painted on whichever end can be seen. */
export function rod(from: Vector, to: Vector, radius: number, material: Material, ...cap: string[]): Art {
  const [far, near] = nearness(from) < nearness(to) ? [from, to] : [to, from];
  const span = add(near, far, -1);
  const u: Vector = span[0] === 0 && span[1] === 0 ? [1, 0, 0] : unit(cross(span, [0, 0, 1]));
  return extrude({ origin: near, u, v: cross(unit(span), u) }, circle(radius), Math.hypot(...span), material, ...cap);
}

/** Straight lines through points in space, for posts and frames too thin to shade. */
export function strut(colour: string, width: number, ...points: Vector[]): Mark {
  const extent = points.map(project);
  return {
    markup: line(`M${extent.map(([x, y]) => svg`${x} ${y}`).join(' ')}`, colour, width),
    extent,
  };
}

/** Cubic curves in space: a start, then two controls and an end for each curve. */
export function cable(colour: string, width: number, start: Vector, ...rest: Vector[]): Mark {
  const [left, top] = project(start);
  const curves = rest.map(project).map(([x, y]) => svg`${x} ${y}`);
  const ends = rest.filter((_, index) => index % 3 === 2);
  return {
    markup: line(svg`M${left} ${top}C${curves.join(' ')}`, colour, width),
    extent: [start, ...ends].map(project),
  };
}
