import { isObject, type Json, type JsonObject } from '../../format/json.ts';
import { entriesOf, tracedObject, type Traced } from '../../source/traced.ts';

export function isMergeable(value: Json): value is JsonObject {
  // A picture is replaced whole: its alt text describes one file.
  return isObject(value) && !Object.hasOwn(value, 'src');
}

/** Lays one value over another, as a page's own keys over its template's: objects merge, and all else replaces. */
export function override(base: Traced, ownKeys: Traced): Traced {
  if (!isMergeable(base.value) || !isMergeable(ownKeys.value)) return ownKeys;
  const merged = new Map(entriesOf(base));
  for (const [key, value] of entriesOf(ownKeys)) {
    const inherited = merged.get(key);
    merged.set(key, inherited ? override(inherited, value) : value);
  }
  return tracedObject(base.origin, merged);
}
