import { isObject, type Json } from '../format/json.ts';
import { below, type Origin } from './finding.ts';

/** Visits each string as it was typed, before any expansion. */
export function visitStrings(value: Json | undefined, at: Origin, visit: (text: string, at: Origin) => void): void {
  if (typeof value === 'string') return visit(value, at);
  const entries = Array.isArray(value) ? value.entries() : isObject(value) ? Object.entries(value) : [];
  for (const [key, item] of entries) visitStrings(item, below(at, key), visit);
}
