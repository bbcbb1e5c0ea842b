export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads only own keys, so that a name like "constructor" finds nothing. */
export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Assigning to "__proto__" would replace the record's prototype. */
export function setOwn<T>(record: Record<string, T>, key: string, value: T): void {
  if (key === '__proto__')
    Object.defineProperty(record, key, { value, enumerable: true, configurable: true, writable: true });
  else record[key] = value;
}

export function valueAt(root: Json | undefined, path: JsonPath): Json | undefined {
  return path.reduce<Json | undefined>(
    (value, key) => (Array.isArray(value) ? value[Number(key)] : isObject(value) ? own(value, String(key)) : undefined),
    root,
  );
}

/** Whether two paths are the same, or one lies within the other. */
export function pathsOverlap(a: JsonPath, b: JsonPath): boolean {
  return a.every((key, index) => index >= b.length || String(key) === String(b[index]));
}

/** JSON that is safe inside a script element, where "</script>" and "<!--" would end it early. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** The parts of JSON Schema that the engine reads back, with its own keywords. */
export interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: Json;
  const?: Json;
  enum?: Json[];
  pattern?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  propertyNames?: Schema;
  required?: string[];
  items?: Schema;
  minItems?: number;
  /** What the compiler resolves the value into, and which picker the studio shows. */
  field?: FieldKind;
  /** Finishes the sentence "This should be ..." when a pattern or a range is not met. */
  expected?: string;
  /** `false` keeps the words at and below this point out of the site's search. */
  searched?: false;
  /** `false` marks text that no visitor reads, which find and replace passes over. */
  wording?: false;
  /** On a query: `false` shows one page of its results, and gives the page no /page/2. */
  paged?: false;
  /** Words that people type by mistake for this key. */
  mistakenFor?: string[];
  /** What the studio says in place of `description`, which is written for those who type the files. Empty for nothing. */
  help?: string;
  /** What the studio calls the values of `enum`. */
  choiceTitles?: Record<string, string>;
  /** Rarely needed, so the studio folds it away. */
  advanced?: boolean;
  /** Managed by another control of the studio, so it has no field of its own. */
  hidden?: boolean;
  /** Of use only while each of these neighbouring keys has one of its values. The studio hides it otherwise. */
  onlyWith?: Record<string, string[]>;
}

/** The keywords above that are not JSON Schema's. */
export const ownKeywords = [
  'field',
  'expected',
  'searched',
  'wording',
  'paged',
  'mistakenFor',
  'help',
  'choiceTitles',
  'advanced',
  'hidden',
  'onlyWith',
];

export type FieldKind =
  | 'text'
  | 'paragraphs'
  | 'link'
  | 'route'
  | 'icon'
  | 'image'
  | 'file'
  | 'footage'
  | 'captions'
  | 'anchor'
  | 'pages'
  | 'date'
  | 'font'
  | 'color';
