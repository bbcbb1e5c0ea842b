import { isObject } from '../../format/json.ts';
import { pageSchema } from '../../format/page.ts';
import { listWords, quote } from '../../messages/phrases.ts';
import { closest, didYouMean } from '../../messages/suggest.ts';
import type { SourceFile } from '../../source/source-file.ts';
import {
  child,
  entriesOf,
  itemsOf,
  keyOrigin,
  tracedList,
  tracedObject,
  traceFile,
  type Traced,
} from '../../source/traced.ts';
import { expand } from './expand.ts';
import { override } from './override.ts';
import type { Scope } from './scope.ts';
import { expandTemplate, fillValues, type Template } from './template.ts';

/** A template that is listed without a value could not be read, and has been reported. */
export type Templates = ReadonlyMap<string, Template | undefined>;

export interface ExpandedPage {
  traced: Traced;
  template?: Template;
  values?: Traced;
}

/** Reports a misspelt "template" or "values", which would otherwise make the whole page look wrong. */
function hasMisspeltKey(written: Traced, wanted: 'template' | 'values', scope: Scope): boolean {
  const stray = entriesOf(written).find(([key]) => key !== wanted && closest(key, [wanted]));
  if (!stray || child(written, wanted)) return false;
  scope.report({
    code: 'unknown-key',
    at: keyOrigin(stray[1]),
    message: `A page has no key called ${quote(stray[0])}.`,
    hint: `Did you mean "${wanted}"?`,
  });
  return true;
}

/** Reports values that stand beside "values", and not in it. */
function hasStrayValues(written: Traced, template: Template, scope: Scope): boolean {
  const isPageKey = (key: string): boolean => key === 'template' || key === 'values' || key in pageSchema.properties;
  const strays = entriesOf(written).filter(([key]) => !isPageKey(key) && Object.hasOwn(template.params, key));
  const [first] = strays;
  if (!first) return false;
  scope.report({
    code: 'unknown-key',
    at: keyOrigin(first[1]),
    message: `${listWords(strays.map(([key]) => quote(key)))} should be inside "values".`,
    hint: `Write "values": { ${quote(first[0])}: ... }.`,
  });
  return true;
}

/** Expands a page file, through its template if it names one. Returns nothing if it cannot be done. */
export function expandPageFile(file: SourceFile, templates: Templates, scope: Scope): ExpandedPage | undefined {
  const root = traceFile(file);
  if (root.broken) return undefined;
  const written = isObject(root.value) ? (expand(root.value, root.origin, scope) ?? root) : root;
  if (written.broken || hasMisspeltKey(written, 'template', scope)) return undefined;
  const name = child(written, 'template');
  if (!name && child(written, 'values') && !child(written, 'blocks')) {
    scope.report({
      code: 'missing-key',
      at: written.origin,
      message: 'A page with "values" needs "template".',
      hint: didYouMean('', [...templates.keys()]),
    });
    return undefined;
  }
  if (!name) return { traced: written };

  const wanted = typeof name.value === 'string' ? name.value : JSON.stringify(name.value);
  if (!templates.has(wanted) && !name.broken) {
    scope.report({
      code: 'unknown-template',
      at: name.origin,
      message: `There is no template called ${quote(wanted)}.`,
      hint: didYouMean(wanted, [...templates.keys()]),
    });
  }
  const template = templates.get(wanted);
  if (!template || hasMisspeltKey(written, 'values', scope)) return undefined;
  if (hasStrayValues(written, template, scope)) return undefined;

  const values = child(written, 'values') ?? { value: {}, origin: root.origin };
  const filled = expandTemplate(template, values, file.path, scope);
  if (!filled || filled.broken) return undefined;
  const ownKeys = new Map(entriesOf(written).filter(([key]) => key !== 'template' && key !== 'values'));
  const ownTags = ownKeys.get('tags');
  if (ownTags && Array.isArray(ownTags.value))
    ownKeys.set('tags', tracedList(ownTags.origin, [...itemsOf(child(filled, 'tags')), ...itemsOf(ownTags)]));
  return {
    traced: ownKeys.size === 0 ? filled : override(filled, tracedObject(root.origin, ownKeys)),
    template,
    values,
  };
}

/** A page's "branch", which must be known before the rest can be expanded. Faults are left for that to report. */
export function branchOfPageFile(file: SourceFile, templates: Templates, siteScope: Scope): Traced | undefined {
  const scope = { ...siteScope, report: () => undefined };
  const keyOf = (holder: Traced, key: string, within: Scope = scope): Traced | undefined => {
    const whole = child(holder, '$use') ? expand(holder.value, holder.origin, within) : undefined;
    const written = child(holder, key);
    return whole ? child(whole, key) : written && expand(written.value, written.origin, within);
  };
  const root = traceFile(file);
  const ownBranch = keyOf(root, 'branch');
  if (ownBranch) return ownBranch;
  const name = keyOf(root, 'template')?.value;
  const template = typeof name === 'string' ? templates.get(name) : undefined;
  if (!template || !(child(template.page, 'branch') ?? child(template.page, '$use'))) return undefined;
  // A value may well use a placeholder that only the branch can fill.
  const values = keyOf(root, 'values') ?? { value: {}, origin: root.origin };
  return keyOf(template.page, 'branch', { ...fillValues(template, values, file.path, scope), memo: undefined });
}
