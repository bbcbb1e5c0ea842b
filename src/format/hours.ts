import type { Static, TArray, TString } from '@sinclair/typebox';
import { date, list, object, optional, patterned, plain, titled } from './fields.ts';
import { spanPattern } from './span.ts';

function spans(description: string, help?: string): TArray<TString> {
  const span = patterned('Opening and closing time.', spanPattern, 'a span on the 24-hour clock, like 09:00-17:30');
  return { ...list(span, description), help };
}

const day = optional(
  spans(
    'The times it is open; two for a lunch break. "18:00-02:00" runs into the next day. Leave the day out if it is closed.',
    'Two for a lunch break, and none if you are closed.',
  ),
);

export const hours = titled(
  'Opening hours',
  object(
    {
      timeZone: titled('Time zone', plain('The time zone of the business, such as America/Chicago.'), {
        help: 'Decides when the site says that you are open.',
      }),
      weekly: titled(
        'Usual week',
        object(
          { monday: day, tuesday: day, wednesday: day, thursday: day, friday: day, saturday: day, sunday: day },
          'The usual week.',
        ),
        { help: '' },
      ),
      exceptions: optional(
        titled(
          'Holidays',
          list(
            object({
              date: date('The day that differs, or the first of several.'),
              until: optional(titled('Last day', date('The last day, if there are several.'), { help: '' })),
              label: optional(titled('Occasion', plain('Why, such as "Thanksgiving".'))),
              hours: optional(
                titled('Opening times', spans('The times it is open that day. Leave it out if it is closed.'), {
                  help: 'None if you are closed that day.',
                }),
              ),
            }),
            'Holidays and other days that differ from the usual week.',
          ),
        ),
      ),
    },
    'Opening hours.',
  ),
  { help: '' },
);
export type Hours = Static<typeof hours>;
