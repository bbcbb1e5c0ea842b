import type { ReactNode } from 'react';
import { isSameJson } from '../../../edit/json-text.ts';
import { isObject, valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import { Dialog } from '../parts/dialog.tsx';
import { editFiles, setField } from '../state/edits.ts';
import { nameOfFile, nameOfPath } from '../state/names.ts';
import { parseText, sourceOf } from '../state/source.ts';
import { getState, setState, textOf, useOverview, useStudio } from '../state/store.ts';
import type { Clash } from '../state/work.ts';

function wordsIn(value: Json | undefined): string[] {
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [String(value)];
  return Object.entries(value).flatMap(([key, inner]) => (key === 'type' ? [] : wordsIn(inner)));
}

function shown({ path }: Clash, value: Json | undefined): string {
  const content = path || typeof value !== 'string' ? value : (parseText(value) ?? value);
  return wordsIn(content).join('\n') || '(deleted)';
}

function pathsOf(wanted: Json | undefined, value: Json | undefined, path: JsonPath = []): JsonPath[] {
  if (isSameJson(value, wanted)) return [path];
  const parts = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return parts.flatMap(([key, inner]) => pathsOf(wanted, inner, [...path, key]));
}

function replaceClash(clash: Clash, ...next: Clash[]): void {
  setState({ clashes: getState().clashes.flatMap((other) => (other === clash ? next : other)) });
}

/** Puts the other value in the field, and sets aside whatever the field has now. */
function takeOther(clash: Clash): void {
  const { file, kept, other } = clash;
  if (!clash.path) {
    replaceClash(clash, { ...clash, kept: other, other: textOf(getState(), file), isSettled: true });
    return editFiles({ [file]: () => (typeof other === 'string' ? other : null) });
  }
  const source = sourceOf(file);
  // Sections may have been moved since.
  const path = isSameJson(valueAt(source, clash.path), kept) ? clash.path : (pathsOf(kept, source)[0] ?? clash.path);
  const isItem = other === undefined && typeof path.at(-1) === 'number';
  // A deleted item has no place to be swapped back into, and Undo restores it.
  replaceClash(
    clash,
    ...(isItem ? [] : [{ ...clash, path, kept: other, other: valueAt(source, path), isSettled: true }]),
  );
  setField(file, path, other, false);
}

function ClashRow({ clash }: { clash: Clash }): ReactNode {
  const name = [nameOfFile(useOverview(), clash.file), clash.path && nameOfPath(clash.path, clash.file)]
    .filter(Boolean)
    .join(' › ');
  return (
    <section className="clash" aria-label={name}>
      <h3>{name}</h3>
      <div className="versions">
        <div>
          <small>Here now</small>
          <p>{shown(clash, clash.kept)}</p>
          {!clash.isSettled && (
            <button type="button" className="button" onClick={() => replaceClash(clash, { ...clash, isSettled: true })}>
              Keep this one
            </button>
          )}
        </div>
        <div>
          <small>The other version</small>
          <p>{shown(clash, clash.other)}</p>
          <div className="control">
            <button type="button" className="button" onClick={() => takeOther(clash)}>
              Use the other one
            </button>
            {clash.isSettled && (
              <button type="button" className="button" onClick={() => replaceClash(clash)}>
                Forget it
              </button>
            )}
          </div>
        </div>
      </div>
    </section>
  );
}

/** The fields that were changed both here and elsewhere, and the values that were set aside from them. */
export function ClashDialog({ onClose }: { onClose: () => void }): ReactNode {
  const clashes = useStudio((state) => state.clashes);
  const open = clashes.filter(({ isSettled }) => !isSettled);
  return (
    <Dialog title={open.length > 0 ? 'Changed in two places' : 'Versions set aside'} onClose={onClose} isWide>
      <p role="status">
        {open.length > 0
          ? 'This was also changed in another window, or by someone else. All other changes are joined. Choose what to keep; the other version is set aside, where you can still take it.'
          : clashes.length > 0
            ? 'These are kept in this browser until you tell it to forget them.'
            : 'Nothing is set aside.'}
      </p>
      {(open.length > 0 ? open : clashes).map((clash, index) => (
        <ClashRow key={index} clash={clash} />
      ))}
      <div className="dialog-buttons">
        <button type="button" className="button" data-look={open.length > 0 ? undefined : 'primary'} onClick={onClose}>
          {open.length > 0 ? 'Decide later' : 'Done'}
        </button>
      </div>
    </Dialog>
  );
}
