import { insertItem, moveItem, removeValue, setValue } from '../../../edit/json-text.ts';
import { valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import { showNotice } from './notices.ts';
import { fieldKey, parseText } from './source.ts';
import { getState, isInConflict, setState, textOf, type State, type Step } from './store.ts';

const rememberedSteps = 200;

function withText(state: State, file: string, text: string): State['drafts'] {
  const { [file]: draft, ...others } = state.drafts;
  const base = draft ? draft.base : (state.disk[file] ?? null);
  return text === state.disk[file] ? others : { ...others, [file]: { base, text } };
}

/**
 * Changes a file's text as one step of undo. A run of edits to one field is each applied to the text from before
 * the run, so that clearing a field and typing again leaves its key, and any comment on it, where it was.
 */
export function editText(file: string, change: (text: string) => string, field?: string): void {
  const state = getState();
  const last = state.past.at(-1);
  const continues = field !== undefined && last?.field === field;
  const before = continues ? last.text : textOf(state, file);
  if (before === undefined) return;
  setState({
    drafts: withText(state, file, change(before)),
    past: continues ? state.past : [...state.past.slice(-rememberedSteps), { file, text: before, field }],
    future: [],
  });
}

/** Sets a field; no value removes its key. */
export function setField(file: string, path: JsonPath, value: Json | undefined): void {
  const change = (text: string): string => {
    if (valueAt(parseText(text), path) === value) return text;
    return value === undefined ? removeValue(text, path) : setValue(text, path, value);
  };
  editText(file, change, typeof value === 'object' ? undefined : fieldKey(file, path));
}

export function remove(file: string, path: JsonPath): void {
  editText(file, (text) => removeValue(text, path));
}

export function insert(file: string, list: JsonPath, index: number, value: Json): void {
  editText(file, (text) =>
    Array.isArray(valueAt(parseText(text), list))
      ? insertItem(text, list, index, value)
      : setValue(text, list, [value]),
  );
}

export function move(file: string, list: JsonPath, from: number, to: number): void {
  if (from !== to) editText(file, (text) => moveItem(text, list, from, to));
}

/** Drops the unsaved changes to a file. Undo brings them back, unless that would hide a change made on disk. */
export function discard(file: string): void {
  const state = getState();
  const { [file]: draft, ...others } = state.drafts;
  if (!draft) return;
  const past = isInConflict(state, file)
    ? state.past.filter((step) => step.file !== file)
    : [...state.past, { file, text: draft.text }];
  setState({ drafts: others, past, future: [] });
}

/** Makes the next edit a step of its own, even if it is to the same field. */
export function closed(steps: readonly Step[]): Step[] {
  return steps.map(({ file, text }) => ({ file, text }));
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const state = getState();
  const step = state[from].at(-1);
  if (!step) return;
  const { file, text } = step;
  setState({
    drafts: withText(state, file, text),
    [from]: closed(state[from].slice(0, -1)),
    [to]: [...state[to], { file, text: textOf(state, file) ?? text }],
  });
  if (file !== state.place?.file) showNotice(`${from === 'past' ? 'Undid' : 'Redid'} a change to ${file}.`);
}

export function undo(): void {
  travel('past', 'future');
}

export function redo(): void {
  travel('future', 'past');
}
