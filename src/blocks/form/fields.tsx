import { htmlToText, phrase, type ViewProps } from 'mainstreet/block';
import { localToday } from '../../format/local-today.ts';
import type { FormField } from '../../forms/field.tsx';
import type { FormWords } from '../../forms/words.ts';
import type { Role } from './roles.ts';
import type { form, FormExtras } from './schema.ts';
import { Tick, Ticks } from './ticks.tsx';
import type { ownWords } from './words.ts';

type Block = ViewProps<typeof form, FormExtras>['block'];
type Question = Block['fields'][number];
type Words = FormWords & typeof ownWords;

const autoCompletes: Record<string, string> = { name: 'name', email: 'email', phone: 'tel' };

function objectionOf(
  question: Question,
  typed: string,
  validity: ValidityState,
  words: Words,
  language: string,
): string {
  const { kind, options, required, fromToday, min, max, earliest, latest } = question;
  if (validity.badInput) return kind === 'number' ? words.unusableNumber : words.unfinishedField;
  if (!typed)
    return !required
      ? ''
      : options?.length || kind === 'branch'
        ? words.nothingChosen
        : kind === 'checkbox'
          ? words.notTicked
          : '';
  if (kind === 'date' && fromToday && typed < localToday()) return words.pastDate;
  if (!validity.rangeUnderflow && !validity.rangeOverflow) return '';
  const [least, most] =
    kind === 'time'
      ? [earliest, latest].map(
          (time) => time && new Date(`2000-01-01T${time}`).toLocaleTimeString(language, { timeStyle: 'short' }),
        )
      : [min, max].map((limit) => limit?.toLocaleString(language));
  return phrase(least && most ? words.outOfRange : least ? words.belowLeast : words.aboveMost, {
    least: least ?? '',
    most: most ?? '',
  });
}

function fieldOf(question: Question, { name, fills, isListed }: Role, words: Words, language: string): FormField {
  const { label, kind, options = [], required = false, hint, placeholder, min, max, earliest, latest } = question;
  const isMenu = kind === 'select' || kind === 'branch';
  const isOneBox = kind === 'checkbox' && options.length === 0;
  // "Anything else?" takes no colon, and "I agree." loses its full stop to one.
  const caption = htmlToText(label)
    .replace(/[.:]$/, '')
    .replace(/[^?؟？]$/, '$&:');
  return {
    name,
    fills,
    required,
    hint,
    // A label is phrasing content, and the check has made sure that this is one paragraph.
    label: <span dangerouslySetInnerHTML={{ __html: label.replace(/<\/?p>/g, '') }} />,
    control: isMenu ? 'select' : kind,
    placeholder: isMenu
      ? (placeholder ?? words.choicePlaceholder)
      : kind === 'date' || kind === 'time'
        ? undefined
        : placeholder,
    attributes: {
      autoComplete: isListed && name === 'name' ? undefined : autoCompletes[name],
      ...(kind === 'number' && { min, max, step: 'any' }),
      ...(kind === 'time' && { min: earliest, max: latest }),
      ...(kind === 'date' && question.fromToday && { onFocus: ({ target }) => (target.min = localToday()) }),
    },
    choices: (isOneBox ? [words.ticked] : options).map((option) => ({ value: option, label: option })),
    // The message names its branch already.
    caption: isListed && kind !== 'branch' ? caption + (kind === 'textarea' ? '\n' : ' ') : undefined,
    objectTo: (typed, validity) => objectionOf(question, typed, validity, words, language),
    View: isOneBox ? Tick : kind === 'checkbox' || kind === 'radio' ? Ticks : undefined,
  };
}

/** A long label would wrap in half a row, and put its box out of line with its neighbour's. */
function isShort(question: Question | undefined): boolean {
  if (!question || /textarea|radio|checkbox/.test(question.kind)) return false;
  return htmlToText(question.label).replace(/[^\p{L}\p{N} ]/gu, '').length <= (question.required ? 28 : 20);
}

/** Short fields pair up. In a run of an odd number, the first takes a whole row. */
function isHalf(questions: readonly Question[], index: number): boolean {
  let end = index;
  while (isShort(questions[end])) end++;
  return end > index && (isShort(questions[index - 1]) || (end - index) % 2 === 0);
}

export function fieldsOf({ fields, roles }: Block, words: Words, language: string): FormField[] {
  return fields.map((question, index) => ({
    ...fieldOf(question, roles[index] as Role, words, language),
    isHalf: isHalf(fields, index),
  }));
}
