import { Crosshair, Image, Trash, Undo2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { isObject, valueAt, type Json } from '../../../format/json.ts';
import { FieldProblems } from '../form/field-problems.tsx';
import { InputField } from '../form/input-field.tsx';
import type { FieldProps } from '../form/shape.ts';
import { Glyph, IconButton } from '../parts/glyph.tsx';
import { choosePicture, choosePictureAddress } from '../pictures/choose-picture.tsx';
import { FocusPicker } from '../pictures/focus-picker.tsx';
import { Thumbnail } from '../pictures/thumbnail.tsx';
import { remove, setField } from '../state/edits.ts';
import { useOverview } from '../state/store.ts';
import { Grouped } from './frame.tsx';

const description = { type: 'string', pattern: '\\S', help: 'What it shows, for people who cannot see it.' };

function Shown({ src }: { src: Json | undefined }): ReactNode {
  const { publicFiles } = useOverview();
  if (typeof src !== 'string' || src === '') return null;
  return publicFiles.includes(src) ? (
    <Thumbnail src={src} />
  ) : (
    <p className="callout">This picture is missing. Choose another.</p>
  );
}

function Buttons({
  field,
  onChoose,
  children,
}: {
  field: FieldProps;
  onChoose: () => Promise<void>;
  children?: ReactNode;
}): ReactNode {
  const { file, path, label, schema, value, isOptional } = field;
  const hasUsual = schema.default !== undefined;
  const hasPicture = Boolean(valueAt(value, ['src']) ?? value ?? schema.default);
  return (
    <div className="picture-buttons">
      <button type="button" className="button" onClick={() => void onChoose()}>
        <Glyph of={Image} /> {hasPicture ? 'Change' : 'Choose a picture'}
      </button>
      {children}
      {isOptional && value !== undefined && (
        <IconButton
          icon={hasUsual ? Undo2 : Trash}
          label={hasUsual ? 'Use the usual picture' : `Remove ${label}`}
          onClick={() => remove(file, path)}
        />
      )}
    </div>
  );
}

/** A picture with its description and focus. */
export function PictureControl(field: FieldProps): ReactNode {
  const { file, path, schema, value } = field;
  const [isFocusing, setFocusing] = useState(false);
  // What is left, such as a template's condition, is about the place and not the picture.
  const { src, alt, focus, ...rest } = isObject(value) ? value : {};
  const chosen = typeof src === 'string' && src !== '' ? src : undefined;
  const choose = async (): Promise<void> => {
    const image = await choosePicture();
    if (image) setField(file, path, { ...rest, ...image });
  };
  return (
    <Grouped field={field}>
      {isFocusing && chosen ? (
        <FocusPicker
          src={chosen}
          focus={Array.isArray(focus) ? focus.map(Number) : undefined}
          onChange={(point) => setField(file, [...path, 'focus'], point, true)}
        />
      ) : (
        <Shown src={src ?? valueAt(schema.default, ['src'])} />
      )}
      {value === undefined && schema.default !== undefined && (
        <p className="hint">This is the template’s usual picture.</p>
      )}
      <Buttons field={field} onChoose={choose}>
        {chosen && (
          <button type="button" className="button" aria-pressed={isFocusing} onClick={() => setFocusing(!isFocusing)}>
            <Glyph of={Crosshair} /> Set focus
          </button>
        )}
      </Buttons>
      <FieldProblems file={file} path={[...path, 'src']} />
      <FieldProblems file={file} path={[...path, 'focus']} />
      {Boolean(src) && (
        <InputField
          file={file}
          path={[...path, 'alt']}
          label="Description of the picture"
          schema={description}
          value={alt}
          isOptional={false}
        />
      )}
    </Grouped>
  );
}

/** A picture without a description, such as the logo. */
export function PictureAddressControl(field: FieldProps): ReactNode {
  const { file, path, schema, value } = field;
  const choose = async (): Promise<void> => {
    const src = await choosePictureAddress();
    if (src !== undefined) setField(file, path, src, false);
  };
  return (
    <Grouped field={field}>
      <Shown src={value ?? schema.default} />
      <Buttons field={field} onChoose={choose} />
    </Grouped>
  );
}
