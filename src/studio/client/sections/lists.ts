import { isObject, valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import type { Overview } from '../../protocol/calls.ts';
import type { Address, RenderedSection } from '../../protocol/rendering.ts';
import { blockOf } from '../form/shape.ts';
import { sourceOf, startsWith } from '../state/source.ts';
import { getState } from '../state/store.ts';
import { isTemplate } from '../values/own-copy.ts';

/** A section as an item of a list in a file. */
export interface SectionPlace {
  file: string;
  list: JsonPath;
  index: number;
}

export function pathOfSection({ list, index }: SectionPlace): JsonPath {
  return [...list, index];
}

/** The lists of sections that a file has, or may be given. */
export function sectionListsOf(file: string, source: Json | undefined, { templates, blocks }: Overview): JsonPath[] {
  if (isTemplate(file)) return [['page', 'blocks']];
  if (file.startsWith('_')) return Array.isArray(source) && source.some((item) => blockOf(item, blocks)) ? [[]] : [];
  const { properties = {} } = templates.find(({ name }) => name === valueAt(source, ['template']))?.schema ?? {};
  const own = Object.keys(properties).filter((key) => takesSections(properties[key]?.items));
  return [['blocks'], ...own.map((key) => ['values', key])];
}

/** Whether a list takes whole sections, as a template's value may. */
export function takesSections(items: Schema | undefined): boolean {
  return items?.isSection === true;
}

/** The section that a place is in, if it is in one of a list. */
export function sectionAround({ file, path }: Address): SectionPlace | undefined {
  const { overview } = getState();
  const source = sourceOf(file);
  const list = overview && sectionListsOf(file, source, overview).find((candidate) => startsWith(path, candidate));
  const index = list && Number(path[list.length]);
  return list && index !== undefined && valueAt(source, [...list, index]) !== undefined
    ? { file, list, index }
    : undefined;
}

/** Where a section on the canvas is arranged: in the opened file if that has a say, or else where it is listed. */
export function holderOf({ at, via }: RenderedSection, opened: string | undefined): Address {
  const isUse = via !== undefined && isObject(valueAt(sourceOf(via.file), via.path));
  return [via, at].find((place) => place?.file === opened) ?? (isUse ? via : at);
}
