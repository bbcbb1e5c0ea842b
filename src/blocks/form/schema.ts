import {
  blockSchema,
  choice,
  flag,
  list,
  number,
  object,
  optional,
  patterned,
  plain,
  text,
  titled,
  unsearched,
  type Static,
} from 'mainstreet/block';
import { formKeys } from '../../forms/schema.ts';
import type { sharedWords } from '../../forms/words.ts';
import type { BranchChoices } from './branches.ts';
import type { Role } from './roles.ts';
import type { ownWords } from './words.ts';

const kindTitles = {
  text: 'A few words',
  textarea: 'Several lines',
  email: 'An e-mail address',
  tel: 'A phone number',
  number: 'A number',
  date: 'A date',
  time: 'A time of day',
  select: 'One choice, from a drop-down',
  radio: 'One choice, with all in view',
  checkbox: 'A box to tick, or several',
  branch: 'Which branch gets the message',
};
type Kind = keyof typeof kindTitles;

/** Marks a key that only these kinds of field use. */
function only<S extends object>(kinds: Kind[], schema: S): S {
  return { ...schema, onlyWith: { kind: kinds } };
}

function timeOfDay(description: string): ReturnType<typeof patterned> {
  return patterned(description, '^([01]\\d|2[0-3]):[0-5]\\d$', 'a time like 09:30 or 18:00');
}

const farthest = 1e12;

export const formField = object({
  label: titled('Question', text('What is asked.'), { help: '' }),
  kind: titled(
    'Kind of answer',
    choice(Object.keys(kindTitles) as Kind[], 'What it takes. With "branch", the visitor picks who gets the message.'),
    { help: '', choiceTitles: kindTitles },
  ),
  options: optional(
    only(
      ['select', 'radio', 'checkbox'],
      titled(
        'Choices',
        {
          ...list(plain('One choice.'), 'What a select or radio offers. A checkbox then has a box for each.'),
          mistakenFor: ['choices', 'items', 'values'],
        },
        { help: '' },
      ),
    ),
  ),
  required: optional(titled('Must be answered', flag('The form is not sent without it.'), { help: '' })),
  min: optional(only(['number'], titled('At least', number('The lowest number.', -farthest, farthest), { help: '' }))),
  max: optional(only(['number'], titled('At most', number('The highest number.', -farthest, farthest), { help: '' }))),
  fromToday: optional(
    only(['date'], titled('No day in the past', flag('Refuses a date that has passed.'), { help: '' })),
  ),
  earliest: optional(
    only(['time'], titled('Earliest time', timeOfDay('The earliest time.'), { help: 'Such as 09:30.' })),
  ),
  latest: optional(
    only(
      ['time'],
      titled('Latest time', timeOfDay('The latest time, which may be after midnight.'), {
        help: 'Such as 18:00. It may be after midnight.',
      }),
    ),
  ),
  hint: optional(titled('Hint', plain('A line of help, shown under it.'), { help: 'Shown under the answer.' })),
  placeholder: optional(
    only(
      ['text', 'textarea', 'email', 'tel', 'number', 'select', 'branch'],
      titled('Words in the empty box', plain('Shown in it while it is empty.'), { help: '', advanced: true }),
    ),
  ),
  name: optional(
    titled(
      'Short name',
      patterned(
        'With "name", "email", "phone", "subject" or "service", its answer fills that part of the mail. Other answers are listed in the message. Without it, the kind and label decide.',
        '^[A-Za-z][A-Za-z0-9_-]*$',
        'a letter followed by letters, digits or hyphens',
      ),
      {
        help: 'Rarely needed. With “name”, “email”, “phone”, “subject” or “service”, the answer fills that part of your e-mail.',
        advanced: true,
      },
    ),
  ),
});
export type WrittenField = Static<typeof formField>;

export const form = blockSchema(
  'form',
  'A form with your own questions, for an appointment, a reservation or an order.',
  {
    fields: titled('Questions', unsearched(list(formField, 'The questions, in order.', 1)), { help: '' }),
    subject: optional(
      titled(
        'Subject of the e-mail',
        unsearched(plain('The subject of the mail. Defaults to the heading, or the title of the page.')),
        {
          help: 'If empty, the heading is used.',
        },
      ),
    ),
    thanks: optional(
      titled(
        'Words after sending',
        unsearched(plain('Replaces the thanks that are shown once the message has been sent.')),
        {
          help: 'Say what happens next. If empty, the visitor is thanked.',
        },
      ),
    ),
    ...formKeys,
  },
);

export interface FormExtras {
  draftKey: string;
  words: typeof sharedWords & typeof ownWords;
  sentSubject: string;
  /** One for each field. */
  roles: Role[];
  branches?: BranchChoices;
}
