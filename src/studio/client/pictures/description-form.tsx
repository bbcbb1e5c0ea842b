import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Image } from '../../../format/fields.ts';
import type { LibraryPicture } from '../../protocol/pictures.ts';
import { FocusPicker } from './focus-picker.tsx';
import { descriptionsOf, focusOf, isCropped, Thumbnail } from './thumbnail.tsx';

interface DescriptionFormProps {
  picture: LibraryPicture;
  withFocus: boolean;
  onDone: (image: Image) => void;
  onBack: () => void;
}

/** Asks what a chosen picture shows. It offers only what has been said of this same picture. */
export function DescriptionForm({ picture, withFocus, onDone, onBack }: DescriptionFormProps): ReactNode {
  const { src } = picture;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const hasFocus = withFocus && isCropped(src);
  const [alt, setAlt] = useState(descriptionsOf(picture)[0] ?? '');
  const [focus, setFocus] = useState(hasFocus ? focusOf(picture) : undefined);
  const [isMissed, setMissed] = useState(false);
  useEffect(() => input.current?.select(), []);
  return (
    <form
      className="fields"
      onSubmit={(event) => {
        event.preventDefault();
        if (alt.trim() !== '') return onDone({ src, alt: alt.trim(), ...(focus && { focus }) });
        setMissed(true);
        input.current?.focus();
      }}
    >
      <div className="field">
        <label htmlFor={id} className="field-label">
          Description of the picture
        </label>
        <input
          ref={input}
          id={id}
          value={alt}
          autoComplete="off"
          aria-describedby={`${id}-hint`}
          aria-invalid={isMissed && alt.trim() === ''}
          onChange={({ target }) => setAlt(target.value)}
        />
        {isMissed && alt.trim() === '' && (
          <p className="fault" role="alert">
            Say in a few words what the picture shows.
          </p>
        )}
        <p id={`${id}-hint`} className="hint">
          What it shows, for people who cannot see it and for search engines.
        </p>
      </div>
      {hasFocus ? <FocusPicker src={src} focus={focus} onChange={setFocus} /> : <Thumbnail src={src} data-large />}
      <div className="dialog-buttons">
        <button type="button" className="button" onClick={onBack}>
          Choose another
        </button>
        <button className="button" data-look="primary">
          Use this picture
        </button>
      </div>
    </form>
  );
}
