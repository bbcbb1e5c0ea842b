import { isObject, type Json, type JsonObject } from '../../format/json.ts';
import { limits } from '../../format/limits.ts';
import { quote } from '../../messages/phrases.ts';
import { closest } from '../../messages/suggest.ts';
import { below, type Origin } from '../../source/finding.ts';
import { itemsOf, tracedList, tracedObject, type Traced } from '../../source/traced.ts';
import { checkSingleBraces, substitute } from './placeholders.ts';
import { brokenValue, tooLarge, type Scope } from './scope.ts';

const valueOverhead = 20;

function within(origin: Origin, key: string | number, { memo }: Scope): Origin {
  if (!memo) return below(origin, key);
  let known = memo.origins.get(origin);
  if (!known) memo.origins.set(origin, (known = new Map<string | number, Origin>()));
  let inner = known.get(key);
  if (!inner) known.set(key, (inner = below(origin, key)));
  return inner;
}

function sizeOf({ size, value }: Traced): number {
  return (
    valueOverhead +
    (size ?? (typeof value === 'string' ? value.length : typeof value === 'object' ? JSON.stringify(value).length : 0))
  );
}

export function isSet(found: Traced | undefined): boolean {
  const value = found?.value;
  return !(value === undefined || value === false || value === '' || (Array.isArray(value) && value.length === 0));
}

/** Nothing, if it hangs on a value that is unknown or already reported. */
function passesGuards(object: JsonObject, origin: Origin, scope: Scope): boolean | undefined {
  const results = (['when', 'unless'] as const).map((guard) => {
    const name = object[guard];
    if (name === undefined) return true;
    const at = below(origin, guard);
    if (typeof name !== 'string') {
      scope.report({
        code: 'invalid-value',
        at,
        message: `"${guard}" should be the name of a parameter, in quotes.`,
        hint: `For example "${guard}": "city".`,
      });
      return undefined;
    }
    const found = scope.param?.(name, at, scope.report);
    return found?.broken ? undefined : isSet(found) === (guard === 'when');
  });
  return results.includes(undefined) ? undefined : results.every(Boolean);
}

function expandUse(object: JsonObject, keys: readonly string[], origin: Origin, scope: Scope): Traced | undefined {
  for (const key of keys.filter((other) => other !== '$use')) {
    const at = { ...below(origin, key), onKey: true };
    scope.report({
      code: 'unknown-key',
      at,
      message: `${quote(key)} cannot stand beside "$use".`,
      hint: 'Change the shared part itself, or write this one out in full.',
    });
  }
  const at = below(origin, '$use');
  const name = expand(object['$use'] ?? null, at, scope);
  if (!name || name.broken) return name;
  const part = scope.sharedPart(
    typeof name.value === 'string' ? name.value : JSON.stringify(name.value),
    name.origin,
    scope.report,
  );
  return part && { ...part, via: origin, plain: false, varies: part.varies === true || name.varies };
}

function expandObject(object: JsonObject, origin: Origin, scope: Scope): Traced | undefined {
  const allKeys = Object.keys(object);
  const isMeta = (key: string): boolean =>
    (key === '$schema' && origin.path.length === 0) ||
    (scope.param !== undefined && (key === 'when' || key === 'unless'));
  const keys = allKeys.filter((key) => !isMeta(key));
  const isKept = !scope.param || passesGuards(object, origin, scope);
  if (isKept === false) return undefined;
  // A template by itself is checked with every block in. In a page, a "when" and its "unless" would then clash.
  if (isKept === undefined && scope.page !== undefined) return brokenValue(origin);
  if (Object.hasOwn(object, '$use')) return expandUse(object, keys, origin, scope);
  const [onlyKey = ''] = keys.length === 1 ? keys : [];
  if (onlyKey.startsWith('$') && closest(onlyKey, ['$use'])) {
    const at = { ...below(origin, onlyKey), onKey: true };
    scope.report({
      code: 'unknown-key',
      at,
      message: `There is no key called ${quote(onlyKey)}.`,
      hint: 'Did you mean "$use"?',
    });
    return brokenValue(origin);
  }

  const entries: [string, Traced][] = [];
  let size = 0;
  let changed = false;
  for (const key of keys) {
    const source = object[key] ?? null;
    const item = expand(source, within(origin, key, scope), scope);
    changed ||= !isUntouched(item, source);
    if (!item) continue;
    entries.push([key, item]);
    size += sizeOf(item);
  }
  if (size > limits.expandedSize) return tooLarge(size, origin, scope);
  if (!changed && keys.length === allKeys.length) return { value: object, origin, size };
  const traced = tracedObject(origin, entries);
  traced.size = size;
  traced.varies ||= entries.length < keys.length;
  return traced;
}

function expandList(list: readonly Json[], origin: Origin, scope: Scope): Traced {
  const items: Traced[] = [];
  let size = 0;
  let changed = false;
  let varies = false;
  for (const [index, source] of list.entries()) {
    const item = expand(source, within(origin, index, scope), scope);
    changed ||= !isUntouched(item, source);
    varies ||= !item || item.varies === true || isGuarded(source);
    if (!item) continue;
    size += sizeOf(item);
    if (size > limits.expandedSize) return tooLarge(size, origin, scope);
    if (item.via && Array.isArray(item.value) && !item.broken)
      for (const inner of itemsOf(item)) items.push({ ...inner, via: item.via });
    else items.push(item);
  }
  if (!changed) return { value: list as Json[], origin, size };
  // A list that grew by pushing has room to spare, and every page keeps its own.
  const traced = tracedList(origin, items.slice());
  traced.size = size;
  traced.varies = varies;
  return traced;
}

function isUntouched(item: Traced | undefined, source: Json): boolean {
  return item !== undefined && item.value === source && !item.via && !item.pieces && !item.broken;
}

function isGuarded(value: Json): boolean {
  return isObject(value) && (value['when'] !== undefined || value['unless'] !== undefined);
}

function expandAfresh(value: Json, origin: Origin, scope: Scope): Traced | undefined {
  if (typeof value === 'string' && value.includes('{')) {
    checkSingleBraces(value, origin, scope);
    if (value.includes('{{')) return substitute(value, origin, scope);
  }
  if (typeof value !== 'object' || value === null) return { value, origin };
  return Array.isArray(value) ? expandList(value, origin, scope) : expandObject(value, origin, scope);
}

/** Fills in placeholders and shared parts, and applies "when". Returns nothing for a value that drops out. */
export function expand(value: Json, origin: Origin, scope: Scope): Traced | undefined {
  const identity = typeof value === 'object' && value !== null ? value : origin;
  const { memo, own } = scope;
  const constant = memo?.constants.get(identity);
  if (constant) return constant;
  const ownConstant = memo && own.constants.get(identity);
  if (ownConstant) {
    own.readings++;
    return ownConstant;
  }
  const { readings } = own;
  const traced = expandAfresh(value, origin, scope);
  if (traced && isGuarded(value)) return { ...traced, varies: true };
  if (memo && traced && !traced.varies) (own.readings === readings ? memo : own).constants.set(identity, traced);
  return traced;
}
