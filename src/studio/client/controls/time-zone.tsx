import { useId, useState, type ReactNode } from 'react';
import type { FieldProps } from '../form/shape.ts';
import { setField } from '../state/edits.ts';
import { Labelled, useInputAttributes } from './frame.tsx';

export function ownTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** "New York (Eastern Time)". The city comes first, so that typing it finds it in the list. */
function nameOf(timeZone: string): string {
  const city = timeZone.replace(/^.*\//, '').replaceAll('_', ' ');
  try {
    const parts = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longGeneric' }).formatToParts();
    return `${city} (${parts.find(({ type }) => type === 'timeZoneName')?.value})`;
  } catch {
    return city || 'Choose a city';
  }
}

function allZones(): { zone: string; name: string }[] {
  return Intl.supportedValuesOf('timeZone')
    .map((zone) => ({ zone, name: nameOf(zone) }))
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

export function TimeZoneControl(field: FieldProps): ReactNode {
  const { file, path, value } = field;
  const id = useId();
  const [zones] = useState(allZones);
  const chosen = typeof value === 'string' ? value : '';
  return (
    <Labelled field={field} id={id} help="Choose a city that keeps the same time as you.">
      <select
        {...useInputAttributes(field, id)}
        value={chosen}
        onChange={({ target }) => setField(file, path, target.value)}
      >
        {!zones.some(({ zone }) => zone === chosen) && <option value={chosen}>{nameOf(chosen)}</option>}
        {zones.map(({ zone, name }) => (
          <option key={zone} value={zone}>
            {name}
          </option>
        ))}
      </select>
    </Labelled>
  );
}
