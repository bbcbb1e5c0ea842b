import { isDeepStrictEqual } from 'node:util';
import type { Reference } from '../../fields/rules.ts';
import { noteFields } from '../../fields/walk.ts';
import type { BranchFile } from '../../format/branch.ts';
import { own } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import type { SiteSettings } from '../../format/site.ts';
import { isError, type Finding, type Report } from '../../source/finding.ts';
import { onceFor } from '../../source/once-for.ts';
import { child, entriesOf, holdsBroken, tracedObject, type Traced } from '../../source/traced.ts';
import { expand } from '../expand/expand.ts';
import type { Scope } from '../expand/scope.ts';
import type { SiteScopes } from '../expand/site-scope.ts';
import { validate } from '../validate/validate.ts';
import type { BranchLayers } from './branches.ts';
import { createContext, type Branch, type Context, type ContextKey } from './context.ts';
import { withHolidayNames, type Languages } from './languages.ts';
import type { Layer } from './layer.ts';
import { checkMenu } from '../look/check-menu.ts';
import { checkTimes } from './settings.ts';

/** A context, and what is particular to it. */
export interface LoadedContext {
  scope: Scope;
  /** Absent when one of its layers has errors. */
  context?: Context | undefined;
  /** The faults of its layers, and those that they bring out in the settings below them. */
  findings: readonly Finding[];
  references: readonly Reference[];
  /** The context that it differs from: a branch's language, or a language's site. */
  below?: LoadedContext;
  /** What its language calls each holiday. */
  holidays?: Traced | undefined;
}

/** The context of each language and branch, made when it is first asked for. */
export interface Contexts {
  languages: Languages;
  branches: ReadonlyMap<string, BranchLayers>;
  /** A branch or a language that has no file is left out. */
  load: (key: ContextKey) => LoadedContext;
}

/** All that any context can be given. */
export function layersOf({ languages, branches }: Omit<Contexts, 'load'>): Layer[] {
  const ofBranches = [...branches.values()].flatMap(({ layer, inLanguage }) => [layer, ...inLanguage.values()]);
  return [...languages.layers.values(), ...ofBranches];
}

function checkLayer({ written, schema, owner, findings }: Layer, scope: Scope, references: Reference[]): Traced {
  findings.forEach(scope.report);
  if (written.broken) return written;
  const traced = expand(written.value, written.origin, scope) ?? written;
  validate(schema, traced, owner, scope.report);
  references.push(...noteFields(schema, traced, scope.report).references);
  return traced;
}

/** The settings that are not as they are below: those that the layers give, and those that read them. */
function changedSettings(below: Traced, layers: readonly Layer[], schema: Schema, scope: Scope): [string, Traced][] {
  const given = new Set(layers.flatMap(({ gives }) => entriesOf(gives).map(([key]) => key)));
  const keys = new Set([...Object.keys(below.value as SiteSettings), ...given]);
  return [...keys].flatMap((key): [string, Traced][] => {
    // The route table is the same for all.
    if (key === 'redirects' || !own(schema.properties ?? {}, key)) return [];
    const { readings } = scope.own;
    const part = scope.setting(key, below.origin, scope.report);
    const isSame =
      !given.has(key) && (scope.own.readings === readings || isDeepStrictEqual(part?.value, child(below, key)?.value));
    return part && !isSame ? [[key, part]] : [];
  });
}

function branchFrom(id: string, checked: readonly Traced[]): Branch {
  const files = checked.map(({ value }) => value as Partial<BranchFile>);
  const { name = id, page, code } = files.reduce((below, file) => ({ ...below, ...file }));
  const mail = files.reduce<Branch['mail']>((below, file) => ({ ...below, ...file.mail }), {});
  return { id, name, page, code, mail };
}

/** A validator is compiled for each schema and kept for good, so every foundation must use the same one. */
const withNothingRequired = onceFor((schema: Schema): Schema => ({ ...schema, required: [] }));

export function createContexts(
  { languages, branches }: Omit<Contexts, 'load'>,
  scopes: SiteScopes,
  settingsSchema: Schema,
  site: LoadedContext,
): Contexts {
  const anySettings = withNothingRequired(settingsSchema);

  const layOver = (below: LoadedContext, inherited: Layer[], layers: Layer[], key: ContextKey): LoadedContext => {
    const [findings, references]: [Finding[], Reference[]] = [[], []];
    const report: Report = (finding) => findings.push(finding);
    const scope = { ...scopes.under([...inherited, ...layers].map(({ gives }) => gives)), report };
    const loaded = { scope, findings, references, below };
    const checked = layers.map((layer) => checkLayer(layer, scope, references));
    if (!below.context || findings.some(isError) || checked.some(holdsBroken)) return loaded;

    const base = below.context.traced;
    const changed = tracedObject(base.origin, changedSettings(base, layers, settingsSchema, scope));
    if (!validate(anySettings, changed, '_site.json', report) || holdsBroken(changed)) return loaded;
    checkTimes(changed.value as SiteSettings, changed, report);
    checkMenu(child(changed, 'menu'), report);
    references.push(...noteFields(anySettings, changed, report).references);
    if (findings.some(isError)) return loaded;
    const settings = new Map([...entriesOf(base), ...entriesOf(changed)]);
    const holidays = below.holidays ?? checked.map((layer) => child(layer, 'holidays')).find(Boolean);
    // The hours that a branch inherits have their language's names already.
    const hours = below.holidays ? child(changed, 'hours') : settings.get('hours');
    if (holidays && hours) settings.set('hours', withHolidayNames(hours, holidays));
    const traced = tracedObject(base.origin, settings);
    const branch = key.branch === undefined ? undefined : branchFrom(key.branch, checked);
    return {
      ...loaded,
      holidays,
      context: {
        ...createContext(traced),
        languageCode: key.languageCode,
        branch,
        withoutBranch: branch && below.context,
      },
    };
  };

  const loaded = new Map<string, LoadedContext>();
  const load: Contexts['load'] = (key) => {
    const { languageCode = '', branch: id = '' } = key;
    const [language, branch] = [languages.layers.get(languageCode), branches.get(id)];
    if (!language && !branch) return site;
    const name = JSON.stringify([language && languageCode, branch && id]);
    let found = loaded.get(name);
    if (found) return found;
    const inherited = language ? [language] : [];
    const translation = language && branch?.inLanguage.get(languageCode);
    found = branch
      ? layOver(load({ languageCode }), inherited, [branch.layer, ...(translation ? [translation] : [])], key)
      : layOver(site, [], inherited, { languageCode });
    loaded.set(name, found);
    return found;
  };
  return { languages, branches, load };
}
