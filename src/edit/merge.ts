import { diff3Merge } from 'node-diff3';
import { isObject, own, type Json, type JsonObject, type JsonPath } from '../format/json.ts';
import { parseSource } from '../source/source-file.ts';
import { isSameJson, parseText, setValue } from './json-text.ts';

type Value = Json | undefined;

/** One field that two people changed differently. An absent value was deleted. */
export interface Collision {
  /** Absent when the values are whole files, as text. */
  path?: JsonPath;
  /** What the merged file has. */
  kept: Value;
  other: Value;
}

/** Says which version of a field stays. Without a path the values are whole files, as text. */
export type Choose = (clash: { path?: JsonPath; mine: Value; theirs: Value }) => 'mine' | 'theirs' | undefined;

/** Notes a collision, and gives the value that stays. */
type Note = (mine: Value, theirs: Value, path?: JsonPath) => Value;

/** How much of an item shows that it is an edit of another. */
function likeness(a: Value, b: Value): number {
  if (typeof a === 'string' && typeof b === 'string') {
    const words = new Set(a.split(' '));
    return 1 + b.split(' ').filter((word) => words.has(word)).length;
  }
  if (Array.isArray(a) && Array.isArray(b)) return 1 + a.filter((item, index) => isSameJson(item, b[index])).length;
  if (!isObject(a) || !isObject(b)) return Number(typeof a === typeof b);
  if (a['type'] !== b['type']) return 0;
  return Object.keys(a).reduce((sum, key) => sum + (isSameJson(a[key], own(b, key)) ? 4 : Number(key in b)), 0);
}

/** Lists give their items no identity, so each takes that of the base's item that it is, or else is most like. */
export function identify(base: readonly Json[], list: readonly Json[]): Map<string, Json> {
  const free = new Set(base.keys());
  const ids = list.map((item, index) => {
    const same = [index, ...free].find((at) => free.has(at) && isSameJson(base[at], item));
    return same !== undefined && free.delete(same) ? same : undefined;
  });
  const pairs = [...list.keys()]
    .filter((index) => ids[index] === undefined)
    .flatMap((index) => [...free].map((at) => ({ index, at, score: likeness(base[at], list[index]) })))
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score || Math.abs(a.index - a.at) - Math.abs(b.index - b.at));
  for (const { index, at } of pairs) if (ids[index] === undefined && free.delete(at)) ids[index] = at;

  const items = new Map<string, Json>();
  for (const [index, item] of list.entries()) {
    // A new item is known by its content, so that one which both sides have is not doubled.
    let id = String(ids[index] ?? `+${JSON.stringify(item)}`);
    while (items.has(id)) id += '+';
    items.set(id, item);
  }
  return items;
}

function mergeLists(
  base: readonly Json[],
  mine: readonly Json[],
  theirs: readonly Json[],
  path: JsonPath,
  note: Note,
): Json[] {
  const [ours, others] = [identify(base, mine), identify(base, theirs)];
  const regions = diff3Merge([...ours.keys()], [...base.keys()].map(String), [...others.keys()]);
  const order = regions.flatMap(({ ok = [], conflict }) => (conflict ? [...conflict.a, ...conflict.b] : ok));
  // An item that one side deleted and the other changed is in no region, and stays where the other had it.
  for (const side of [ours, others])
    for (const [index, id] of [...side.keys()].entries()) if (!order.includes(id)) order.splice(index, 0, id);
  const merged: Json[] = [];
  for (const id of new Set(order)) {
    const item = mergeValues(base[Number.parseInt(id)], ours.get(id), others.get(id), [...path, merged.length], note);
    if (item !== undefined) merged.push(item);
  }
  return merged;
}

function mergeObjects(base: JsonObject, mine: JsonObject, theirs: JsonObject, path: JsonPath, note: Note): JsonObject {
  const entries = Object.keys({ ...theirs, ...mine }).flatMap((key): [string, Json][] => {
    const value = mergeValues(own(base, key), own(mine, key), own(theirs, key), [...path, key], note);
    return value === undefined ? [] : [[key, value]];
  });
  return Object.fromEntries(entries);
}

function mergeValues(base: Value, mine: Value, theirs: Value, path: JsonPath, note: Note): Value {
  if (isSameJson(mine, base)) return theirs;
  if (isSameJson(theirs, base) || isSameJson(mine, theirs)) return mine;
  if (isObject(mine) && isObject(theirs)) return mergeObjects(isObject(base) ? base : {}, mine, theirs, path, note);
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeLists(Array.isArray(base) ? base : [], mine, theirs, path, note);
  return note(mine, theirs, path);
}

/** Nothing, if both changed the same lines. */
export function mergeLines(base: string, mine: string, theirs: string): string | undefined {
  const [ours = [], original = [], others = []] = [mine, base, theirs].map((text) => text.split(/(?<=\n)/));
  const regions = diff3Merge(ours, original, others);
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok = [] }) => ok).join('') : undefined;
}

/** Joins two edits of one file, field by field. Where both changed a field and nothing is chosen, mine stays, unless I deleted it. */
export function mergeTexts(
  base: string | null,
  mine: string | null,
  theirs: string | null,
  choose?: Choose,
): { text: string | null; collisions: Collision[] } {
  if (mine === base) return { text: theirs, collisions: [] };
  if (theirs === base || theirs === mine) return { text: mine, collisions: [] };
  const [original, ours, others] = [base, mine, theirs].map(parseText);
  const collisions: Collision[] = [];
  const note: Note = (my, their, path) => {
    const side = choose?.({ path, mine: my, theirs: their }) ?? (my === undefined ? 'theirs' : 'mine');
    const [kept, other] = side === 'mine' ? [my, their] : [their, my];
    collisions.push({ ...(path && { path }), kept, other });
    return kept;
  };
  if (mine === null || theirs === null || ours === undefined || others === undefined)
    return { text: (note(mine ?? undefined, theirs ?? undefined) as string | undefined) ?? null, collisions };
  const merged = mergeValues(original, ours, others, [], note) ?? null;
  // Line by line, the comments and layout of both sides survive too.
  const byLines = mergeLines(base ?? '', mine, theirs);
  const { value, findings } = parseSource('', byLines ?? '');
  return {
    text: byLines && findings.length === 0 && isSameJson(value, merged) ? byLines : setValue(theirs, [], merged),
    collisions,
  };
}
