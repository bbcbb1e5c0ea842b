import type { Checker } from 'mainstreet/block';
import type { Schema } from '../../format/schema.ts';
import { formField, type WrittenField } from './schema.ts';

/** The messages are shown in the studio too, so they name no key. */
export const problems = {
  'faulty-question': {
    severity: 'error',
    meaning:
      'A field of a form cannot work: it has no options or no branches to offer, another has its name, or its limits cross.',
    fix: 'Do as the message says.',
  },
  'unused-setting': {
    severity: 'warning',
    meaning: 'A field of a form has a key that its kind does not use, such as "options" on a "text".',
    fix: 'Remove the key, or change the kind.',
  },
  'no-way-to-reply': {
    severity: 'warning',
    meaning: 'A form asks for neither an email address nor a phone number.',
    fix: 'Add a field of the kind "email" or "tel", or allow this code on a page whose form is anonymous.',
  },
} as const;

type Fault = [path: (string | number)[], message: string, hint: string];

const kindsOfName: Record<string, string[]> = { email: ['email', 'text'], phone: ['tel', 'text'] };

function* faultsOf(field: WrittenField, earlier: readonly WrittenField[], hasBranches: boolean): Generator<Fault> {
  const { name, label, kind, options = [], min = -Infinity, max = Infinity } = field;
  if (name !== undefined && earlier.some((other) => other.name === name))
    yield [['name'], `Another question of this form has the name "${name}".`, 'Change one of the two, or remove it.'];
  const fitting = name === 'email' || name === 'phone' ? kindsOfName[name] : undefined;
  if (fitting && !fitting.includes(kind))
    yield [
      ['name'],
      `The name "${name}" is for the answer that you reply to, which this is not.`,
      `Choose another name, or the kind "${fitting[0]}".`,
    ];
  if (/\n|^\s*([-*+]|\d+[.)])\s/.test(label.trim()))
    yield [['label'], 'A question is one line, with no list or line break.', 'Put the rest in "hint".'];
  if ((kind === 'select' || kind === 'radio') && options.length === 0)
    yield [['options'], 'This question has no choices yet.', 'List them: "options": ["Morning", "Afternoon"].'];
  for (const [index, option] of options.entries()) {
    if (options.indexOf(option) < index) yield [['options', index], `"${option}" is a choice twice.`, 'Remove one.'];
    if (option.includes('\n')) yield [['options', index], 'A choice is one line.', 'Remove the line break.'];
  }
  if (kind === 'number' && min > max)
    yield [['max'], `No number is at least ${min} and at most ${max}.`, 'Swap the two.'];
  if (kind === 'branch' && !hasBranches)
    yield [
      ['kind'],
      'This asks for a branch, and the site has none.',
      'Add a file for each in _branches, or remove this field.',
    ];
  else if (kind === 'branch' && earlier.some((other) => other.kind === kind))
    yield [['kind'], 'This form asks for a branch twice, and a message goes to one.', 'Remove one of the two.'];
}

export function checkFields(fields: readonly WrittenField[], { isKnown, hasBranches, report }: Checker): void {
  for (const [index, field] of fields.entries()) {
    const at = ['fields', index];
    if (!isKnown([...at, 'kind'])) continue;
    for (const [path, message, hint] of faultsOf(field, fields.slice(0, index), hasBranches))
      if (isKnown([...at, ...path])) report([...at, ...path], { code: 'faulty-question', message, hint });
    for (const [key, { onlyWith, title }] of Object.entries(formField.properties as Record<string, Schema>)) {
      const kinds = onlyWith?.['kind'];
      if (!kinds || !(key in field) || kinds.includes(field.kind)) continue;
      report([...at, key], {
        code: 'unused-setting',
        message: `This kind of answer makes no use of "${title}".`,
        hint: `Remove "${key}", which is for the kind ${kinds.map((kind) => `"${kind}"`).join(' or ')}.`,
      });
    }
  }
  const canBeAnswered = fields.some(
    ({ kind, name }) => kind === 'email' || kind === 'tel' || name === 'email' || name === 'phone',
  );
  if (!canBeAnswered && isKnown(['fields']))
    report(['fields'], {
      code: 'no-way-to-reply',
      message: 'This form asks for no e-mail address or phone number, so you could not reply.',
      hint: 'Add { "label": "Email", "kind": "email", "required": true }.',
    });
}
