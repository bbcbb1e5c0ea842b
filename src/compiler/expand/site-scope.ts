import { isObject } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { quote } from '../../messages/phrases.ts';
import { didYouMean } from '../../messages/suggest.ts';
import type { Finding, Report } from '../../source/finding.ts';
import { child, entriesOf, traceFile, type Traced } from '../../source/traced.ts';
import { settingsPath } from '../../store/paths.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { derivedValue, isDerived } from './derived-values.ts';
import { expand } from './expand.ts';
import { asPlainLinks } from './menu-links.ts';
import { brokenValue, onceEach, type Lookup, type OwnWork, type Scope } from './scope.ts';
import { findSiteValue, isBranchValue, type Stack } from './site-value.ts';

type Files = Pick<SiteSource, 'files'>;

export function namesIn(source: Files, folder: `_${string}`): string[] {
  return [...source.files.keys()]
    .filter((path) => path.startsWith(`${folder}/`))
    .map((path) => path.slice(folder.length + 1, -'.json'.length));
}

/** Makes a test of whether any of these layers sets a site value, or a part of it. */
function layeredNames(layers: readonly Traced[]): (name: string) => boolean {
  const names = new Set<string>();
  for (const layer of layers)
    for (const [key, { value }] of entriesOf(layer)) {
      names.add(key);
      // Most of a site's values are the same everywhere, so they are told apart.
      if (key !== 'values') continue;
      if (!isObject(value) || Object.hasOwn(value, '$use')) names.add('values.*');
      else for (const inner of Object.keys(value)) names.add(`values.${inner}`);
    }
  return (name) => {
    const [key = '', inner] = name.split('.', 2);
    return key === 'values' && inner !== undefined
      ? names.has('values.*') || names.has(`values.${inner}`)
      : names.has(key);
  };
}

/** What the scopes of all contexts have in common. */
interface Common extends Files {
  schema: Schema;
  report: Report;
  isLayered: (name: string) => boolean;
  /** The values and shared parts that read nothing of a context. */
  found: Map<string, Traced | undefined>;
}

/**
 * Computes each named value once: for all contexts if it reads nothing of one, and else once in this one. The faults of
 * the second kind may be in no other context, so they go to whoever asks for the value.
 */
function remembering(
  common: Common,
  own: OwnWork,
  isLayer: boolean,
  display: (name: string) => string,
  compute: (name: string, report: Report) => Traced | undefined,
): Lookup {
  const faults = new Map<string, Set<Finding>>();
  const once = onceEach((name) => {
    const [findings, { readings }] = [new Set<Finding>(), own];
    const found = compute(name, (finding) => findings.add(finding));
    // A circle that passes through a layer breaks values which have read nothing of it yet.
    if (own.readings !== readings || (isLayer && findings.size > 0)) faults.set(name, findings);
    else {
      common.found.set(display(name), found);
      for (const finding of findings) common.report(finding);
    }
    return found;
  }, display);
  return (name, at, report) => {
    if (common.found.has(display(name))) return common.found.get(display(name));
    const found = once(name, at, report);
    if (faults.has(name)) own.readings++;
    for (const finding of faults.get(name) ?? []) report(finding);
    return found;
  };
}

function sharedPartLookup(common: Common, isLayer: boolean, own: OwnWork, scope: () => Scope): Lookup {
  const pathOf = (name: string): string => `_shared/${name}.json`;
  const expanded = remembering(common, own, isLayer, pathOf, (name, report) => {
    const file = common.files.get(pathOf(name));
    const traced = file && traceFile(file);
    return !traced || traced.broken ? traced : expand(traced.value, traced.origin, { ...scope(), report });
  });
  return (name, at, report) => {
    if (common.files.has(pathOf(name))) return expanded(name, at, report);
    const hint = didYouMean(
      name,
      namesIn(common, '_shared'),
      'Give the name of a file in the _shared folder, without .json.',
    );
    report({ code: 'unknown-shared-part', at, message: `There is no shared part called ${quote(name)}.`, hint });
    return brokenValue(at);
  };
}

function settingLookup(common: Common, layers: readonly Traced[], own: OwnWork, scope: () => Scope): Lookup {
  const file = common.files.get(settingsPath);
  if (!file || !isObject(file.value)) return (_, at) => brokenValue(at);
  const written = new Map<string, Traced>();
  const display = (name: string): string => name;
  const expanded = remembering(common, own, layers.length > 0, display, (name, report) => {
    const part = written.get(name);
    if (part?.origin.file !== settingsPath) own.readings++;
    return part && expand(part.value, part.origin, { ...scope(), report });
  });
  const stack: Stack = {
    layers: [...layers.toReversed(), traceFile(file)],
    schema: common.schema,
    expandPart(part, name, at, report) {
      const { file: home, path } = part.origin;
      // A branch's file is several layers, and a value that a layer implies has no path of its own.
      const label = home === settingsPath ? `site.${name}` : `site.${name} (${[home, ...path].join(' ')})`;
      written.set(label, part);
      return expanded(label, at, report);
    },
  };
  return (name, at, report) => {
    if (common.isLayered(name)) own.readings++;
    if (!isBranchValue(name) || layers.some((layer) => child(layer, name)))
      return findSiteValue(stack, name, at, report);
    return name === 'branch' ? findSiteValue(stack, 'name', at, report) : { value: '/', origin: at };
  };
}

function createScope(common: Common, layers: readonly Traced[], isLenient: boolean): Scope {
  const own: OwnWork = { readings: 0, constants: new WeakMap() };
  const setting = settingLookup(common, layers, own, () => scope);
  const find: Lookup = (name, at, report) => {
    if (isDerived(name)) return derivedValue(name, (key) => scope.site(key, at, report), common.schema);
    const found = setting(name, at, report);
    if (!found || found.broken) return found;
    return { ...(/^menu(\.\d+)?$/.test(name) ? asPlainLinks(found) : found), plain: true };
  };
  const known = new Map<string, { found: Traced; isOwn: boolean }>();
  const site: Lookup = (name, at, report) => {
    const earlier = known.get(name);
    if (earlier?.isOwn) own.readings++;
    if (earlier) return earlier.found;
    const [findings, { readings }] = [new Set<Finding>(), own];
    const found = find(name, at, (finding) => findings.add(finding));
    const isOwn = own.readings !== readings;
    if (isLenient && isOwn && (!found || findings.size > 0)) return brokenValue(at);
    for (const finding of findings) report(finding);
    if (found && !found.broken && findings.size === 0) known.set(name, { found, isOwn });
    return found;
  };
  const sharedPart = sharedPartLookup(common, layers.length > 0, own, () => scope);
  const scope: Scope = { report: common.report, site, setting, sharedPart, own };
  return scope;
}

/** The scopes of every file that is not a template: site values and shared parts, each expanded once. */
export interface SiteScopes {
  /** The scope under these layers, of which the last is on top. */
  under: (layers: readonly Traced[]) => Scope;
  /** For a file that is checked by itself: a value that only some contexts have is unknown, and no fault. */
  anywhere: () => Scope;
}

/** `layers` are all that the site has, as they were typed. */
export function createSiteScopes(
  { files }: Files,
  schema: Schema,
  layers: readonly Traced[],
  report: Report,
): SiteScopes {
  const common: Common = { files, schema, report, isLayered: layeredNames(layers), found: new Map() };
  return { under: (stack) => createScope(common, stack, false), anywhere: () => createScope(common, [], true) };
}
