import type { ReactNode } from 'react';
import { isObject, valueAt, type Json, type JsonObject, type JsonPath } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { TextButton } from '../controls/frame.tsx';
import { Contents, Field } from '../form/field.tsx';
import { setField } from '../state/edits.ts';
import { inWords, labelOf } from '../state/names.ts';
import { focusOn } from '../state/places.ts';
import { fieldKey, settingsFile, useSource } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { schemaBelow } from '../values/shown.ts';

// The fields of a branch, each of which shows what it would inherit from the business.

interface Props {
  file: string;
  branch: JsonObject;
}

function inheriting(schema: Schema, usual: Json | undefined): Schema {
  if (typeof usual === 'string' || typeof usual === 'number') return { ...schema, default: usual };
  if (!isObject(usual) || !schema.properties) return schema;
  const inner = Object.entries(schema.properties).map(([key, part]) => [key, inheriting(part, usual[key])] as const);
  return { ...schema, properties: Object.fromEntries(inner) };
}

/** A setting that is inherited part by part, so an empty field shows the business's. */
export function MergedField({ file, branch, name }: Props & { name: string }): ReactNode {
  const usual = valueAt(useSource(settingsFile), [name]);
  const schema = schemaBelow(useOverview().branchSchema, [name]);
  const help = isObject(usual)
    ? 'What you leave empty comes from the business.'
    : branch[name] === undefined
      ? 'The business’s, until you type another.'
      : 'This branch’s own. Empty it to use the business’s.';
  return (
    <Field
      file={file}
      path={[name]}
      label={labelOf(name, schema)}
      schema={usual === undefined ? schema : { ...inheriting(schema, usual), help }}
      value={branch[name]}
      isOptional
    />
  );
}

const wholes = {
  address: { inWords: 'site.addressText', action: 'Give it its own address', help: 'Remove it to use the business’s.' },
  hours: {
    inWords: 'site.hoursText',
    action: 'Give it its own hours',
    help: 'These replace the business’s hours and holidays. Remove them to use those again.',
  },
};

/** A setting that a branch has whole, or not at all. */
export function WholeField({ file, branch, name }: Props & { name: keyof typeof wholes }): ReactNode {
  const { branchSchema, values } = useOverview();
  const usual = valueAt(useSource(settingsFile), [name]);
  const schema = schemaBelow(branchSchema, [name]);
  const [label, value, { inWords: text, action, help }] = [labelOf(name, schema), branch[name], wholes[name]];
  if (value !== undefined || usual === undefined)
    return (
      <Field
        file={file}
        path={[name]}
        label={label}
        schema={usual ? { ...schema, help } : schema}
        value={value}
        isOptional
      />
    );
  const start = (): void => {
    const country = valueAt(usual, ['country']);
    setField(file, [name], name === 'hours' ? usual : { street: '', city: '', ...(country && { country }) });
    focusOn(file, [name]);
  };
  return (
    <div className="field-group" role="group" aria-label={label} data-field={fieldKey(file, [name])}>
      <div className="field-label">{label}</div>
      <p className="hint">The business’s: {values.find((known) => known.name === text)?.text}</p>
      <TextButton onClick={start}>{action}</TextButton>
    </div>
  );
}

function leavesOf(value: Json | undefined, path: JsonPath): { path: JsonPath; usual: Json }[] {
  if (value === undefined) return [];
  // A picture, like a list, is replaced whole.
  if (!isObject(value) || 'src' in value || '$use' in value) return [{ path, usual: value }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** Each of the business's prices and facts, and then those that only this branch has. */
export function BranchValues({ file, branch }: Props): ReactNode {
  const usualValues = valueAt(useSource(settingsFile), ['values']);
  const shared = isObject(usualValues) && !('$use' in usualValues) ? usualValues : {};
  return (
    <>
      <p className="hint">Faint words are the business’s. Type over those that differ at this branch.</p>
      {leavesOf(shared, ['values']).map(({ path, usual }) => (
        <Field
          key={path.join()}
          file={file}
          path={path}
          label={path.slice(1).map(String).map(inWords).join(': ')}
          schema={{ type: Array.isArray(usual) ? 'array' : typeof usual, default: usual }}
          value={valueAt(branch, path)}
          isOptional
        />
      ))}
      <Contents
        file={file}
        path={['values']}
        label="Prices and facts"
        schema={{ type: 'object' }}
        value={branch['values']}
        isOptional
        except={Object.keys(shared)}
      />
    </>
  );
}
