import type { ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import { setField } from '../state/edits.ts';
import { inWords } from '../state/names.ts';
import { fieldKey } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { FieldProblems } from './field-problems.tsx';
import type { FieldProps } from './shape.ts';

/** Which groups of pages a list shows, chosen from those that the site has. For a chip it is one group. */
export function GroupsField({ file, path, label, schema, value }: FieldProps): ReactNode {
  const { groups } = useOverview();
  const isList = schema.type === 'array';
  const chosen = [value ?? []].flat().filter((tag) => typeof tag === 'string');
  const unknown = chosen
    .filter((tag) => !groups.some((group) => group.tag === tag))
    .map((tag) => ({ tag, count: 0, examples: [] }));
  const toggle = (tag: string, isOn: boolean): void => {
    const next = isOn ? [...(isList ? chosen : []), tag] : chosen.filter((other) => other !== tag);
    setField(file, path, next.length === 0 ? undefined : isList ? next : next[0], false);
  };
  return (
    <div className="field-group" role="group" aria-label={label} data-field={fieldKey(file, path)}>
      <div className="field-label">{label}</div>
      <p className="hint">
        {isList
          ? 'A page must be in every group that you tick. With none ticked, any page is listed.'
          : 'With none ticked, it shows all.'}
      </p>
      <div className="choices" data-scrolls="">
        {[...unknown, ...groups].map(({ tag, count, examples }) => (
          <label key={tag}>
            <input
              type="checkbox"
              checked={chosen.includes(tag)}
              onChange={({ target }) => toggle(tag, target.checked)}
            />
            <strong>{inWords(tag)}</strong>
            <small>
              {plural(count, 'page')}
              {count > 0 && `, such as ${examples.join(' and ')}`}
            </small>
          </label>
        ))}
      </div>
      <FieldProblems file={file} path={path} />
    </div>
  );
}
