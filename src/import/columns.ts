import type { Template } from '../compiler/expand/template.ts';
import { isObject, own, valueAt, type Json, type JsonObject, type JsonPath } from '../format/json.ts';
import type { Schema } from '../format/schema.ts';
import { latinSlug } from '../format/latin.ts';
import { capitalised } from '../format/words.ts';
import { typesOf } from './cell-value.ts';

/** The place in a page's `values` that a column, or a --set, fills. */
export interface Slot {
  path: JsonPath;
  schema: Schema;
}

/** A slot with its value. An empty cell has none. */
export interface Filling {
  path: JsonPath;
  value: Json | undefined;
}

/** A name without its case, spacing, accents or punctuation. In scripts such as Hindi's and Thai's, a mark is a vowel. */
export function bareName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]|[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/gu, '');
}

function spellingsOf(key: string, schema: Schema): string[] {
  const name = bareName(key);
  const singulars = [name.replace(/s$/, ''), name.replace(/es$/, ''), name.replace(/ies$/, 'y')];
  return typesOf(schema).includes('array') ? [name, ...singulars] : [name];
}

function slotBelow(schema: Schema, rest: string, path: JsonPath, withTitles: boolean): Slot | undefined {
  if (rest === '') return path.length > 0 ? { path, schema } : undefined;
  if (typesOf(schema).includes('array')) {
    const [digits] = /^\d{1,3}/.exec(rest) ?? [];
    const index = Number(digits) - 1;
    return digits && index >= 0
      ? slotBelow(schema.items ?? {}, rest.slice(digits.length), [...path, index], withTitles)
      : undefined;
  }
  const slots = Object.entries(schema.properties ?? {}).flatMap(([key, inner]) =>
    [key, ...(withTitles && inner.title ? [inner.title] : [])]
      .flatMap((name) => spellingsOf(name, inner))
      .filter((spelling) => spelling !== '' && rest.startsWith(spelling))
      .flatMap((spelling) => slotBelow(inner, rest.slice(spelling.length), [...path, key], withTitles) ?? []),
  );
  // "image alt" is the parameter imageAlt, if there is one, before it is the "alt" of image.
  return slots.find((slot) => slot.path.length === path.length + 1) ?? slots[0];
}

/** Finds what a name such as "Service Radius" or "FAQ 2 answer" stands for among a template's values: by key, or else by title. */
export function slotOf({ valuesSchema, page }: Template, name: string, withTitles = true): Slot | undefined {
  const find = (spelling: string, byTitle: boolean): Slot | undefined =>
    slotBelow(valuesSchema, bareName(spelling), [], byTitle);
  // Keys are in Latin letters, so "Straße" is strasse and "Град" is grad.
  const slot = find(name, false) ?? (withTitles ? (find(name, true) ?? find(latinSlug(name), false)) : undefined);
  const isArticleDate = ['published', 'updated'].some(
    (key) => valueAt(page.value, ['article', key]) === `{{${slot?.path.join('.') ?? ''}}}`,
  );
  return slot && isArticleDate ? { ...slot, schema: { ...slot.schema, field: 'date' } } : slot;
}

/** The parts that a value needs, each of which fits one cell. Of a list, they are those of its first item. */
export function requiredParts({ path, schema }: Slot): Slot[] {
  if (schema.items?.required?.length) return requiredParts({ path: [...path, 0], schema: schema.items });
  if (!schema.required?.length) return [{ path, schema }];
  return schema.required.flatMap((key) =>
    requiredParts({ path: [...path, key], schema: schema.properties?.[key] ?? {} }),
  );
}

/** Compares paths by the template's order, so that the order of the columns changes nothing in a page. */
export function byPlaceIn(schema: Schema, [a, ...belowA]: JsonPath, [b, ...belowB]: JsonPath): number {
  if (a === undefined || b === undefined) return 0;
  if (a === b) return byPlaceIn(schema.items ?? schema.properties?.[a] ?? {}, belowA, belowB);
  const keys = Object.keys(schema.properties ?? {});
  return typeof a === 'number' ? a - Number(b) : keys.indexOf(a) - keys.indexOf(String(b));
}

/** The name of a slot as a column would have it: "faqs 2 answer". */
export function slotName(path: JsonPath): string {
  return path.map((key) => (typeof key === 'number' ? key + 1 : key)).join(' ');
}

/** "Zip code", "Faqs 2 answer". */
export function keysInWords(path: JsonPath): string {
  return capitalised(
    slotName(path)
      .replace(/(?<=\p{Ll})(?=\p{Lu})|[_\s-]+/gu, ' ')
      .toLowerCase(),
  );
}

/** What a sheet calls a slot: the studio's words, where they lead back to it and no spreadsheet would run them. */
export function columnName(template: Template, path: JsonPath): string {
  const title = own(template.params, String(path[0]))?.title ?? '';
  const titled = `${title} ${keysInWords(path.slice(1)).toLowerCase()}`.trim();
  return /^\p{L}/u.test(title) && slotOf(template, titled)?.path.join() === path.join() ? titled : keysInWords(path);
}

function filledAt(depth: number, current: Json | undefined, fillings: readonly Filling[]): Json | undefined {
  const whole = fillings.find(({ path }) => path.length === depth);
  if (whole) return whole.value;
  const keys = [...new Set(fillings.map(({ path }) => path[depth] ?? ''))];
  const below = (key: string | number): Filling[] => fillings.filter(({ path }) => path[depth] === key);

  if (keys.every((key) => typeof key === 'number')) {
    const items: (Json | undefined)[] = Array.isArray(current) ? [...current] : [];
    for (const key of keys) items[key] = filledAt(depth + 1, items[key], below(key));
    const kept = items.filter((item) => item !== undefined);
    return kept.length > 0 ? kept : undefined;
  }
  const before = isObject(current) ? current : {};
  const entries = new Map<string, Json | undefined>(Object.entries(before));
  for (const key of keys) entries.set(String(key), filledAt(depth + 1, own(before, String(key)), below(key)));
  const kept = [...entries].filter((entry): entry is [string, Json] => entry[1] !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Values with some slots filled or emptied, and all else as it was. Lists close their gaps. */
export function filledValues(current: Json | undefined, fillings: readonly Filling[]): JsonObject {
  const values = fillings.length > 0 ? filledAt(0, current, fillings) : current;
  return isObject(values) ? values : {};
}
