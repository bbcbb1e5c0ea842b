import { findNodeAtLocation, getNodeValue, parse, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { onOneLine } from '../format/compact-json.ts';
import { isObject, own, type Json, type JsonObject, type JsonPath } from '../format/json.ts';
import { entriesIn, fitsOnLine, indentAt, isOneLine, laidOut, lineStart, startsLine, styleOf } from './json-layout.ts';

// Edits to JSON text that change nothing but their target. jsonc-parser's `modify` reformats the neighbours.
// This also runs in the browser.

export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Applies splices that do not overlap. Those at one offset keep their order. */
export function spliced(text: string, splices: readonly Splice[]): string {
  let result = '';
  let position = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(position, splice.start) + splice.text;
    position = splice.end;
  }
  return result + text.slice(position);
}

/** The value of a source text, or nothing if it is not JSON. */
export function parseText(text: string | null | undefined): Json | undefined {
  const errors: ParseError[] = [];
  const value = parse(text ?? '', errors, { allowTrailingComma: true }) as Json;
  return errors.length === 0 ? value : undefined;
}

function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

function nodeAt(text: string, path: JsonPath): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors.length > 0) throw new SyntaxError('Only valid JSON can be edited.');
  return findNodeAtLocation(root, [...path]);
}

/** Whether two values are equal, whatever the order of their keys. */
export function isSameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSameJson(item, b[index]));
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSameJson(a[key], own(b, key)));
}

function parentOf(node: Node): Node | undefined {
  return node.parent?.type === 'property' ? node.parent.parent : node.parent;
}

function addFirstEntry(text: string, container: Node, value: Json, key: string | undefined): string {
  const style = styleOf(text);
  const indent = indentAt(text, container.offset);
  const [start, end] = [container.offset, container.offset + container.length];
  const inside = text.slice(start + 1, end - 1).trimEnd();
  if (inside === '') {
    const whole = key === undefined ? [value] : { [key]: value };
    const parent = parentOf(container);
    const written = parent && isOneLine(text, parent) ? onOneLine(whole) : laidOut(whole, style, indent);
    return spliced(text, [{ start, end, text: written }]);
  }
  const inner = indent + style.step;
  const entry = (key === undefined ? '' : `${JSON.stringify(key)}: `) + laidOut(value, style, inner);
  const lines = ['', inner + entry, indent].join(style.newline);
  return spliced(text, [{ start: start + 1 + inside.length, end: end - 1, text: lines }]);
}

function addEntry(text: string, container: Node, index: number, value: Json, key?: string): string {
  const entries = entriesIn(text, container);
  const neighbour = entries[index] ?? entries.at(-1);
  if (!neighbour) return addFirstEntry(text, container, value, key);

  const style = styleOf(text);
  const indent = indentAt(text, neighbour.leadStart);
  const hasOwnLine = startsLine(text, neighbour.leadStart);
  const joinsOneLiners =
    key === undefined && container.children?.every((item) => isOneLine(text, item)) && fitsOnLine(value, indent);
  const entry =
    (key === undefined ? '' : `${JSON.stringify(key)}: `) +
    (hasOwnLine && !joinsOneLiners ? laidOut(value, style, indent) : onOneLine(value));
  const gap = hasOwnLine ? style.newline + indent : ' ';

  if (index < entries.length) return spliced(text, [insertion(neighbour.leadStart, `${entry},${gap}`)]);
  if (!hasOwnLine) return spliced(text, [insertion(neighbour.end, `, ${entry}`)]);
  return neighbour.comma === undefined
    ? spliced(text, [insertion(neighbour.end, ','), insertion(neighbour.trailEnd, gap + entry)])
    : spliced(text, [insertion(neighbour.trailEnd, `${gap}${entry},`)]);
}

/** Cuts out a stretch of text with the spaces beside it, and its line too if nothing else is on it. */
function cut(text: string, start: number, end: number): string {
  const [after = '', spaces = '', newline] = /^([ \t]*)(\r\n|\r|\n)?/.exec(text.slice(end)) ?? [];
  const isFirstOnLine = startsLine(text, start);
  if (isFirstOnLine && newline) return text.slice(0, lineStart(text, start)) + text.slice(end + after.length);
  const isLast = newline !== undefined || /[\]}]/.test(text[end + spaces.length] ?? '');
  return isLast && !isFirstOnLine
    ? text.slice(0, start).trimEnd() + text.slice(end)
    : text.slice(0, start) + text.slice(end + spaces.length);
}

/** Removes a key or a list item, if it is there. Comments outside the value stay. */
export function removeValue(text: string, path: JsonPath): string {
  const node = nodeAt(text, path);
  const container = node && parentOf(node);
  if (!node || !container) return text;
  const entries = entriesIn(text, container);
  const index = entries.findIndex(({ end }) => end > node.offset);
  const entry = entries[index];
  if (!entry) return text;

  const { start, end, comma } = entry;
  const [open, close] = [container.offset + 1, container.offset + container.length - 1];
  if (/^[\s,]*$/.test(text.slice(open, start) + text.slice(end, close))) return text.slice(0, open) + text.slice(close);
  if (comma !== undefined) return cut(text.slice(0, comma) + text.slice(comma + 1), start, end);
  const earlierComma = entries[index - 1]?.comma;
  const rest = cut(text, start, end);
  return earlierComma === undefined ? rest : rest.slice(0, earlierComma) + rest.slice(earlierComma + 1);
}

