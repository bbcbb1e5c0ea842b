import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import type { JsonPath } from '../../format/json.ts';
import { ownKeywords, type Schema } from '../../format/schema.ts';
import { quote } from '../../messages/phrases.ts';
import { didYouMean } from '../../messages/suggest.ts';
import type { Finding } from '../../source/finding.ts';
import { blame, entriesOf, itemsOf, nearest, type Traced } from '../../source/traced.ts';
import { explain, pathOf, withoutEchoes } from './explain.ts';
import { RunawayPattern, timedPattern } from './patterns.ts';

/** Our own keywords, and those that VS Code reads. */
const annotations = [...ownKeywords, 'optional', 'markdown', 'advice', 'markdownDescription', 'defaultSnippets'];

const options: Options = {
  allErrors: true,
  verbose: true,
  ownProperties: true,
  keywords: annotations,
  // A template's parameters may be terse, such as a bare "pattern"; unknown keywords are still refused.
  strictTypes: false,
  strictTuples: false,
  validateFormats: false,
  validateSchema: false,
  addUsedSchema: false,
  messages: false,
  meta: false,
  code: { optimize: false },
};

const engineAjv = new Ajv(options);

/** One for each schema: an instance holds on to all that it has compiled, and dev reads templates at every save. */
function templateAjv(): Ajv {
  // `code` names the engine in generated source files, which are not made here.
  const regExp = Object.assign((pattern: string, flags: string) => timedPattern(pattern, flags), { code: '' });
  return new Ajv({ ...options, code: { ...options.code, regExp } });
}

const validators = new WeakMap<Schema, ValidateFunction>();

function validatorOf(schema: Schema, ajvFor?: () => Ajv): ValidateFunction {
  let validator = validators.get(schema);
  if (!validator) validators.set(schema, (validator = (ajvFor?.() ?? engineAjv).compile(schema)));
  return validator;
}

/**
 * Checks a value against a schema and reports each mistake once, in an editor's words.
 * `owner` names the value in messages: "a hero block".
 */
export function validate(
  schema: Schema,
  traced: Traced,
  owner: string,
  report: (finding: Finding, path: JsonPath) => void,
): boolean {
  const validator = validatorOf(schema);
  if (validator(traced.value)) return true;
  const errors: ErrorObject[] = validator.errors ?? [];
  for (const error of withoutEchoes(errors)) {
    const path = pathOf(error);
    const missing: unknown = error.params['missingProperty'];
    if (!nearest(traced, path).broken)
      report(explain(error, traced, owner), typeof missing === 'string' ? [...path, missing] : path);
  }
  return false;
}

function pathToText(traced: Traced, text: string): JsonPath | undefined {
  if (traced.value === text) return [];
  for (const [key, part] of [...entriesOf(traced), ...itemsOf(traced).entries()]) {
    const below = pathToText(part, text);
    if (below) return [key, ...below];
  }
  return undefined;
}

/** Validates against a template's parameters, whose patterns may run away. Then only that is reported. */
export function validateValues(...[schema, traced, owner, report]: Parameters<typeof validate>): boolean {
  validatorOf(schema, templateAjv);
  try {
    return validate(schema, traced, owner, report);
  } catch (error) {
    if (!(error instanceof RunawayPattern)) throw error;
    const path = pathToText(traced, error.text) ?? [];
    const message = `Matching this against the template's pattern ${error.pattern} takes too long. It probably does not fit.`;
    const hint =
      'Correct the value, and write the pattern with no repeat inside a repeat: ^[a-z ]*$ for ^([a-z]+ ?)*$.';
    report({ code: 'limit-exceeded', at: blame(nearest(traced, path)), message, hint }, path);
    return false;
  }
}

interface SchemaFault {
  path: JsonPath;
  onKey?: boolean;
  message: string;
  hint: string;
}

const types = ['string', 'number', 'integer', 'boolean', 'array', 'object', 'null'];

/** Why a template's parameter cannot serve as a schema, if it cannot. */
export function schemaFault(schema: Schema): SchemaFault | undefined {
  const type = [schema.type === undefined ? [] : schema.type].flat().find((name) => !types.includes(name));
  if (type !== undefined)
    return {
      path: ['type'],
      message: `has the unknown type ${JSON.stringify(type)}.`,
      hint: didYouMean(JSON.stringify(type).replaceAll('"', ''), types),
    };
  // These would change their meaning, or never end, once the parameter is part of the schema of "values".
  const linking = /[{,]"(\$(?:ref|id|async))":/.exec(JSON.stringify(schema))?.[1];
  if (linking)
    return {
      path: [linking],
      onKey: true,
      message: `cannot use ${quote(linking)}.`,
      hint: 'Write its schema out in full.',
    };
  try {
    // A parameter that gives only a type and annotations cannot fail, and compiling it would cost a millisecond.
    const simple = [
      'title',
      'description',
      'default',
      ...annotations,
      ...(typeof schema.type === 'string' ? ['type'] : []),
    ];
    if (Object.keys(schema).some((key) => !simple.includes(key))) validatorOf(schema, templateAjv);
    return undefined;
  } catch (error) {
    const keyword = /unknown keyword: "(.*)"/.exec(String(error))?.[1];
    if (keyword === undefined)
      return {
        path: [],
        message: 'is not a valid JSON Schema.',
        hint: 'Compare it with { "type": "string", "description": "..." }. To let pages leave it out, add "optional": true.',
      };
    const hint = didYouMean(keyword, [...Object.keys(engineAjv.RULES.keywords), ...annotations], 'Remove it.');
    return { path: [keyword], onKey: true, message: `has the unknown key ${quote(keyword)}.`, hint };
  }
}
