import type { FormField } from './field.tsx';
import type { FormWords } from './words.ts';

/** A browser accepts "ann@mail" and "ann..lee@mail.com", to which nobody can reply. */
const wholeEmail = /^[^@.\s]+(\.[^@.\s]+)*@([^@.\s]+\.)+\p{L}[^@.\s]+$/u;
const fewestDigits = 7;

/** Anything may stand around the digits, such as an extension or "after 5". */
function canBeDialled(typed: string): boolean {
  const digits = typed.match(/\p{Nd}/gu) ?? [];
  return digits.length >= fewestDigits && new Set(digits).size > 1;
}

/** Why an answer is of no use to the business, or '' if it is. */
export function objectionTo(
  { control, required }: Pick<FormField, 'control' | 'required'>,
  answer: string,
  words: FormWords,
): string {
  const typed = answer.trim();
  if (typed === '') return required ? (answer ? words.blankField : words.emptyField) : '';
  if (control === 'email' && !wholeEmail.test(typed)) return words.unusableEmail;
  return control === 'tel' && !canBeDialled(typed) ? words.unusablePhone : '';
}
