import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import type { Json } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { OriginalWords } from '../languages/original-words.tsx';
import { choosePictureAddress } from '../pictures/choose-picture.tsx';
import { setField } from '../state/edits.ts';
import { helpOf, titleOfChoice } from '../state/names.ts';
import { fieldKey } from '../state/source.ts';
import { asShown } from '../values/shown.ts';
import { FieldProblems, useProblemsAt } from './field-problems.tsx';
import { IconPicker } from './icon-picker.tsx';
import { LinkPicker } from './link-picker.tsx';
import { asNumber, shapeOf, type FieldProps } from './shape.ts';
import { kindOfText, TextField } from './text-field.tsx';

interface ControlProps {
  schema: Schema;
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
  attributes: Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid' | 'placeholder'>;
}

function shown(value: Json | undefined): string {
  return value === undefined ? '' : typeof value === 'string' ? value : JSON.stringify(value);
}

function NumberControl({ value, onChange, attributes }: ControlProps): ReactNode {
  // "28." and "28.0" are on the way to another number, and must stay as they were typed.
  const [typed, setTyped] = useState('');
  return (
    <input
      {...attributes}
      value={asNumber(typed) === value ? typed : shown(value)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(asNumber(target.value));
      }}
    />
  );
}

function ChoiceControl({
  schema,
  value,
  onChange,
  attributes: { placeholder, ...attributes },
}: ControlProps): ReactNode {
  const options = [...new Set([...(schema.enum ?? []), ...(value === undefined || value === '' ? [] : [value])])];
  return (
    <select
      {...attributes}
      value={shown(value)}
      onChange={({ target }) => onChange(options.find((option) => shown(option) === target.value))}
    >
      <option value="">{placeholder ?? 'As usual'}</option>
      {options.map(shown).map((option) => (
        <option key={option} value={option}>
          {titleOfChoice(option, schema)}
        </option>
      ))}
    </select>
  );
}

function TextControl({ schema, value, onChange, attributes }: ControlProps): ReactNode {
  const text = shown(value);
  const { field, pattern } = schema;
  const line = (
    <input
      {...attributes}
      type={field === 'date' && /^(\d{4}-\d\d-\d\d)?$/.test(text) ? 'date' : 'text'}
      spellCheck={false}
      value={text}
      onChange={({ target }) => onChange(target.value)}
    />
  );
  switch (field) {
    case 'link':
    case 'route':
      return (
        <>
          {line}
          <LinkPicker withFiles={field === 'link'} onPick={onChange} />
        </>
      );
    case 'icon':
      return (
        <>
          {line}
          <IconPicker name={text} onPick={onChange} />
        </>
      );
    case 'file':
      return (
        <>
          {line}
          <button
            type="button"
            className="button"
            onClick={() => void choosePictureAddress().then((src) => src && onChange(src))}
          >
            Choose
          </button>
        </>
      );
    case 'color':
    case 'date':
    case 'anchor':
      return line;
    default:
  }
  const isOneLine = field !== 'text' && pattern !== undefined;
  return (
    <div className="growing" data-long={field === 'text'} data-text={text || attributes.placeholder}>
      <textarea
        {...attributes}
        rows={1}
        value={text}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => {
          if (!isOneLine || event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
    </div>
  );
}

export function Control(props: ControlProps): ReactNode {
  const { schema, value, onChange, attributes } = props;
  const shape = shapeOf(schema, value);
  if (schema.enum) return <ChoiceControl {...props} />;
  if (shape === 'number') return <NumberControl {...props} />;
  if (shape === 'text') return <TextControl {...props} />;
  return (
    <input
      {...attributes}
      type="checkbox"
      checked={(value ?? schema.default) === true}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

/** Whether it is words for a reader, and not an address, a choice or a number. */
function isWording({ field, enum: choices, pattern }: Schema, value: Json | undefined): boolean {
  if (field === 'text' || field === 'paragraphs' || (typeof value === 'string' && value.includes('{{'))) return true;
  return !field && !choices && !pattern?.startsWith('^');
}

/** A labelled control for one text, number or flag, with the compiler's problems beneath it. */
export function InputField({ file, path, label, schema, value, isOptional, isBare }: FieldProps): ReactNode {
  const id = useId();
  const isInvalid = useProblemsAt(file, path).some(({ severity }) => severity === 'error');
  // A number without a schema stays a number, even while it is empty or half typed. Likewise the editor of words.
  const [isNumber] = useState(typeof value === 'number');
  const [kind] = useState(() => {
    const isText = schema.field === 'paragraphs' || (shapeOf(schema, value) === 'text' && typeof value !== 'number');
    return isText && isWording(schema, value) ? kindOfText({ file, path }, schema, value) : undefined;
  });
  const onChange = (next: Json | undefined): void => {
    const isUsual =
      next === undefined || next === '' || (typeof next === 'boolean' && next === (schema.default ?? false));
    setField(file, path, isOptional && isUsual ? undefined : (next ?? ''), typeof next !== 'boolean');
  };
  const usual = schema.default === undefined ? undefined : asShown(shown(schema.default));
  const attributes = {
    id,
    'aria-describedby': `${id}-problems ${id}-hint`,
    'aria-invalid': isInvalid,
    placeholder: usual ?? (schema.enum && !isOptional ? 'Choose one' : undefined),
  };
  const help = isBare ? '' : helpOf(schema);
  return (
    <div className="field" data-field={fieldKey(file, path)} data-shape={shapeOf(schema, value)}>
      {kind ? (
        <>
          <span id={`${id}-label`} className={isBare ? 'visually-hidden' : 'field-label'}>
            {label}
          </span>
          <TextField
            at={{ file, path }}
            kind={kind}
            value={value ?? (kind === 'article' ? [] : '')}
            onChange={onChange}
            usual={usual}
            id={id}
            isInvalid={isInvalid}
          />
          {usual === undefined || value !== undefined ? <OriginalWords at={{ file, path }} onceChanged /> : null}
        </>
      ) : (
        <>
          <label htmlFor={id} className={isBare ? 'visually-hidden' : 'field-label'}>
            {label}
          </label>
          <div className="control">
            <Control
              schema={isNumber && !schema.type ? { type: 'number' } : schema}
              value={value}
              onChange={onChange}
              attributes={attributes}
            />
          </div>
        </>
      )}
      <FieldProblems id={`${id}-problems`} file={file} path={path} includesParts={kind === 'article'} />
      <p id={`${id}-hint`} className="hint">
        {help !== `${label}.` && help}
      </p>
    </div>
  );
}
