import { useId, useState, type ReactNode } from 'react';
import type { Json } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { fileOfRoute, tidyRoute } from '../../../format/route.ts';
import type { Problem } from '../../protocol/calls.ts';
import { Control } from '../form/input-field.tsx';
import { shapeOf } from '../form/shape.ts';
import { Dialog } from '../parts/dialog.tsx';
import { inOwnersWords } from '../problems/wording.ts';
import { asRefused, type Refused } from '../state/api.ts';
import { helpOf, nameOfFile, nameOfPath } from '../state/names.ts';
import { announceFault } from '../state/notices.ts';
import { open } from '../state/places.ts';
import { getState } from '../state/store.ts';
import { spelledInLatin } from './use-slug.ts';

interface QuestionProps {
  label: string;
  schema: Schema;
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
}

/** A field whose answer is not yet in any file. */
export function Question({ label, ...control }: QuestionProps): ReactNode {
  const id = useId();
  return (
    <div className="field" data-shape={shapeOf(control.schema, control.value)}>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <div className="control">
        <Control {...control} attributes={{ id, 'aria-describedby': `${id}-hint` }} />
      </div>
      <p id={`${id}-hint`} className="hint">
        {helpOf(control.schema)}
      </p>
    </div>
  );
}

export function AddressQuestion({
  label,
  hint,
  value,
  onChange,
}: {
  label: string;
  hint: string;
  value: string;
  onChange: (route: string) => void;
}): ReactNode {
  const id = useId();
  const tidy = (): void => {
    spelledInLatin(value)
      .then(tidyRoute)
      .then((tidied) => tidied !== '/' && tidied !== value && onChange(tidied), announceFault);
  };
  return (
    <div className="field">
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <input
        id={id}
        aria-describedby={`${id}-hint`}
        required
        spellCheck={false}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onBlur={tidy}
        onKeyDown={({ key }) => key === 'Enter' && tidy()}
      />
      <p id={`${id}-hint`} className="hint">
        {hint}
      </p>
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

/** A problem's field is not in view, and may be on another page. */
function withItsPlace(problem: Problem): string {
  const { overview } = getState();
  const { file, path } = problem;
  const { message, hint = '' } = inOwnersWords(problem);
  const isThere = overview && [...overview.pages, ...overview.parts].some((entry) => entry.file === file);
  const place = [isThere && nameOfFile(overview, file), nameOfPath(path, file)].filter(Boolean).join(' › ');
  return `${place && `${place}: `}${message} ${hint}`;
}

interface ChangeDialogProps {
  title: string;
  action: string;
  /** Makes the change, and gives the address of the page to open, if there is one. */
  run: () => Promise<string | undefined>;
  isDanger?: boolean;
  isWide?: boolean;
  staysOnScreen?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Asks about a change to the site's pages, makes it, and opens the page that results. */
export function ChangeDialog({
  title,
  action,
  run,
  isDanger,
  isWide,
  staysOnScreen,
  onClose,
  children,
}: ChangeDialogProps): ReactNode {
  const [refusal, setRefusal] = useState<Refused>();
  const [isBusy, setBusy] = useState(false);
  const submit = async (): Promise<void> => {
    setBusy(true);
    try {
      const route = await run();
      onClose();
      // A table stays in view, for the next of its rows.
      if (route === undefined || (staysOnScreen && getState().screen)) return;
      open(getState().overview?.pages.find((page) => page.route === route)?.file ?? fileOfRoute(route));
    } catch (error) {
      setRefusal(asRefused(error));
    }
    setBusy(false);
  };
  return (
    <Dialog title={title} isWide={isWide} onClose={onClose}>
      <form
        className="fields"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        {children}
        {refusal && (
          <div className="fault" role="alert" ref={bringIntoView}>
            <p>{refusal.message}</p>
            {refusal.problems.map((problem, index) => (
              <p key={index}>{withItsPlace(problem)}</p>
            ))}
          </div>
        )}
        <div className="dialog-buttons">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button className="button" data-look={isDanger ? 'danger' : 'primary'} disabled={isBusy}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
