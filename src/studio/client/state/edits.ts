import { insertItem, isSameJson, moveItem, parseText, removeValue, setValue } from '../../../edit/json-text.ts';
import { valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import type { Planned } from '../../protocol/calls.ts';
import { call, type CallName, type InputOf, type OutputOf } from './api.ts';
import { loadFiles } from './disk.ts';
import { nameOfFile } from './names.ts';
import { announceFault, dismissNotice, showNotice } from './notices.ts';
import { updatePreview } from './preview.ts';
import { fieldKey } from './source.ts';
import { getState, setState } from './store.ts';
import { currentTexts, travelled, withEdits, withRunEnded, withStep } from './work.ts';

/** Typing that goes on after a pause of this length is another step of undo. */
const runPause = 1500;
let runTimer: number | undefined;

/** Changes the text of files as one step of undo; `null` deletes one. Edits that name one `field` make one step. */
export function editFiles(changes: Record<string, (text: string) => string | null>, field?: string): void {
  const files = Object.keys(changes);
  if (files.some((file) => getState().disk[file] === undefined)) {
    loadFiles(files).then(() => editFiles(changes, field), announceFault);
    return;
  }
  setState(withEdits(getState(), changes, field));
  clearTimeout(runTimer);
  runTimer = window.setTimeout(() => setState(withRunEnded(getState())), runPause);
}

/** A file's text with one value set; no value removes its key. */
export function withValue(text: string, path: JsonPath, value: Json | undefined): string {
  if (isSameJson(valueAt(parseText(text), path), value)) return text;
  return value === undefined ? removeValue(text, path) : setValue(text, path, value);
}

/** Sets a field. With `isTyping`, as for any plain value, the next edits to it join the same step of undo. */
export function setField(
  file: string,
  path: JsonPath,
  value: Json | undefined,
  isTyping = typeof value !== 'object',
): void {
  editFiles({ [file]: (text) => withValue(text, path, value) }, isTyping ? fieldKey(file, path) : undefined);
}

export function remove(file: string, path: JsonPath): void {
  editFiles({ [file]: (text) => removeValue(text, path) });
}

export function insert(file: string, list: JsonPath, index: number, ...values: Json[]): void {
  editFiles({
    [file]: (text) =>
      Array.isArray(valueAt(parseText(text), list))
        ? values.reduce<string>((grown, value, added) => insertItem(grown, list, index + added, value), text)
        : setValue(text, list, values),
  });
}

export function move(file: string, list: JsonPath, from: number, to: number): void {
  if (from !== to) editFiles({ [file]: (text) => moveItem(text, list, from, to) });
}

/** Drops the unsaved changes to these files. Undo brings them back. */
export function discard(files: readonly string[]): void {
  editFiles(Object.fromEntries(files.map((file) => [file, () => getState().disk[file] ?? null])));
}

function travel(from: 'past' | 'future'): void {
  const before = getState();
  const files = Object.keys(before[from].at(-1)?.after ?? {});
  const [first] = files;
  if (first === undefined || !before.overview) return;
  setState(travelled(before, from));
  const isInView = files.length === 1 && (first === before.opened || first === before.place?.file);
  const more = files.length > 1 ? ` and ${files.length - 1} more` : '';
  if (isInView) dismissNotice();
  else showNotice(`${from === 'past' ? 'Undid' : 'Redid'} a change to ${nameOfFile(before.overview, first)}${more}.`);
}

export function undo(): void {
  travel('past');
}

export function redo(): void {
  travel('future');
}

/** Says what the latest step did, and offers to undo that step, whatever has been typed since. */
export function announce(text: string): void {
  const step = getState().past.at(-1);
  const undoStep = (): void => {
    if (getState().past.at(-1)?.after === step?.after) undo();
    else if (step) setState(withStep(getState(), { before: step.after, after: step.before }));
  };
  showNotice(text, { label: 'Undo', run: undoStep });
}

type PlanName = { [Name in CallName]: OutputOf<Name> extends Planned ? Name : never }[CallName];

/** Has the server work out a change, and takes it as one step of undo. The overview shows it once this resolves. */
export async function applyPlan<Name extends PlanName>(
  name: Name,
  input: InputOf<Name>,
  notice?: string,
): Promise<OutputOf<Name>> {
  const asked = getState();
  const answer = await call(name, input, asked.drafts);
  const { edits } = answer as Planned;
  const files = Object.keys(edits);
  await loadFiles(files);
  // Typing may have gone on meanwhile, and is merged.
  const before = currentTexts({ ...asked, disk: { ...getState().disk, ...asked.disk } }, files);
  setState(withStep(getState(), { before, after: edits }));
  if (notice !== undefined) announce(notice);
  await updatePreview();
  return answer;
}
