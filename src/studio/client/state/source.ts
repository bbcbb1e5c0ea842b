import { useEffect, useMemo } from 'react';
import { parseText } from '../../../edit/json-text.ts';
import { valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import { branchOfFile } from '../../protocol/branches.ts';
import { isLanguageFile } from '../languages/language-of.ts';
import { loadFiles } from './disk.ts';
import { announceFault } from './notices.ts';
import { getState, textOf, useStudio } from './store.ts';

export const settingsFile = '_site.json';

/** Whether a file's keys are those of the settings, as a language's and a branch's are. */
export function holdsSettings(file: string): boolean {
  return file === settingsFile || isLanguageFile(file) || branchOfFile(file) !== undefined;
}

export { parseText };

/** The value of a file with its unsaved edits, outside a component. It must have been read. */
export function sourceOf(file: string): Json | undefined {
  return parseText(textOf(getState(), file));
}

/** The value of a file with its unsaved edits. Nothing while it is being read, or if it is not JSON. */
export function useSource(file: string): Json | undefined {
  const text = useStudio((state) => textOf(state, file));
  useEffect(() => void loadFiles([file]).catch(announceFault), [file]);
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
