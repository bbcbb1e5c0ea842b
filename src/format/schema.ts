import type { Json } from './json.ts';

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
  /** Stands for a block of any type, in the schemas that the studio is sent. */
  isSection?: true;
}

/** The keywords above that are not JSON Schema's, and that a block or a template may use. */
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
