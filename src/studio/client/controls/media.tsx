import { Trash } from 'lucide';
import { useId, type ReactNode } from 'react';
import { mediaEndings } from '../../../format/media.ts';
import { FileUpload } from '../form/file-upload.tsx';
import type { FieldProps } from '../form/shape.ts';
import { IconButton } from '../parts/glyph.tsx';
import { nameOfPicture } from '../pictures/thumbnail.tsx';
import { setField } from '../state/edits.ts';
import { useOverview } from '../state/store.ts';
import { Labelled, useInputAttributes } from './frame.tsx';

const uploads = {
  footage: { words: 'Upload a video', accept: 'video/*' },
  captions: { words: 'Upload captions', accept: '.vtt,.srt' },
};

/** A video or its captions: uploaded, or chosen from those that were. A video may also be pasted as an address. */
export function MediaControl(field: FieldProps): ReactNode {
  const { file, path, label, schema, value, isOptional } = field;
  const id = useId();
  const attributes = useInputAttributes(field, id);
  const { publicFiles } = useOverview();
  const kind = schema.field === 'captions' ? 'captions' : 'footage';
  const written = typeof value === 'string' ? value : '';
  const uploaded = publicFiles.filter((address) => mediaEndings[kind].test(address));
  const isUploaded = uploaded.includes(written);
  const takesAddress = kind === 'footage' && !isUploaded;
  const unchosen = takesAddress ? 'Or one uploaded before…' : 'From YouTube or Vimeo…';
  const choose = (next: string, isTyped = false): void =>
    setField(file, path, next === '' && isOptional ? undefined : next, isTyped);
  return (
    <Labelled field={field} id={id}>
      {takesAddress && (
        <input
          {...attributes}
          inputMode="url"
          spellCheck={false}
          value={written}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => choose(target.value, true)}
        />
      )}
      {(uploaded.length > 0 || !takesAddress) && (
        <div className="control">
          <select
            {...(takesAddress ? { 'aria-label': 'Uploaded before' } : attributes)}
            value={isUploaded ? written : ''}
            onChange={({ target }) => choose(target.value)}
          >
            <option value="">{kind === 'captions' ? 'None' : unchosen}</option>
            {uploaded.map((address) => (
              <option key={address} value={address}>
                {nameOfPicture(address)}
              </option>
            ))}
          </select>
          {isOptional && value !== undefined && (
            <IconButton icon={Trash} label={`Remove ${label}`} onClick={() => choose('')} />
          )}
        </div>
      )}
      <div className="picture-buttons">
        <FileUpload kind={kind} {...uploads[kind]} onDone={choose} />
      </div>
    </Labelled>
  );
}
