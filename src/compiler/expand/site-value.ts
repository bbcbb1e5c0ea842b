import { isObject, own } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { branchValues, derivedValues } from '../../format/site.ts';
import { quote } from '../../messages/phrases.ts';
import { closest } from '../../messages/suggest.ts';
import type { Finding, Origin, Report } from '../../source/finding.ts';
import { child, type Traced } from '../../source/traced.ts';
import { isMergeable, override } from './override.ts';
import { brokenValue } from './scope.ts';

/** A layer's value for one of these is laid over those below it. Any other setting is replaced whole. */
const mergedSettings = new Set(['values', 'mail', 'words']);

/** _site.json and the layers over it, as they were typed. */
export interface Stack {
  /** The topmost comes first. */
  layers: readonly Traced[];
  schema: Schema;
  /** Expands the part of a layer that a name leads to. */
  expandPart: (written: Traced, name: string, at: Origin, report: Report) => Traced | undefined;
}

interface Reached {
  traced: Traced;
  isExpanded: boolean;
}

function isReference({ value }: Traced): boolean {
  return typeof value === 'string' || (isObject(value) && Object.hasOwn(value, '$use'));
}

function unknownValue(keys: readonly string[], index: number, known: readonly string[], at: Origin): Finding {
  const name = keys.join('.');
  const derived = index === 0 ? [...Object.keys(derivedValues), ...branchValues] : [];
  const likely = closest(keys[index] ?? '', [...known, ...derived]);
  return {
    code: 'unknown-placeholder',
    at,
    subject: `{{site.${name}}}`,
    cause: `site.${name}`,
    message: `_site.json has no ${quote(name)}.`,
    hint: likely
      ? `Did you mean {{site.${keys.with(index, likely).join('.')}}}?`
      : 'Add it under "values" in _site.json, and write {{site.values.itsName}}.',
  };
}

/** Follows a name such as "values.price" through every layer at once, and expands only what it passes through. */
export function findSiteValue(stack: Stack, name: string, at: Origin, report: Report): Traced | undefined {
  const keys = name.split('.');
  const merges = mergedSettings.has(keys[0] ?? '');
  let reached: Reached[] = stack.layers.map((traced) => ({ traced, isExpanded: false }));
  let schema: Schema | undefined = stack.schema;
  for (const [index, key] of keys.entries()) {
    const properties: Schema['properties'] = schema?.properties;
    const holders = reached.flatMap(({ traced, isExpanded }) => {
      const part = child(traced, key);
      return part ? { traced: part, isExpanded } : [];
    });
    const nextSchema: Schema | undefined = own(properties ?? {}, key);
    if (holders.length === 0) {
      const present = reached.flatMap(({ traced: { value } }) => (isObject(value) ? Object.keys(value) : []));
      if (!nextSchema) {
        report(unknownValue(keys, index, [...present, ...Object.keys(properties ?? {})], at));
        return brokenValue(at);
      }
      // A key that is misspelt or missing is reported in its own file.
      const strays = present.filter((other) => !own(properties ?? {}, other) && !isBranchValue(other));
      if (reached.length > 0 && (schema?.required?.includes(key) || closest(key, strays))) return brokenValue(at);
    }
    [reached, schema] = [[], nextSchema];
    for (const holder of holders) {
      const expands = !holder.isExpanded && (index === keys.length - 1 || isReference(holder.traced));
      const traced = expands
        ? stack.expandPart(holder.traced, keys.slice(0, index + 1).join('.'), at, report)
        : holder.traced;
      if (!traced) continue;
      if (traced.broken) return traced;
      reached.push({ traced, isExpanded: holder.isExpanded || expands });
      if (!merges || !isMergeable(traced.value)) break;
    }
  }
  const found = reached.reduceRight<Traced | undefined>(
    (below, { traced }) => (below ? override(below, traced) : traced),
    undefined,
  );
  // A setting in the wrong form is reported in its own file, and not again in each link that it would spoil.
  const isMisspelt =
    typeof found?.value === 'string' && schema?.pattern && !new RegExp(schema.pattern).test(found.value);
  return isMisspelt ? brokenValue(at) : found;
}

export function isBranchValue(name: string): name is (typeof branchValues)[number] {
  return branchValues.some((known) => known === name);
}
