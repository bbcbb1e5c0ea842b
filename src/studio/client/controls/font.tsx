import { useId, type ReactNode } from 'react';
import { capitalised } from '../../../format/words.ts';
import { FileUpload } from '../form/file-upload.tsx';
import type { FieldProps } from '../form/shape.ts';
import { setField } from '../state/edits.ts';
import { useOverview } from '../state/store.ts';
import { Labelled, useInputAttributes } from './frame.tsx';

function nameOfFont(address: string): string {
  const words = address.replace(/^.*\/|\.\w+$/g, '').split(/[-_ ]+/);
  return words.map(capitalised).join(' ');
}

/** One of the fonts that the site has, or a new one. */
export function FontControl(field: FieldProps): ReactNode {
  const { file, path, label, value } = field;
  const id = useId();
  const chosen = typeof value === 'string' ? value : '';
  const fonts = useOverview().publicFiles.filter((address) => /\.(woff2?|[ot]tf)$/i.test(address));
  const choose = (address: string): void => setField(file, path, address || undefined, false);
  return (
    <Labelled field={field} id={id}>
      <div className="font-choice">
        <select {...useInputAttributes(field, id)} value={chosen} onChange={({ target }) => choose(target.value)}>
          <option value="">As usual</option>
          {[...new Set([...fonts, chosen])].filter(Boolean).map((address) => (
            <option key={address} value={address}>
              {nameOfFont(address)}
            </option>
          ))}
        </select>
        <FileUpload kind="font" words="Upload" label={`Upload: ${label}`} onDone={choose} />
      </div>
    </Labelled>
  );
}
