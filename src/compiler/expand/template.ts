import { admittingFocus } from '../../fields/picture.ts';
import { isObject, own } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { templateSchema, type Param } from '../../format/template.ts';
import { quote } from '../../messages/phrases.ts';
import { closest, didYouMean } from '../../messages/suggest.ts';
import type { Origin, Report } from '../../source/finding.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { child, entriesOf, keyOrigin, nearest, tracedObject, traceFile, type Traced } from '../../source/traced.ts';
import { schemaFault, validate, validateValues } from '../validate/validate.ts';
import { expand } from './expand.ts';
import { brokenValue, onceEach, type Lookup, type Scope, type TemplateMemo } from './scope.ts';

export interface Template {
  name: string;
  file: SourceFile;
  description: string | undefined;
  params: Readonly<Record<string, Param>>;
  /** The schema of a page's `values`. */
  valuesSchema: Schema;
  page: Traced;
  memo: TemplateMemo;
}

export function isRequired(param: Param): boolean {
  return param.default === undefined && param.optional !== true;
}

/** Reads a template, or reports why it cannot be used. */
export function loadTemplate(name: string, file: SourceFile, report: Report): Template | undefined {
  const written = traceFile(file);
  if (written.broken) return undefined;
  const root = isObject(written.value)
    ? tracedObject(
        written.origin,
        entriesOf(written).filter(([key]) => key !== '$schema'),
      )
    : written;
  if (!validate(templateSchema, root, 'a template', report)) return undefined;

  const { description, params = {} } = root.value as { description?: string; params?: Record<string, Param> };
  let usable = true;
  for (const guard of ['when', 'unless']) {
    const found = child(nearest(root, ['page']), guard);
    if (!found) continue;
    usable = false;
    report({
      code: 'unknown-key',
      at: keyOrigin(found),
      message: `"${guard}" cannot drop a whole page.`,
      hint: 'Move it to a block or an item.',
    });
  }
  for (const [key, param] of Object.entries(params)) {
    const fault = schemaFault(param);
    if (!fault) continue;
    usable = false;
    const at = { ...nearest(root, ['params', key, ...fault.path]).origin, onKey: fault.onKey };
    report({ code: 'invalid-template', at, message: `The parameter ${quote(key)} ${fault.message}`, hint: fault.hint });
  }
  const required = Object.keys(params).filter((key) => isRequired(params[key] ?? {}));
  if (!usable) return undefined;
  const properties = Object.fromEntries(Object.entries(params).map(([key, param]) => [key, admittingFocus(param)]));
  const valuesSchema: Schema = { type: 'object', properties, required, additionalProperties: false };
  const memo = { constants: new WeakMap(), origins: new WeakMap(), sentences: new WeakMap() };
  return { name, file, description, params, valuesSchema, page: nearest(root, ['page']), memo };
}

/** Refuses {{image.scr}} where the parameter's schema rules that part out. It would silently count as absent. */
function checkParts(name: string, param: Param, at: Origin, report: Report): boolean {
  const [, ...parts] = name.split('.');
  let schema: Schema | undefined = param;
  for (const part of parts) {
    const known: Record<string, Schema> = schema?.properties ?? {};
    const isClosed =
      schema?.additionalProperties === false || /^(string|number|integer|boolean)$/.test(String(schema?.type));
    schema = own(known, part);
    if (schema || !isClosed) continue;
    const hint = didYouMean(part, Object.keys(known), 'Declare it under the "properties" of the parameter.');
    report({
      code: 'unknown-placeholder',
      at,
      subject: `{{${name}}}`,
      message: `In {{${name}}}, there is no part called ${quote(part)}.`,
      hint,
    });
    return false;
  }
  return true;
}

function paramLookup(template: Template, valueOf: Lookup): Lookup {
  return (name, at, report) => {
    const [key = '', ...rest] = name.split('.');
    const param = own(template.params, key);
    if (!param) {
      const hint = didYouMean(key, Object.keys(template.params), 'Declare it under "params".');
      report({
        code: 'unknown-placeholder',
        at,
        subject: `{{${name}}}`,
        message: `This template has no parameter called ${quote(key)}.`,
        hint,
      });
      return brokenValue(at);
    }
    if (!checkParts(name, param, at, report)) return brokenValue(at);
    const whole = valueOf(key, at, report);
    const found = rest.reduce<Traced | undefined>(
      (value, part) => (value?.broken ? value : value && child(value, part)),
      whole,
    );
    return found && { ...found, varies: true, plain: found.plain ?? param.markdown !== true };
  };
}

function defaultOf({ file, params }: Template, key: string, scope: Scope): Traced | undefined {
  const written = params[key]?.default;
  return written === undefined
    ? undefined
    : expand(written, { file: file.path, path: ['params', key, 'default'] }, scope);
}

/** The template's page with every value unknown, which shows the faults that no page is to blame for. */
export function expandUnfilled(template: Template, siteScope: Scope): Traced | undefined {
  const scope = { ...siteScope, param: paramLookup(template, (_, at) => brokenValue(at)) };
  const defaults = Object.keys(template.params).flatMap((key): [string, Traced][] => {
    const value = defaultOf(template, key, scope);
    return value ? [[key, value]] : [];
  });
  validateValues(
    template.valuesSchema,
    tracedObject(template.page.origin, defaults),
    'the defaults',
    (finding, path) => {
      if (finding.code !== 'missing-key' || path.length > 1) scope.report(finding);
    },
  );
  return expand(template.page.value, template.page.origin, scope);
}

/** The scope in which a template's placeholders stand for these values. */
export function fillValues(template: Template, values: Traced, page: string, siteScope: Scope): Scope {
  const faulty = new Set<string>();
  const valid = validateValues(
    template.valuesSchema,
    values,
    `"values" for the ${template.name} template`,
    (finding, path) => {
      faulty.add(String(path[0]));
      siteScope.report(
        finding.code === 'missing-key' && path.length === 1 ? { ...finding, code: 'missing-value' } : finding,
      );
    },
  );

  const strays = valid ? [] : entriesOf(values).filter(([key]) => !own(template.params, key));
  const misspelt = new Set(strays.map(([key]) => closest(key, Object.keys(template.params))));
  const valueOf = onceEach((key) => {
    const given = child(values, key);
    const param = template.params[key] ?? {};
    const isLost = !valid && !given && (isRequired(param) || misspelt.has(key) || !isObject(values.value));
    if (faulty.has(key) || isLost) return brokenValue(values.origin);
    return given ?? defaultOf(template, key, scope);
  }, quote);
  const scope: Scope = { ...siteScope, param: paramLookup(template, valueOf), memo: template.memo, page };
  return scope;
}

/** The template's page with these values filled in. */
export function expandTemplate(template: Template, values: Traced, page: string, siteScope: Scope): Traced | undefined {
  return expand(template.page.value, template.page.origin, fillValues(template, values, page, siteScope));
}
