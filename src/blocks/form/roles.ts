import { own } from '../../format/json.ts';
import type { FormField } from '../../forms/field.tsx';
import type { WrittenField } from './schema.ts';

/** What a field is called in the page, and where its answer goes. */
export interface Role extends Pick<FormField, 'name' | 'fills'> {
  /** Its answer is in the message, with its label. */
  isListed?: true;
}

const parameters: Record<string, FormField['fills']> = {
  name: 'from_name',
  email: 'from_email',
  phone: 'phone',
  subject: 'subject',
  service: 'service',
};

const nameWord = '(?:name|nombre|nom|nome)';
const asksForAName = new RegExp(`(?<!\\p{L})(?:vor|nach|sur|pré)?${nameWord}(?!\\p{L})`, 'iu');
const asksForOwnName = new RegExp(
  `^(?:(?:your|full|su|tu|votre|ihr|dein|o|seu) )*${nameWord}(?: completo| complet| y apellidos?)?\\W*$`,
  'i',
);

/** The fields that can say who is writing, where none is named for it. */
const standIns: Record<string, (field: WrittenField) => boolean> = {
  name: ({ kind, label }) => kind === 'text' && asksForAName.test(label),
  email: ({ kind }) => kind === 'email',
  phone: ({ kind }) => kind === 'tel',
};

/** By the field's place, the part of the mail that it stands in for. */
function standInsOf(fields: readonly WrittenField[]): Map<number | undefined, string> {
  const free = [...fields.entries()].filter(([, { name = '' }]) => !own(parameters, name));
  const ownNamesFirst = [...free.filter(([, { label }]) => asksForOwnName.test(label)), ...free];
  const open = Object.entries(standIns).filter(([part]) => !fields.some(({ name }) => name === part));
  return new Map(open.map(([part, fits]) => [ownNamesFirst.find(([, field]) => fits(field))?.[0], part]));
}

/** It becomes part of an id, so a letter outside ASCII is written as its number. */
function nameFrom(label: string): string {
  const words = label.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .slice(0, 6)
    .join('-')
    .replace(/[^\w-]/g, (letter) => letter.charCodeAt(0).toString(36));
}

/** An editor need name no field. A name that follows from the label keeps a draft right when the fields are reordered. */
export function rolesOf(fields: readonly WrittenField[]): Role[] {
  const standingIn = standInsOf(fields);
  const uses = new Map<string, number>();
  return fields.map((field, index) => {
    const part = standingIn.get(index) ?? field.name ?? '';
    const fills = own(parameters, part);
    // A label such as "Name of your pet" says more than the parameter does, so it is kept too.
    const saysMore =
      part !== field.name && (field.name !== undefined || (part === 'name' && !asksForOwnName.test(field.label)));
    if (fills) return { name: part, fills, isListed: saysMore || undefined };
    // A control hides any property of its form that has its name, such as "reset".
    const name = `field-${field.name ?? nameFrom(field.label)}`;
    const earlier = uses.get(name) ?? 0;
    uses.set(name, earlier + 1);
    return { name: earlier ? `${name}--${earlier}` : name, isListed: true };
  });
}
