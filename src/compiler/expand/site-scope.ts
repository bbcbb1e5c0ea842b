import { isObject, own, type Schema } from '../../format/json.ts';
import { derivedValues } from '../../format/site.ts';
import { closest, didYouMean, quote } from '../../messages/suggest.ts';
import type { Report } from '../../source/finding.ts';
import { child, traceFile, type Traced } from '../../source/traced.ts';
import { settingsPath } from '../../store/paths.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { derivedValue, isDerived } from './derived-values.ts';
import { expand } from './expand.ts';
import { brokenValue, onceEach, type Lookup, type Scope } from './scope.ts';

export function namesIn(source: Pick<SiteSource, 'files'>, folder: '_shared' | '_templates'): string[] {
  return [...source.files.keys()]
    .filter((path) => path.startsWith(`${folder}/`))
    .map((path) => path.slice(folder.length + 1, -'.json'.length));
}

function sharedPartLookup(source: Pick<SiteSource, 'files'>, scope: () => Scope): Lookup {
  const expanded = onceEach(
    (name) => {
      const file = source.files.get(`_shared/${name}.json`);
      if (!file) return undefined;
      const traced = traceFile(file);
      return traced.broken ? traced : expand(traced.value, traced.origin, scope());
    },
    (name) => `_shared/${name}.json`,
  );
  return (name, at, report) => {
    if (source.files.has(`_shared/${name}.json`)) return expanded(name, at, report);
    const hint = didYouMean(
      name,
      namesIn(source, '_shared'),
      'Give the name of a file in the _shared folder, without .json.',
    );
    report({ code: 'unknown-shared-part', at, message: `There is no shared part called ${quote(name)}.`, hint });
    return brokenValue(at);
  };
}

function siteValueLookup(source: Pick<SiteSource, 'files'>, settingsSchema: Schema, scope: () => Scope): Lookup {
  const file = source.files.get(settingsPath);
  const written = new Map<string, Traced>();
  const expanded = onceEach(
    (name) => {
      const raw = written.get(name);
      return raw && expand(raw.value, raw.origin, scope());
    },
    (name) => `site.${name}`,
  );
  const isReference = ({ value }: Traced): boolean =>
    typeof value === 'string' || (isObject(value) && Object.hasOwn(value, '$use'));

  return (name, at, report) => {
    if (!file || !isObject(file.value)) return brokenValue(at);
    if (isDerived(name)) return derivedValue(name, (key) => scope().site(key, at, report), settingsSchema);
    const keys = name.split('.');
    let current: Traced | undefined = traceFile(file);
    let schema: Schema | undefined = settingsSchema;
    let isExpanded = false;
    for (const [index, key] of keys.entries()) {
      const next: Traced | undefined = current && child(current, key);
      const present = isObject(current?.value) ? Object.keys(current.value) : [];
      const nextSchema: Schema | undefined = own(schema?.properties ?? {}, key);
      if (!next && !nextSchema) {
        const derived = index === 0 ? Object.keys(derivedValues) : [];
        const likely = closest(key, [...present, ...Object.keys(schema?.properties ?? {}), ...derived]);
        const hint = likely
          ? `Did you mean {{site.${keys.with(index, likely).join('.')}}}?`
          : 'Add it under "values" in _site.json, and write {{site.values.itsName}}.';
        report({
          code: 'unknown-placeholder',
          at,
          subject: `{{site.${name}}}`,
          cause: `site.${name}`,
          message: `_site.json has no ${quote(name)}.`,
          hint,
        });
        return brokenValue(at);
      }
      // A key that is misspelt or missing in _site.json is reported there.
      const strays = present.filter((other) => schema?.properties && !own(schema.properties, other));
      if (!next && current && (schema?.required?.includes(key) || closest(key, strays))) return brokenValue(at);
      [current, schema] = [next, nextSchema];
      if (current && !isExpanded && (index === keys.length - 1 || isReference(current))) {
        const reached = keys.slice(0, index + 1).join('.');
        written.set(reached, current);
        current = expanded(reached, at, report);
        isExpanded = true;
      }
      if (current?.broken) return current;
    }
    // A setting in the wrong form is reported in _site.json, and not again in each link that it would spoil.
    if (typeof current?.value === 'string' && schema?.pattern && !new RegExp(schema.pattern).test(current.value))
      return brokenValue(at);
    return current && { ...current, plain: true };
  };
}

/** The scope of every file that is not a template: site values and shared parts, each expanded once. */
export function createSiteScope(source: Pick<SiteSource, 'files'>, settingsSchema: Schema, report: Report): Scope {
  const site = siteValueLookup(source, settingsSchema, () => scope);
  const known = new Map<string, Traced>();
  const scope: Scope = {
    report,
    sharedPart: sharedPartLookup(source, () => scope),
    site: (name, at, reportTo) => {
      const found = known.get(name) ?? site(name, at, reportTo);
      if (found && !found.broken) known.set(name, found);
      return found;
    },
  };
  return scope;
}
