import { blame } from '../source/traced.ts';
import { wellFormed, type FieldRules } from './rules.ts';

export function isRealDate(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === text;
}

export const dateField: FieldRules = {
  note(traced, _, report, schema) {
    const day = wellFormed(traced, schema);
    if (day === undefined || isRealDate(day)) return;
    const hint = 'Write the year, then the month, then the day.';
    report({
      code: 'invalid-value',
      at: blame(traced),
      detail: { rule: 'realDate' },
      message: `There is no such day as ${day}.`,
      hint,
    });
  },
  resolve: ({ value }, { date }) => date(value as string),
};
