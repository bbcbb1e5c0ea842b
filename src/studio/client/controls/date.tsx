import { X } from 'lucide';
import { useId, type ReactNode } from 'react';
import { localToday } from '../../../format/local-today.ts';
import type { FieldProps } from '../form/shape.ts';
import { IconButton } from '../parts/glyph.tsx';
import { setField } from '../state/edits.ts';
import { Labelled, useInputAttributes } from './frame.tsx';

export function DateControl(field: FieldProps): ReactNode {
  const { file, path, label, value, isOptional } = field;
  const id = useId();
  const set = (day: string, isTyping: boolean): void =>
    setField(file, path, day === '' && isOptional ? undefined : day, isTyping);
  return (
    <Labelled field={field} id={id}>
      <div className="control">
        <input
          {...useInputAttributes(field, id)}
          type="date"
          max="9999-12-31"
          value={typeof value === 'string' ? value : ''}
          onChange={({ target }) => set(target.value, true)}
        />
        <button type="button" className="button" onClick={() => set(localToday(), false)}>
          Today
        </button>
        {isOptional && value !== undefined && (
          <IconButton icon={X} label={`Clear ${label}`} onClick={() => set('', false)} />
        )}
      </div>
    </Labelled>
  );
}
