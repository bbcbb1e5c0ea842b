import { isObject, own, setOwn, type Json, type JsonObject, type JsonPath } from '../format/json.ts';
import { below, type Origin } from './finding.ts';
import type { SourceFile } from './source-file.ts';

/** A run of a string. A substituted run is `plain`, so that Markdown in it is shown as typed. */
export interface Piece {
  text: string;
  plain: boolean;
  origin: Origin;
}

/** An expanded value that remembers where each of its parts was typed. */
export interface Traced {
  value: Json;
  origin: Origin;
  /** Present only where expansion changed something; other parts are found by extending the origin's path. */
  children?: Traced[] | Record<string, Traced>;
  pieces?: readonly Piece[];
  /** For a string with a template's value in it: where that value was typed. */
  valueOrigin?: Origin;
  /** The placeholder or "$use" that this value replaced. */
  via?: Origin;
  /** Whether strings at and below this point are plain text even in body text. */
  plain?: boolean;
  /** Already reported as wrong, so that later steps say nothing more about it. */
  broken?: boolean;
  /** Whether it depends on a template's values. What does not is shared between pages. */
  varies?: boolean;
  size?: number;
}

export function traceFile(file: SourceFile): Traced {
  return { value: file.value ?? null, origin: { file: file.path, path: [] }, broken: file.value === undefined };
}

export function child(parent: Traced, key: string | number): Traced | undefined {
  const { value, children, origin, plain, broken, varies } = parent;
  if (children) {
    const found = Array.isArray(children) ? children[Number(key)] : own(children, String(key));
    if (!found || ((plain === undefined || found.plain !== undefined) && !broken)) return found;
    return { ...found, plain: found.plain ?? plain, broken: found.broken === true || broken };
  }
  const step = Array.isArray(value) ? Number(key) : String(key);
  const inner = Array.isArray(value) ? value[Number(key)] : isObject(value) ? own(value, String(key)) : undefined;
  return inner === undefined ? undefined : { value: inner, origin: below(origin, step), plain, broken, varies };
}

/** The value at a path, or the nearest one above it that exists. */
export function nearest(root: Traced, path: JsonPath): Traced {
  let current = root;
  for (const key of path) {
    const next = child(current, key);
    if (!next) break;
    current = next;
  }
  return current;
}

export function itemsOf(list: Traced | undefined): Traced[] {
  // Every index of a list has a child.
  return list && Array.isArray(list.value) ? list.value.map((_, index) => child(list, index) as Traced) : [];
}

export function entriesOf(object: Traced | undefined): [string, Traced][] {
  const entries: [string, Traced][] = [];
  if (!object || !isObject(object.value)) return entries;
  for (const key of Object.keys(object.value)) {
    const inner = child(object, key);
    if (inner) entries.push([key, inner]);
  }
  return entries;
}

export function partsOf(traced: Traced): Traced[] {
  return Array.isArray(traced.value) ? itemsOf(traced) : entriesOf(traced).map(([, part]) => part);
}

export function holdsBroken(traced: Traced): boolean {
  return traced.broken === true || (traced.children !== undefined && partsOf(traced).some(holdsBroken));
}

/** Adds to `files` each file that a part of a value was typed in. */
export function filesBehind({ origin, via, pieces, children }: Traced, files = new Set<string>()): Set<string> {
  files.add(origin.file);
  if (via) files.add(via.file);
  if (pieces) for (const piece of pieces) files.add(piece.origin.file);
  if (children) for (const inner of Object.values<Traced>(children)) filesBehind(inner, files);
  return files;
}

export function tracedList(origin: Origin, items: Traced[]): Traced {
  return {
    value: items.map((item) => item.value),
    origin,
    children: items,
    varies: items.some((item) => item.varies),
    size: undefined,
  };
}

export function tracedObject(origin: Origin, entries: Iterable<readonly [string, Traced]>): Traced {
  const value: JsonObject = {};
  const children: Record<string, Traced> = {};
  let varies = false;
  for (const [key, item] of entries) {
    setOwn(value, key, item.value);
    setOwn(children, key, item);
    varies ||= item.varies === true;
  }
  return { value, origin, children, varies, size: undefined };
}

/** Where to report a fault in a value: at the page's own value if one went into it. */
export function blame(traced: Traced): Origin {
  return traced.valueOrigin ?? traced.origin;
}

/** Where the key that holds a value was typed. */
export function keyOrigin(traced: Traced): Origin {
  return { ...(traced.via ?? traced.origin), onKey: true };
}

/** A value in the place of a placeholder. Written out, since a spread gives each copy a larger, slower shape. */
export function standingAt(found: Traced, via: Origin): Traced {
  const { value, origin, children, pieces, valueOrigin, plain, broken, varies, size } = found;
  return { value, origin, children, pieces, valueOrigin, via, plain, broken, varies, size };
}
