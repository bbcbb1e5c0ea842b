import type { ErrorObject } from 'ajv';
import { isObject, own, type Json, type JsonPath } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { capitalised } from '../../format/words.ts';
import { plural } from '../../messages/counts.ts';
import { listWords, quote } from '../../messages/phrases.ts';
import { closest, didYouMean } from '../../messages/suggest.ts';
import type { Detail, Finding } from '../../source/finding.ts';
import { blame, keyOrigin, nearest, type Traced } from '../../source/traced.ts';
import { fitsAtOnce } from './patterns.ts';

export function pathOf(error: ErrorObject): JsonPath {
  return error.instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function param(error: ErrorObject, name: string): string {
  return String(error.params[name]);
}

/** Words that people reach for, and the key that this format uses in their place. A block's keys name their own. */
const synonyms: Record<string, string[]> = {
  title: ['heading', 'label'],
  heading: ['title'],
  headline: ['heading'],
  name: ['title', 'label'],
  label: ['title'],
  description: ['text'],
  subtitle: ['text'],
  body: ['text'],
  content: ['text'],
  text: ['label'],
  url: ['href', 'src'],
  link: ['href'],
  buttons: ['actions'],
  features: ['points'],
  cards: ['items'],
  picture: ['image'],
  author: ['name'],
  sections: ['blocks'],
};

function intendedKey(error: ErrorObject): string | undefined {
  const typed = param(error, 'additionalProperty');
  const { properties = {} } = error.parentSchema as Schema;
  const known = Object.keys(properties);
  const free = known.filter((key) => !(isObject(error.data) && Object.hasOwn(error.data, key)));
  return (
    closest(typed, free) ??
    own(synonyms, typed.toLowerCase())?.find((key) => free.includes(key)) ??
    free.find((key) => properties[key]?.mistakenFor?.includes(typed.toLowerCase())) ??
    closest(typed, known)
  );
}

/** Keeps one error for each mistake: a misspelt key is not also missing, and a wrong kind is not also a wrong choice. */
export function withoutEchoes(errors: readonly ErrorObject[]): ErrorObject[] {
  const seen = new Set<string>();
  const misspelt = new Set(
    errors
      .filter((error) => error.keyword === 'additionalProperties')
      .map((error) => `${error.instancePath}/${intendedKey(error) ?? ''}`),
  );
  return errors.filter((error) => {
    if (error.keyword === 'required') return !misspelt.has(`${error.instancePath}/${param(error, 'missingProperty')}`);
    if (error.keyword === 'propertyNames' || error.keyword === 'if' || /\/(anyOf|oneOf)\/\d+\//.test(error.schemaPath))
      return false;
    if (error.keyword === 'additionalProperties' || error.propertyName !== undefined) return true;
    return !seen.has(error.instancePath) && seen.add(error.instancePath);
  });
}

const kinds: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'a group of keys in { }',
  null: 'null',
};

function describe(value: Json): string {
  if (typeof value === 'string') return value.trim() === '' ? 'empty' : `the text ${quote(value)}`;
  if (typeof value === 'number') return `the number ${value}`;
  return Array.isArray(value) ? 'a list' : isObject(value) ? 'a group of keys' : String(value);
}

function kindHint(wanted: string, found: Json, schema: Schema): string | undefined {
  if (found === null) return 'Give it a value, or remove it.';
  if (wanted === 'string' && typeof found !== 'object') return `Write it as "${String(found)}".`;
  if (wanted === 'array') return 'Put [ and ] around it.';
  if (typeof found === 'string' && wanted === 'boolean')
    return `Write ${String(!/^(false|no|off|0|)$/i.test(found))}, without quotes.`;
  if (typeof found === 'string' && /^-?\d+(\.\d+|,\d\d?|,\d{4,})?$/.test(found) && /number|integer/.test(wanted))
    return `Write ${found.replace(',', '.')}, without quotes.`;
  if (wanted === 'object' && schema.required?.length)
    return `Write it as { ${schema.required.map((key) => `"${key}": ...`).join(', ')} }.`;
  return undefined;
}

/** Offers the text in lower case, in capitals or with hyphens, if that is all it lacks. */
function tidied(found: Json, { pattern }: Schema): string | undefined {
  if (typeof found !== 'string' || !pattern) return undefined;
  const text = found.trim();
  const forms = [text, text.toLowerCase().replace(/[ _]+/g, '-'), text.toUpperCase()];
  const likely = forms.find((form) => fitsAtOnce(pattern, form));
  return likely && `Did you mean ${quote(likely)}?`;
}

/** What the value should have been, and how to get there. */
function expectation(error: ErrorObject, found: Json, schema: Schema): [string, string | undefined] {
  const limit = param(error, 'limit');
  switch (error.keyword) {
    case 'type': {
      const wanted = [schema.type ?? []].flat();
      return [
        listWords(
          wanted.map((type) => kinds[type] ?? type),
          'or',
        ),
        kindHint(wanted[0] ?? '', found, schema),
      ];
    }
    case 'enum':
    case 'const': {
      const options = schema.enum ?? [schema.const ?? null];
      const likely =
        typeof found === 'string'
          ? closest(
              found,
              options.filter((option) => typeof option === 'string'),
            )
          : undefined;
      return [
        listWords(
          options.map((option) => JSON.stringify(option)),
          'or',
        ),
        likely && `Did you mean ${quote(likely)}?`,
      ];
    }
    case 'minimum':
      return [`at least ${limit}`, undefined];
    case 'maximum':
      return [`at most ${limit}`, undefined];
    case 'exclusiveMinimum':
      return [`more than ${limit}`, undefined];
    case 'exclusiveMaximum':
      return [`less than ${limit}`, undefined];
    case 'minLength':
      return [limit === '1' ? 'some text' : `at least ${limit} characters long`, undefined];
    case 'maxLength':
      return [`at most ${plural(Number(limit), 'character')} long`, undefined];
    case 'uniqueItems':
      return ['a list without repeats', undefined];
    default:
      return [
        schema.expected ?? 'in the form that its template asks for',
        schema.expected === 'some text' ? 'Write something, or remove it.' : tidied(found, schema),
      ];
  }
}

function nameOf(path: JsonPath, owner: string): string {
  const last = path.at(-1);
  if (last === undefined) return owner;
  return /^\d+$/.test(String(last))
    ? `item ${Number(last) + 1} of ${nameOf(path.slice(0, -1), owner)}`
    : quote(String(last));
}

function inSentences(error: ErrorObject, root: Traced, owner: string): Finding {
  const path = pathOf(error);
  const traced = nearest(root, path);
  const schema = error.parentSchema as Schema;
  const name = capitalised(nameOf(path, owner));

  if (error.keyword === 'required') {
    const key = param(error, 'missingProperty');
    const hint = `Add ${quote(key)}. ${schema.properties?.[key]?.description ?? ''}`.trim();
    return { code: 'missing-key', at: traced.origin, subject: key, message: `${name} needs ${quote(key)}.`, hint };
  }
  if (error.keyword === 'additionalProperties') {
    const key = param(error, 'additionalProperty');
    const intended = intendedKey(error);
    const hint = /^(when|unless)$/.test(key)
      ? `"${key}" works only in a template.`
      : didYouMean(intended ?? key, Object.keys(schema.properties ?? {}));
    return {
      code: 'unknown-key',
      at: keyOrigin(nearest(traced, [key])),
      message: `${name} has no key called ${quote(key)}.`,
      hint,
    };
  }
  if (error.propertyName !== undefined) {
    const message = `${quote(error.propertyName)} should be ${schema.expected ?? 'named differently'}.`;
    return { code: 'invalid-value', at: keyOrigin(nearest(traced, [error.propertyName])), message, hint: 'Rename it.' };
  }
  if (error.keyword === 'minItems' || error.keyword === 'maxItems') {
    const [bound, hint] =
      error.keyword === 'minItems'
        ? ['needs at least', 'Add to it, or remove what holds it.']
        : ['can hold at most', 'Shorten the list.'];
    const limit = param(error, 'limit');
    return {
      code: 'invalid-value',
      at: traced.origin,
      message: `${name} ${bound} ${limit === '1' ? 'one item' : `${limit} items`}.`,
      hint,
    };
  }
  const [wanted, hint] = expectation(error, traced.value, schema);
  return {
    code: 'invalid-value',
    at: blame(traced),
    message: `${name} should be ${wanted}, but it is ${describe(traced.value)}.`,
    hint: hint ?? schema.description ?? 'Correct the value.',
  };
}

function detailOf(error: ErrorObject): Detail {
  const parent = error.parentSchema as Schema;
  const schema = error.keyword === 'required' ? own(parent.properties ?? {}, param(error, 'missingProperty')) : parent;
  const { type, title, field, expected } = schema ?? {};
  const limit: unknown = error.params['limit'];
  return {
    rule: error.keyword,
    limit: typeof limit === 'number' ? limit : undefined,
    wanted: { type, title, field, expected },
    isBlank: typeof error.data === 'string' && error.data.trim() === '',
  };
}

/** The one place where ajv's output becomes a sentence. */
export function explain(error: ErrorObject, root: Traced, owner: string): Finding {
  return { ...inSentences(error, root, owner), detail: detailOf(error) };
}
