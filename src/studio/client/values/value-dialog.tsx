import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { branchOfFile } from '../../protocol/branches.ts';
import { Field } from '../form/field.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { setField } from '../state/edits.ts';
import { nameOfFile } from '../state/names.ts';
import { sourceOf, useSource } from '../state/source.ts';
import { setState, useOverview, useStudio, type ClickedValue } from '../state/store.ts';
import { withValuesWritten } from './placeholders.ts';
import { ReachNote } from './reach-note.tsx';
import { describeValue, type ValueInfo } from './shown.ts';

function close(): void {
  setState({ clickedValue: undefined });
}

function Contents({ name, usedAt, writeOwnCopy, info }: ClickedValue & { info: ValueInfo }): ReactNode {
  const overview = useOverview();
  const { at, label, schema, text } = info;
  const value = valueAt(useSource(at.file), at.path);
  const [initial] = useState({ value, text });
  /** The words for this place alone, once that has been chosen. */
  const [words, setWords] = useState<string>();
  const chooseHere = (): void => {
    setWords(describeValue(name)?.text ?? text);
    setField(at.file, at.path, initial.value, false);
  };
  const finish = (): void => {
    close();
    if (words === undefined) return;
    const written = withValuesWritten(valueAt(sourceOf(usedAt.file), usedAt.path) ?? '', { [name]: words });
    if (writeOwnCopy) writeOwnCopy(written);
    else setField(usedAt.file, usedAt.path, written, false);
  };
  const finishOnEnter = (event: KeyboardEvent): void => {
    const isLine = event.target instanceof Element && event.target.matches('[aria-multiline=false], [data-words]');
    if (event.key !== 'Enter' || !isLine) return;
    event.preventDefault();
    finish();
  };
  const isSiteWide = name.startsWith('site.');
  const isOnePage = writeOwnCopy !== undefined || !usedAt.file.startsWith('_');
  return (
    <Dialog title={label} onClose={close}>
      <div className="fields" onKeyDownCapture={finishOnEnter}>
        {words === undefined ? (
          <Field {...at} label={label} schema={schema} value={value} isOptional={schema.default !== undefined} />
        ) : (
          <label className="field">
            <span className="field-label">{label}</span>
            <input data-words="" value={words} onChange={({ target }) => setWords(target.value)} />
          </label>
        )}
        <div className="choices" role="radiogroup" aria-label="Where it changes">
          <label>
            <input type="radio" name="reach" checked={words === undefined} onChange={() => setWords(undefined)} />
            <strong>
              {branchOfFile(at.file) !== undefined
                ? `For the branch ${nameOfFile(overview, at.file)}`
                : isSiteWide
                  ? 'Everywhere'
                  : `All over the page ${nameOfFile(overview, at.file)}`}
            </strong>
            <small>{isSiteWide ? <ReachNote at={at} /> : 'The other pages have their own.'}</small>
          </label>
          <label>
            <input type="radio" name="reach" checked={words !== undefined} onChange={chooseHere} />
            <strong>{isOnePage ? 'Only here, on this page' : 'Only in this text'}</strong>
            <small>
              {!isOnePage && <ReachNote at={usedAt} />} It will no longer follow when “{initial.text}” is changed.
            </small>
          </label>
        </div>
      </div>
      <div className="dialog-buttons">
        <button type="button" className="button" data-look="primary" onClick={finish}>
          Done
        </button>
      </div>
    </Dialog>
  );
}

/** The value that was clicked in a text, to be changed everywhere or only there. */
export function ValueDialog(): ReactNode {
  const clicked = useStudio(({ clickedValue }) => clickedValue);
  const info = clicked && describeValue(clicked.name);
  return clicked && info && <Contents key={clicked.name} {...clicked} info={info} />;
}
