import { Trash } from 'lucide';
import { useState, type ReactNode } from 'react';
import { valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import { FieldProblems } from '../form/field-problems.tsx';
import { InputField } from '../form/input-field.tsx';
import type { FieldProps } from '../form/shape.ts';
import { IconButton } from '../parts/glyph.tsx';
import { insert, remove, setField } from '../state/edits.ts';
import { fieldKey } from '../state/source.ts';
import { DayTimes, officeDay, spansIn } from './day-times.tsx';
import { Grouped, TextButton } from './frame.tsx';

interface HolidayProps {
  file: string;
  path: JsonPath;
  /** Absent for a new one, which is stored once it has a date. */
  value: Json | undefined;
  number: number;
  onDate: (date: string) => void;
  onRemove: () => void;
}

const line = { type: 'string', pattern: '\\S' };

function takeKeyboard(input: HTMLInputElement | null): void {
  input?.focus();
}

function Holiday({ file, path, value, number, onDate, onRemove }: HolidayProps): ReactNode {
  const [date, label] = [valueAt(value, ['date']), valueAt(value, ['label'])];
  const [typed, setTyped] = useState<string>();
  const name = typeof label === 'string' ? label : `holiday ${number}`;
  const spans = spansIn(valueAt(value, ['hours']));
  return (
    <div className="control-card" role="group" aria-label={`Holiday ${number}`} data-field={fieldKey(file, path)}>
      <div className="control">
        <input
          type="date"
          max="9999-12-31"
          aria-label="Date"
          ref={value === undefined ? takeKeyboard : undefined}
          value={typed ?? (typeof date === 'string' ? date : '')}
          onChange={({ target }) => {
            setTyped(target.value);
            // A year that is being typed passes through 0002, 0020 and 0203.
            if (/^[1-9]/.test(target.value)) onDate(target.value);
          }}
          onBlur={() => setTyped(undefined)}
        />
        <IconButton icon={Trash} label={`Remove ${name}`} onClick={onRemove} />
      </div>
      {value === undefined ? (
        <p className="hint">Choose the day first.</p>
      ) : (
        <>
          <FieldProblems file={file} path={[...path, 'date']} />
          <InputField
            file={file}
            path={[...path, 'until']}
            label="Last day, if there are several"
            schema={{ type: 'string', field: 'date' }}
            value={valueAt(value, ['until'])}
            isOptional
          />
          <InputField file={file} path={[...path, 'label']} label="Occasion" schema={line} value={label} isOptional />
          <select
            aria-label="Open or closed"
            value={spans.length > 0 ? 'open' : 'closed'}
            onChange={({ target }) =>
              setField(file, [...path, 'hours'], target.value === 'open' ? officeDay : undefined, false)
            }
          >
            <option value="closed">Closed all day</option>
            <option value="open">Open at other times</option>
          </select>
          {spans.length > 0 && <DayTimes file={file} path={[...path, 'hours']} name={name} spans={spans} />}
          <FieldProblems file={file} path={path} />
        </>
      )}
    </div>
  );
}

export function HolidaysControl(field: FieldProps): ReactNode {
  const { file, path, value } = field;
  const holidays = Array.isArray(value) ? value : [];
  const [isAdding, setAdding] = useState(false);
  const setDate = (index: number, date: string): void => {
    if (index < holidays.length) return setField(file, [...path, index, 'date'], date);
    insert(file, path, index, { date });
    setAdding(false);
  };
  const removeAt = (index: number): void => {
    if (index < holidays.length) remove(file, holidays.length === 1 ? path : [...path, index]);
    else setAdding(false);
  };
  return (
    <Grouped field={field}>
      {(isAdding ? [...holidays, undefined] : holidays).map((holiday, index) => (
        <Holiday
          key={index}
          file={file}
          path={[...path, index]}
          value={holiday}
          number={index + 1}
          onDate={(date) => setDate(index, date)}
          onRemove={() => removeAt(index)}
        />
      ))}
      <TextButton onClick={() => setAdding(true)}>Add a holiday</TextButton>
    </Grouped>
  );
}
