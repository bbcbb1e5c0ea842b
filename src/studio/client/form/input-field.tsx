import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { valueAt, type Json, type JsonPath, type Schema } from '../../../format/json.ts';
import { setField } from '../state/edits.ts';
import { inWords } from '../state/names.ts';
import { fieldKey, settingsFile, useSource } from '../state/source.ts';
import { FieldProblems, useProblemsAt } from './field-problems.tsx';
import { IconPicker } from './icon-picker.tsx';
import { LinkPicker } from './link-picker.tsx';
import { PicturePicker, Thumbnail } from './picture-picker.tsx';
import { asNumber, shapeOf, type FieldProps } from './shape.ts';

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
          {inWords(option)}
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
          <PicturePicker onPick={onChange} />
        </>
      );
    case 'color':
      return (
        <>
          <input
            type="color"
            aria-label="Pick a colour"
            value={/^#[\da-f]{6}$/i.test(text) ? text : '#ffffff'}
            onChange={({ target }) => onChange(target.value)}
          />
          {line}
        </>
      );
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
        onKeyDown={(event) => isOneLine && event.key === 'Enter' && event.preventDefault()}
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

/** The site's values that a text draws on, to be changed on the spot without losing the placeholder. */
function SiteValues({ text }: { text: string }): ReactNode {
  const settings = useSource(settingsFile);
  const names = new Set(Array.from(text.matchAll(/\{\{\s*site\.([\w.-]+)\s*\}\}/g), ([, name = '']) => name));
  return [...names].map((name) => {
    const path: JsonPath = name.split('.');
    const value = valueAt(settings, path);
    if (value === undefined || typeof value === 'object') return null;
    return (
      <div key={name} className="site-value">
        <InputField
          file={settingsFile}
          path={path}
          label={`${inWords(String(path.at(-1)))}, for the whole site`}
          schema={{}}
          value={value}
          isOptional={false}
        />
      </div>
    );
  });
}

/** A labelled control for one string, number or flag, with the compiler's problems beneath it. */
export function InputField({ file, path, label, schema, value, isOptional, isBare }: FieldProps): ReactNode {
  const id = useId();
  const isInvalid = useProblemsAt(file, path).some(({ severity }) => severity === 'error');
  // A number without a schema stays a number, even while it is empty or half typed.
  const [isNumber] = useState(typeof value === 'number');
  const onChange = (next: Json | undefined): void => {
    const isUsual =
      next === undefined || next === '' || (typeof next === 'boolean' && next === (schema.default ?? false));
    setField(file, path, isOptional && isUsual ? undefined : (next ?? ''));
  };
  const attributes = {
    id,
    'aria-describedby': `${id}-problems ${id}-hint`,
    'aria-invalid': isInvalid,
    placeholder: schema.default === undefined ? undefined : shown(schema.default),
  };
  return (
    <div className="field" data-field={fieldKey(file, path)} data-shape={shapeOf(schema, value)}>
      {schema.field === 'file' && <Thumbnail address={shown(value)} />}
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
      <FieldProblems id={`${id}-problems`} file={file} path={path} />
      <p id={`${id}-hint`} className="hint">
        {!isBare && schema.description}
      </p>
      {typeof value === 'string' && value.includes('{{') && file !== settingsFile && <SiteValues text={value} />}
    </div>
  );
}
