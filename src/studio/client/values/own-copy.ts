import { insertItem, removeValue, setValue } from '../../../edit/json-text.ts';
import { isObject, valueAt, type Json, type JsonObject, type JsonPath } from '../../../format/json.ts';
import type { Address, Mark } from '../../protocol/rendering.ts';
import { freeKey, wholePlaceholder, withValuesWritten } from './placeholders.ts';

/** What is needed to give one page its own copy of something that it shares. */
interface Sharing {
  mark: Mark;
  page: string;
  /** The file of the page's branch. */
  branch?: string | undefined;
  /** The words of the page's template values. */
  params: Readonly<Record<string, string>>;
  /** What a new template value would be called. */
  label: string;
  sourceOf: (file: string) => Json | undefined;
}

export interface OwnCopy {
  changes: Record<string, (text: string) => string>;
  /** Where the copy then stands. */
  at: Address;
}

export function isTemplate(file: string): boolean {
  return file.startsWith('_templates/');
}

/** Whether it is a template's usual words for a value that each page may give. */
export function isDefault({ file, path }: Address): boolean {
  return isTemplate(file) && path[0] === 'params' && path[2] === 'default';
}

/** Whether it is the business's phone number or e-mail address, of which a branch may have its own. */
export function isInherited({ file, path }: Address): boolean {
  return file === '_site.json' && ['phone', 'email'].includes(path.join());
}

/** A parameter whose usual value is this one. */
export function paramFor(title: string, usual: Json, isMarkdown: boolean): JsonObject {
  const type = Array.isArray(usual) ? 'array' : typeof usual;
  return { type, title, ...(isMarkdown && { markdown: true }), default: usual };
}

/** Turns what stands at a place in a template into a value of that template, whose usual words it stays. */
function asParam(
  template: Json | undefined,
  path: JsonPath,
  title: string,
  isMarkdown: boolean,
): { key: string; change: (text: string) => string } {
  const key = freeKey(title, (taken) => valueAt(template, ['params', taken]) !== undefined);
  const param = paramFor(title, valueAt(template, path) ?? '', isMarkdown);
  return { key, change: (text) => setValue(setValue(text, ['params', key], param), path, `{{${key}}}`) };
}

function givenByPage({ page, params }: Sharing, path: JsonPath, value: Json, below: JsonPath): OwnCopy {
  // A page's file cannot hold its template's placeholders.
  const change = (text: string): string => setValue(text, ['values', ...path], withValuesWritten(value, params));
  return { changes: { [page]: change }, at: { file: page, path: ['values', ...path, ...below] } };
}

function fromTemplate(sharing: Sharing, { file, path }: Address, value: Json, below: JsonPath): OwnCopy {
  const template = sharing.sourceOf(file);
  const { kind } = sharing.mark;
  const isMarkdown = typeof value === 'object' ? kind !== 'picture' : kind === 'body';
  const { key, change } = asParam(template, path, sharing.label, isMarkdown);
  const copy = givenByPage(sharing, [key], value, below);
  return { ...copy, changes: { ...copy.changes, [file]: change } };
}

/** The part's own content in the place of the "$use" that stood for it. */
function detached(part: Json, { file, path }: Address, inner: JsonPath): OwnCopy {
  const [list, index] = [path.slice(0, -1), path.at(-1)];
  if (!Array.isArray(part) || typeof index !== 'number')
    return { changes: { [file]: (text) => setValue(text, path, part) }, at: { file, path: [...path, ...inner] } };
  const change = (text: string): string =>
    removeValue(
      part.reduceRight<string>((edited, item) => insertItem(edited, list, index + 1, item), text),
      path,
    );
  return { changes: { [file]: change }, at: { file, path: [...list, index + Number(inner[0]), ...inner.slice(1)] } };
}

/** How to change this on one page only, or for its branch. Nothing, if it is that page's already or cannot be. */
export function ownCopyOf(sharing: Sharing): OwnCopy | undefined {
  const { mark, page, sourceOf } = sharing;
  const { file, path, via, below = [] } = mark;
  const value = valueAt(sourceOf(file), path);
  if (!file.startsWith('_') || value === undefined) return undefined;
  if (sharing.branch !== undefined && isInherited(mark))
    return { changes: { [sharing.branch]: (text) => setValue(text, path, value) }, at: { file: sharing.branch, path } };
  if (isDefault(mark))
    return givenByPage(sharing, path.slice(1, 2), valueAt(sourceOf(file), path.slice(0, 3)) ?? '', path.slice(3));
  if (isTemplate(file)) return path[1] === 'blocks' ? fromTemplate(sharing, mark, value, []) : undefined;
  if (!via || (via.file !== page && !isTemplate(via.file))) return undefined;

  const standIn = valueAt(sourceOf(via.file), via.path);
  const used = isObject(standIn) ? standIn['$use'] : undefined;
  if (via.file === page && file === `_shared/${typeof used === 'string' ? used : ''}.json`)
    return detached(sourceOf(file) ?? null, via, path);
  const name = wholePlaceholder(standIn);
  // What is left is a site value that stands by itself for a text.
  if (name === undefined || below.length > 0 || typeof value === 'object') return undefined;
  if (via.file === page) return { changes: { [page]: (text) => setValue(text, via.path, value) }, at: via };
  if (!name.startsWith('site.')) return name.includes('.') ? undefined : givenByPage(sharing, [name], value, []);
  return via.path[0] === 'page' ? fromTemplate(sharing, via, value, []) : undefined;
}
