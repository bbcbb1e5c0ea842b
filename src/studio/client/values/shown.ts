import { own, valueAt } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { partAt } from '../../protocol/branches.ts';
import { pageInFile } from '../../protocol/entries.ts';
import type { Address, SiteValue } from '../../protocol/rendering.ts';
import { labelOf } from '../state/names.ts';
import { shownPage } from '../state/places.ts';
import { settingsFile, sourceOf } from '../state/source.ts';
import { getState } from '../state/store.ts';
import { withValuesShown } from './placeholders.ts';

export interface ValueInfo {
  label: string;
  text: string;
  /** Where it is changed: in the settings, or among the values of the page in view. */
  at: Address;
  schema: Schema;
}

export function schemaBelow(schema: Schema | undefined, path: Address['path']): Schema {
  return path.reduce<Schema>(
    (outer, key) => outer.items ?? own(outer.properties ?? {}, String(key)) ?? {},
    schema ?? {},
  );
}

function siteValue(name: string, values = getState().preview?.rendering?.values): ValueInfo | undefined {
  const { overview } = getState();
  const known = (values ?? overview?.values)?.find((value) => value.name === name);
  const at = known?.at ?? { file: settingsFile, path: name.split('.').slice(1) };
  const typed = valueAt(sourceOf(at.file), at.path);
  if (!known && typed === undefined) return undefined;
  const schema = schemaBelow(overview && partAt(overview, at.file)?.schema, at.path);
  const keys = at.path[0] === 'values' ? at.path.slice(1).slice(-2) : at.path.slice(-1);
  const label =
    name === 'site.branch'
      ? 'Branch name'
      : keys
          .map((key) => (typeof key === 'number' ? key + 1 : labelOf(key, keys.length === 1 ? schema : undefined)))
          .join(': ');
  // The file is ahead of the overview while someone types.
  const isTyped = typeof typed === 'number' || (typeof typed === 'string' && !typed.includes('{{'));
  return { label, at, schema, text: isTyped ? String(typed) : (known?.text ?? '') };
}

/** The template of the page in view, or the one that is open. */
export function shownTemplate(): { file: string; schema: Schema } | undefined {
  const state = getState();
  const { overview, opened } = state;
  const name =
    /^_templates\/(.*)\.json$/.exec(opened ?? '')?.[1] ?? pageInFile(overview?.pages, shownPage(state))?.template;
  const template = overview?.templates.find((entry) => entry.name === name);
  return template && { file: `_templates/${template.name}.json`, schema: template.schema };
}

export function shownParams(): Readonly<Record<string, string>> {
  return getState().preview?.rendering?.params ?? {};
}

function templateValue(name: string): ValueInfo | undefined {
  const path = name.split('.');
  const [template, page] = [shownTemplate(), shownPage(getState())];
  if (!template || !own(template.schema.properties ?? {}, path[0] ?? '')) return undefined;
  const schema = schemaBelow(template.schema, path);
  const label = labelOf(path.at(-1) ?? '', schema);
  const at =
    page === undefined
      ? { file: template.file, path: ['params', ...path.slice(0, 1), 'default', ...path.slice(1)] }
      : { file: page, path: ['values', ...path] };
  return { label, at, schema, text: own(shownParams(), name) ?? `[${label}]` };
}

/** What a placeholder stands for on the page in view. */
export function describeValue(name: string): ValueInfo | undefined {
  return name.startsWith('site.') ? siteValue(name) : templateValue(name);
}

/** Written text as it reads, for a heading or a row. `values` stand in place of the site's values on the page in view. */
export function asShown(text: string, values?: SiteValue[]): string {
  // A value comes last, since a phone number's brackets would end a link too soon.
  const words = text.replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1').replace(/\*\*|`|^#+ /gm, '');
  return withValuesShown(
    words,
    (name) => (name.startsWith('site.') ? siteValue(name, values) : templateValue(name))?.text,
  );
}
