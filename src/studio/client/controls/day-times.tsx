import { Coffee, X } from 'lucide';
import type { ReactNode } from 'react';
import { valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import { FieldProblems } from '../form/field-problems.tsx';
import { IconButton } from '../parts/glyph.tsx';
import { setField } from '../state/edits.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { readTimes, spanInWords, withBreak } from './times.ts';
import { TypedInput } from './typed-input.tsx';

export const officeDay = ['09:00-17:00'];

export function spansIn(value: Json | undefined): string[] {
  return Array.isArray(value) ? value.filter((span) => typeof span === 'string') : [];
}

function useTwelveHours(): boolean {
  const written = valueAt(useSource(settingsFile), ['language']);
  // The language may be half typed.
  const language =
    typeof written === 'string' && /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/.test(written) ? written : 'en-US';
  return new Intl.DateTimeFormat(language, { hour: 'numeric' }).resolvedOptions().hour12 === true;
}

interface DayTimesProps {
  file: string;
  path: JsonPath;
  name: string;
  spans: string[];
}

/** The times of one day, a row for each stretch between breaks. */
export function DayTimes({ file, path, name, spans }: DayTimesProps): ReactNode {
  const hasTwelveHours = useTwelveHours();
  const set = (next: string[], isTyping: boolean): void =>
    setField(file, path, next.length > 0 ? next : undefined, isTyping);
  const take = (index: number, typed: string, isFinal: boolean): string | undefined => {
    const read = readTimes(typed, spans[index - 1]?.split('-')[1]);
    if ('fault' in read) return read.fault;
    // Rows come and go only once the typing is done.
    if (isFinal || read.spans.length === 1) set(spans.toSpliced(index, 1, ...read.spans), true);
    return undefined;
  };
  const broken = withBreak(spans);
  const withoutBreakBefore = (index: number): string[] =>
    spans.toSpliced(index - 1, 2, `${spans[index - 1]?.split('-')[0]}-${spans[index]?.split('-')[1]}`);
  return (
    <div className="day-times">
      {spans.map((span, index) => (
        <div key={index}>
          <div className="control">
            <TypedInput
              aria-label={index === 0 ? `Times on ${name}` : `Times on ${name} after break ${index}`}
              shown={spanInWords(span, hasTwelveHours)}
              take={(typed, isFinal) => take(index, typed, isFinal)}
              restore={() => set(spans, true)}
            />
            {index === 0 ? (
              <IconButton
                icon={Coffee}
                label={`Add a break on ${name}`}
                aria-disabled={!broken}
                onClick={() => broken && set(broken, false)}
              />
            ) : (
              <IconButton
                icon={X}
                label={`Remove break ${index} on ${name}`}
                onClick={() => set(withoutBreakBefore(index), false)}
              />
            )}
          </div>
          <FieldProblems file={file} path={[...path, index]} />
        </div>
      ))}
    </div>
  );
}