/** A list that outgrows its line gets a line for each item, as an article needs if two people are to edit it. */
function withRoomFor(text: string, list: Node, value: Json): string {
  const [parent, items] = [parentOf(list), list.children ?? []];
  const indent = indentAt(text, list.offset);
  const isCramped = isOneLine(text, list) && !fitsOnLine([...(getNodeValue(list) as Json[]), value], indent);
  if (!isCramped || items.length === 0 || !parent || isOneLine(text, parent)) return text;
  const { newline, step } = styleOf(text);
  const end = list.offset + list.length - 1;
  const breakAt = (offset: number, next: string): Splice => ({
    start: text.slice(0, offset).trimEnd().length,
    end: offset,
    text: newline + next,
  });
  return spliced(text, [...items.map(({ offset }) => breakAt(offset, indent + step)), breakAt(end, indent)]);
}

/** Adds an item to the list at `path`, so that it has this index. An absent list is created. */
export function insertItem(text: string, path: JsonPath, index: number, value: Json): string {
  const list = nodeAt(text, path);
  if (!list) return setValue(text, path, [value]);
  if (list.type !== 'array' || index < 0 || index > (list.children?.length ?? 0))
    throw new RangeError(`${JSON.stringify(path)} is not a list with a place ${index}.`);
  const roomy = withRoomFor(text, list, value);
  return roomy === text ? addEntry(text, list, index, value) : insertItem(roomy, path, index, value);
}

/** Moves an item of the list at `path` so that it ends up at index `to`. The comments above and beside it go along. */
export function moveItem(text: string, path: JsonPath, from: number, to: number): string {
  const list = nodeAt(text, path);
  const slots = list?.type === 'array' ? entriesIn(text, list) : [];
  const moved = slots[from];
  if (!moved || !slots[to]) throw new RangeError(`${JSON.stringify(path)} is not a list with items ${from} and ${to}.`);
  const order = slots.toSpliced(from, 1).toSpliced(to, 0, moved);
  // Where items share a line, a // comment would swallow whatever came to follow it.
  const carriesComments = slots.every(
    ({ leadStart, trailEnd }) => startsLine(text, leadStart) && /^[ \t]*[\r\n]/.test(text.slice(trailEnd)),
  );
  const splices = slots.flatMap((slot, index): Splice[] => {
    const item = order[index] ?? slot;
    if (!carriesComments) return [{ start: slot.start, end: slot.end, text: text.slice(item.start, item.end) }];
    const trailOf = ({ comma, end }: typeof slot): number => (comma === undefined ? end : comma + 1);
    return [
      { start: slot.leadStart, end: slot.end, text: text.slice(item.leadStart, item.end) },
      { start: trailOf(slot), end: slot.trailEnd, text: text.slice(trailOf(item), item.trailEnd) },
    ];
  });
  return spliced(text, splices);
}

function updateObject(text: string, path: JsonPath, current: JsonObject, value: JsonObject): string {
  let result = text;
  for (const [key, inner] of Object.entries(value))
    if (!isSameJson(own(current, key), inner)) result = setValue(result, [...path, key], inner);
  for (const key of Object.keys(current)) if (!Object.hasOwn(value, key)) result = removeValue(result, [...path, key]);
  return result;
}

function updateList(text: string, path: JsonPath, current: readonly Json[], value: readonly Json[]): string {
  let sameAtEnd = 0;
  while (
    sameAtEnd < Math.min(current.length, value.length) &&
    isSameJson(current.at(-1 - sameAtEnd), value.at(-1 - sameAtEnd))
  )
    sameAtEnd++;
  const [had, wanted] = [current.length - sameAtEnd, value.slice(0, value.length - sameAtEnd)];
  let result = text;
  for (const [index, item] of wanted.entries()) {
    if (index >= had) result = insertItem(result, path, index, item);
    else if (!isSameJson(current[index], item)) result = setValue(result, [...path, index], item);
  }
  for (let index = had - 1; index >= wanted.length; index--) result = removeValue(result, [...path, index]);
  return result;
}

/** Sets the value at `path`, creating what is absent above it. In an object or a list, only what differs is rewritten. */
export function setValue(text: string, path: JsonPath, value: Json): string {
  const node = nodeAt(text, path);
  if (!node) {
    const [above, key = ''] = [path.slice(0, -1), path.at(-1)];
    if (typeof key === 'number') return insertItem(text, above, key, value);
    const parent = nodeAt(text, above);
    if (!parent) return setValue(text, above, { [key]: value });
    if (parent.type !== 'object') throw new RangeError(`${JSON.stringify(above)} is not an object.`);
    return addEntry(text, parent, parent.children?.length ?? 0, value, key);
  }
  const current = getNodeValue(node) as Json;
  if (isSameJson(current, value)) return text;
  if (node.children?.length) {
    if (isObject(current) && isObject(value)) return updateObject(text, path, current, value);
    if (Array.isArray(current) && Array.isArray(value)) return updateList(text, path, current, value);
  }
  const parent = parentOf(node);
  const written =
    parent && isOneLine(text, parent) ? onOneLine(value) : laidOut(value, styleOf(text), indentAt(text, node.offset));
  return spliced(text, [{ start: node.offset, end: node.offset + node.length, text: written }]);
}
