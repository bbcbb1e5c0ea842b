import { parse, type ParseError } from 'jsonc-parser';
import { useMemo } from 'react';
import { valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import { textOf, useStudio } from './store.ts';

export const settingsFile = '_site.json';

/** The value of a source text, or nothing if it is not JSON. */
export function parseText(text: string | undefined): Json | undefined {
  const errors: ParseError[] = [];
  const value = parse(text ?? '', errors, { allowTrailingComma: true }) as Json;
  return errors.length === 0 ? value : undefined;
}

export function useSource(file: string): Json | undefined {
  const text = useStudio((state) => textOf(state, file));
  return useMemo(() => parseText(text), [text]);
}

export function startsWith(path: JsonPath, start: JsonPath): boolean {
  return start.length <= path.length && start.every((key, index) => String(key) === String(path[index]));
}

export function fieldKey(file: string, path: JsonPath): string {
  return JSON.stringify([file, ...path.map(String)]);
}

/** The name of the shared part that a value stands for. */
export function usedPart(value: Json | undefined): string | undefined {
  const name = valueAt(value, ['$use']);
  return typeof name === 'string' ? name : undefined;
}
