import { useId, type ReactNode } from 'react';
import { isObject, type Json, type JsonObject, type JsonPath } from '../../../format/json.ts';
import { editFiles, withValue } from '../state/edits.ts';
import { labelOf } from '../state/names.ts';
import { schemaBelow, shownTemplate } from '../values/shown.ts';

export const guards = ['when', 'unless'] as const;

function inWords(guard: (typeof guards)[number], name: string): string {
  const schema = schemaBelow(shownTemplate()?.schema, name.split('.'));
  const label = `“${labelOf(name, schema)}”`;
  if (schema.type === 'boolean') return `Only where ${label} is ${guard === 'when' ? 'ticked' : 'not ticked'}`;
  return `Only where ${label} is ${guard === 'when' ? 'filled in' : 'empty'}`;
}

function guardsOf(value: Json | undefined): [(typeof guards)[number], string][] {
  return guards.flatMap((guard) =>
    isObject(value) && typeof value[guard] === 'string' ? [[guard, value[guard]]] : [],
  );
}

export function conditionInWords(value: Json | undefined): string {
  return guardsOf(value)
    .map(([guard, name]) => inWords(guard, name))
    .join('; ');
}

/** On which of a template's pages a section or an item is shown. */
export function Condition({ file, path, value }: { file: string; path: JsonPath; value: JsonObject }): ReactNode {
  const id = useId();
  const { properties = {}, required = [] } = shownTemplate()?.schema ?? {};
  const names = Object.keys(properties).filter(
    (name) =>
      properties[name]?.type === 'boolean' || (!required.includes(name) && properties[name]?.default === undefined),
  );
  const current = guardsOf(value);
  const options = new Map(
    [[], current, ...names.flatMap((name) => guards.map((guard): typeof current => [[guard, name]]))].map((option) => [
      option.join(),
      option,
    ]),
  );
  const choose = (key: string): void => {
    const chosen = new Map(options.get(key));
    editFiles({
      [file]: (text) => guards.reduce((edited, guard) => withValue(edited, [...path, guard], chosen.get(guard)), text),
    });
  };
  return (
    options.size > 1 && (
      <div className="field">
        <label htmlFor={id} className="field-label">
          Show this
        </label>
        <select id={id} value={current.join()} onChange={({ target }) => choose(target.value)}>
          {[...options].map(([key, option]) => (
            <option key={key} value={key}>
              {conditionInWords(Object.fromEntries(option)) || 'On every page'}
            </option>
          ))}
        </select>
      </div>
    )
  );
}
