import type { ComponentType } from 'react';
import { isObject, type Json, type JsonObject, type JsonPath } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import type { BlockEntry } from '../../protocol/calls.ts';

export interface FieldProps {
  file: string;
  path: JsonPath;
  label: string;
  schema: Schema;
  /** As written in the file, with its placeholders. */
  value: Json | undefined;
  /** Whether the key may be left out, as it then is when the field is emptied. */
  isOptional: boolean;
  /** Hides the label and the description, for a row whose list has said it all. */
  isBare?: boolean;
}

/** A control of its own is handed the form's `Field`, for the parts that it leaves to the form. */
export interface NestingProps extends FieldProps {
  Field: ComponentType<FieldProps>;
}

export function blockOf(value: Json | undefined, blocks: readonly BlockEntry[]): BlockEntry | undefined {
  return isObject(value) ? blocks.find(({ type }) => type === value['type']) : undefined;
}

/** Whether a key is of any use beside the others that are written. */
export function applies({ onlyWith = {} }: Schema, written: JsonObject): boolean {
  return Object.entries(onlyWith).every(([key, values]) => values.some((value) => value === written[key]));
}

/** The kind of control for a field. What is written wins over the schema, so that any value can be seen and mended. */
export function shapeOf(schema: Schema, value: Json | undefined): 'list' | 'object' | 'flag' | 'number' | 'text' {
  if (Array.isArray(value)) return 'list';
  if (isObject(value)) return 'object';
  const type = [schema.type].flat()[0] ?? typeof (value ?? schema.default);
  if (type === 'number' || type === 'integer') return 'number';
  if (typeof value === 'string') return 'text';
  if (type === 'array') return 'list';
  return type === 'object' ? 'object' : type === 'boolean' ? 'flag' : 'text';
}

/** A new value with only the keys that it must have. */
export function emptyValue(schema: Schema): Json {
  const choice = schema.const ?? schema.enum?.[0];
  if (choice !== undefined) return choice;
  switch (shapeOf(schema, undefined)) {
    case 'object':
      return Object.fromEntries(
        (schema.required ?? []).map((key) => [key, emptyValue(schema.properties?.[key] ?? {})]),
      );
    case 'list':
      return Array.from({ length: schema.minItems ?? 0 }, () => emptyValue(schema.items ?? {}));
    case 'flag':
      return false;
    default:
      return '';
  }
}

/** A number where the words are one, and otherwise the words, which may be a placeholder or a mistake to report. */
export function asNumber(typed: string): number | string {
  return /^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(typed) && Number.isFinite(Number(typed)) ? Number(typed) : typed;
}

/** The schema of keys that are laid over a template's, where none is required. */
export function asOverrides(schema: Schema): Schema {
  if (!schema.properties || schema.field === 'image') return schema;
  const properties = Object.entries(schema.properties).map(([key, inner]) => [key, asOverrides(inner)] as const);
  return { ...schema, required: [], properties: Object.fromEntries(properties) };
}

/** The key of the picture in an item that needs nothing else, so that a list of such items can take many at once. */
export function soleRequiredPicture({ required = [], properties = {} }: Schema): string | undefined {
  const [key = '', ...others] = required;
  return others.length === 0 && properties[key]?.field === 'image' ? key : undefined;
}
