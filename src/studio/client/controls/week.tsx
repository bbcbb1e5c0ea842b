import { Menu, MenuButton, MenuItem, MenuItems } from '@headlessui/react';
import { Copy } from 'lucide';
import type { ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { capitalised } from '../../../format/words.ts';
import type { FieldProps } from '../form/shape.ts';
import { Glyph } from '../parts/glyph.tsx';
import { setField } from '../state/edits.ts';
import { focusOn } from '../state/places.ts';
import { fieldKey } from '../state/source.ts';
import { DayTimes, officeDay, spansIn } from './day-times.tsx';
import { Grouped, TextButton } from './frame.tsx';
import { ownTimeZone } from './time-zone.tsx';

const week = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const weekdays = week.slice(0, 5);

export function WeekControl(field: FieldProps): ReactNode {
  const { file, path, value } = field;
  const spansOn = (day: string): string[] => spansIn(valueAt(value, [day]));
  const openDays = week.filter((day) => spansOn(day).length > 0);
  const give = (days: readonly string[], spans: string[]): void => {
    const entries = week.map((day) => [day, days.includes(day) ? spans : spansOn(day)] as const);
    setField(file, path, Object.fromEntries(entries.filter(([, times]) => times.length > 0)));
  };
  const toggle = (day: string, isOpen: boolean): void => {
    const like = openDays.findLast((other) => week.indexOf(other) < week.indexOf(day)) ?? openDays[0];
    give([day], isOpen ? (like ? spansOn(like) : officeDay) : []);
  };
  const targets = Object.entries({ 'all open days': openDays, 'Monday to Friday': weekdays, 'every day': week });
  return (
    <Grouped field={field}>
      <ul className="week">
        {week.map((day) => {
          const [name, spans] = [capitalised(day), spansOn(day)];
          return (
            <li key={day} data-field={fieldKey(file, [...path, day])}>
              <label>
                <input
                  type="checkbox"
                  aria-label={`Open on ${name}`}
                  checked={spans.length > 0}
                  onChange={({ target }) => toggle(day, target.checked)}
                />
                {name.slice(0, 3)}
              </label>
              {spans.length === 0 ? (
                <span className="closed-day">Closed</span>
              ) : (
                <>
                  <DayTimes file={file} path={[...path, day]} name={name} spans={spans} />
                  <Menu>
                    <MenuButton
                      className="icon-button"
                      aria-label={`Copy ${name} to other days`}
                      title="Copy to other days"
                    >
                      <Glyph of={Copy} />
                    </MenuButton>
                    <MenuItems anchor="bottom end" className="menu">
                      {targets.map(([words, days]) => (
                        <MenuItem key={words} as="button" onClick={() => give(days, spans)}>
                          Copy to {words}
                        </MenuItem>
                      ))}
                    </MenuItems>
                  </Menu>
                </>
              )}
            </li>
          );
        })}
      </ul>
      <p className="hint">
        Tick the days you are open, and type times as you would say them: 10am-2pm, 6pm-2am, or 9-12, 1-5.
      </p>
    </Grouped>
  );
}

/** Opening hours that are not there yet start as an ordinary week, which has no errors. */
export function NewHoursControl({ file, path }: FieldProps): ReactNode {
  const start = (): void => {
    setField(file, path, {
      timeZone: ownTimeZone(),
      weekly: Object.fromEntries(weekdays.map((day) => [day, officeDay])),
    });
    focusOn(file, path);
  };
  return (
    <div className="field special-field" data-field={fieldKey(file, path)}>
      <TextButton onClick={start}>Add opening hours</TextButton>
    </div>
  );
}
