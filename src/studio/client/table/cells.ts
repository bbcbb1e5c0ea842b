import { boundary, readingOf } from '../../../edit/replace-reading.ts';
import { isObject, own, valueAt, type Json } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import type { Param } from '../../../format/template.ts';
import { plural } from '../../../messages/counts.ts';
import type { SiteValue } from '../../protocol/calls.ts';
import { shapeOf } from '../form/shape.ts';
import { inWords, labelOf, summaryOf, titleOfChoice } from '../state/names.ts';
import { usedPart } from '../state/source.ts';
import { withValuesShown } from '../values/placeholders.ts';

export interface Column {
  key: string;
  title: string;
  schema: Param;
  isRequired: boolean;
}

/** What one page has in one column. */
export interface Cell {
  /** As the page's file has it. */
  written: Json | undefined;
  /** That, or else the default. */
  value: Json | undefined;
  text: string;
  /** A 'rich' value needs its field on the page. */
  control: 'flag' | 'choice' | 'number' | 'text' | 'rich';
}

export type CellReader = (values: Json | undefined, column: Column) => Cell;

const deepestDefault = 4;

export function columnsOf({ properties = {}, required = [] }: Schema): Column[] {
  return Object.entries(properties).map(([key, schema]) => ({
    key,
    title: labelOf(key, schema),
    schema,
    isRequired: required.includes(key),
  }));
}

export function textOfChoice(choice: Json, schema: Schema): string {
  if (typeof choice !== 'string') return JSON.stringify(choice);
  return /^[a-z-]+$/.test(choice) ? titleOfChoice(choice, schema) : (own(schema.choiceTitles ?? {}, choice) ?? choice);
}

function controlOf(schema: Param, value: Json | undefined): Cell['control'] {
  const shape = shapeOf(schema, value);
  if (shape === 'list' || shape === 'object') return 'rich';
  // Typing over a site value would cut the page loose from it, and a default with one likewise.
  if (typeof value === 'string' && /\n|\{\{\s*site\./.test(value)) return 'rich';
  if (schema.enum) return 'choice';
  const hasPicker = schema.field !== undefined && schema.field !== 'text' && schema.field !== 'date';
  return shape === 'text' && (hasPicker || schema.markdown === true) ? 'rich' : shape;
}

/** Returns a reader of cells, which shows each placeholder as its value. */
export function createCellReader({ properties = {} }: Schema, siteValues: readonly SiteValue[]): CellReader {
  const siteTexts = new Map(siteValues.map(({ name, text }) => [name, text]));
  const filled = (text: string, values: Json | undefined, depth: number): string =>
    withValuesShown(text, (name) => {
      const [key = '', ...rest] = name.split('.');
      const value = siteTexts.get(name) ?? valueAt(valueAt(values, [key]) ?? own(properties, key)?.default, rest);
      if (typeof value === 'number') return String(value);
      return typeof value === 'string' && depth < deepestDefault ? filled(value, values, depth + 1) : '…';
    });
  const textOf = (value: Json | undefined, schema: Param, values: Json | undefined): string => {
    if (value === undefined || value === null) return '';
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    if (typeof value === 'number') return String(value);
    if (Array.isArray(value))
      return value.length === 0 || value.some((item) => typeof item === 'object')
        ? plural(value.length, 'item')
        : value.map((item) => textOf(item, schema.items ?? {}, values)).join(', ');
    if (isObject(value)) {
      const part = usedPart(value);
      return part === undefined ? textOf(value['alt'] ?? summaryOf(value), {}, values) : `Shared: ${inWords(part)}`;
    }
    if (schema.enum?.includes(value)) return textOfChoice(value, schema);
    const text = filled(value, values, 0);
    return schema.markdown ? readingOf(text, 'inline').text.replaceAll(boundary, ' ').trim() : text;
  };
  return (values, { key, schema }) => {
    const written = valueAt(values, [key]);
    const value = written ?? schema.default;
    const control = usedPart(values) === undefined ? controlOf(schema, value) : 'rich';
    return { written, value, control, text: textOf(value, schema, values) };
  };
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

/** Empty cells come last in either direction. */
export function compareCells(
  a: Pick<Cell, 'value' | 'text'>,
  b: Pick<Cell, 'value' | 'text'>,
  direction: 1 | -1,
): number {
  if (a.text === '' || b.text === '') return Number(a.text === '') - Number(b.text === '');
  const areNumbers = typeof a.value === 'number' && typeof b.value === 'number';
  return direction * (areNumbers ? Number(a.value) - Number(b.value) : collator.compare(a.text, b.text));
}
