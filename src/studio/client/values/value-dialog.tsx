import type { ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import type { Address } from '../../protocol/rendering.ts';
import { Field } from '../form/field.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { setField } from '../state/edits.ts';
import { nameOfFile } from '../state/names.ts';
import { sourceOf, useSource } from '../state/source.ts';
import { setState, useOverview, useStudio } from '../state/store.ts';
import { withValuesWritten } from './placeholders.ts';
import { ReachNote } from './reach-note.tsx';
import { describeValue, type ValueInfo } from './shown.ts';

function close(): void {
  setState({ clickedValue: undefined });
}

function Contents({ name, usedAt, info }: { name: string; usedAt: Address; info: ValueInfo }): ReactNode {
  const overview = useOverview();
  const { at, label, schema, text } = info;
  const value = valueAt(useSource(at.file), at.path);
  const writeOut = (): void => {
    const { file, path } = usedAt;
    setField(file, path, withValuesWritten(valueAt(sourceOf(file), path) ?? '', { [name]: text }), false);
    close();
  };
  return (
    <Dialog title={label} onClose={close}>
      <p className="callout">
        {name.startsWith('site.') ? (
          <>
            This is typed once for the whole site. <ReachNote at={at} />
          </>
        ) : (
          `This differs by page. Here is what ${nameOfFile(overview, at.file)} has.`
        )}
      </p>
      <Field {...at} label={label} schema={schema} value={value} isOptional={schema.default !== undefined} />
      <div className="dialog-buttons">
        <button type="button" className="button" onClick={writeOut}>
          Make it plain words here
        </button>
        <button type="button" className="button" data-look="primary" onClick={close}>
          Done
        </button>
      </div>
    </Dialog>
  );
}

/** The value that was clicked in a text, to be changed everywhere or written out there. */
export function ValueDialog(): ReactNode {
  const clicked = useStudio(({ clickedValue }) => clickedValue);
  const info = clicked && describeValue(clicked.name);
  return clicked && info && <Contents key={clicked.name} {...clicked} info={info} />;
}
