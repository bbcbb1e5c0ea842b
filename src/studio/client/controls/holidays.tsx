import { Trash } from 'lucide';
import type { ReactNode } from 'react';
import { valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import { FieldProblems } from '../form/field-problems.tsx';
import { InputField } from '../form/input-field.tsx';
import type { FieldProps } from '../form/shape.ts';
import { IconButton } from '../parts/glyph.tsx';
import { insert, remove, setField } from '../state/edits.ts';
import { focusOn } from '../state/places.ts';
import { fieldKey } from '../state/source.ts';
import { DayTimes, officeDay, spansIn } from './day-times.tsx';
import { Grouped, TextButton } from './frame.tsx';

interface HolidayProps {
  file: string;
  path: JsonPath;
  value: Json;
  number: number;
  onRemove: () => void;
}

const line = { type: 'string', pattern: '\\S' };

function Holiday({ file, path, value, number, onRemove }: HolidayProps): ReactNode {
  const [date, label] = [valueAt(value, ['date']), valueAt(value, ['label'])];
  const name = typeof label === 'string' ? label : `holiday ${number}`;
  const spans = spansIn(valueAt(value, ['hours']));
  return (
    <div className="control-card" role="group" aria-label={`Holiday ${number}`} data-field={fieldKey(file, path)}>
      <div className="control">
        <input
          type="date"
          max="9999-12-31"
          aria-label="Date"
          value={typeof date === 'string' ? date : ''}
          onChange={({ target }) => setField(file, [...path, 'date'], target.value)}
        />
        <IconButton icon={Trash} label={`Remove ${name}`} onClick={onRemove} />
      </div>
      {date === '' ? <p className="hint">Choose the day.</p> : <FieldProblems file={file} path={[...path, 'date']} />}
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
    </div>
  );
}

export function HolidaysControl(field: FieldProps): ReactNode {
  const { file, path, value } = field;
  const holidays = Array.isArray(value) ? value : [];
  const add = (): void => {
    // With today's date, a holiday that was forgotten half made would close the business.
    insert(file, path, holidays.length, { date: '' });
    focusOn(file, [...path, holidays.length]);
  };
  return (
    <Grouped field={field}>
      {holidays.map((holiday, index) => (
        <Holiday
          key={index}
          file={file}
          path={[...path, index]}
          value={holiday}
          number={index + 1}
          onRemove={() => remove(file, holidays.length === 1 ? path : [...path, index])}
        />
      ))}
      <TextButton onClick={add}>Add a holiday</TextButton>
    </Grouped>
  );
}
