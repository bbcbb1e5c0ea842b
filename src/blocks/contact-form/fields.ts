import type { Static } from 'mainstreet/block';
import type { FormField } from '../../forms/field.tsx';
import type { FormWords } from '../../forms/words.ts';
import type { contactForm } from './schema.ts';
import type { ownWords } from './words.ts';

type FormOptions = Pick<Static<typeof contactForm>, 'variant' | 'services' | 'menus' | 'messageLabel'>;

/** The fields of each variant, in order. */
export function fieldsFor(
  { variant = 'full', services, menus = [], messageLabel }: FormOptions,
  words: FormWords & typeof ownWords,
): FormField[] {
  const usual = (
    name: 'name' | 'email' | 'phone' | 'subject' | 'service' | 'message',
    control: string,
    required: boolean,
    more: Partial<FormField>,
  ): FormField => ({ name, label: words[name], placeholder: words[`${name}Placeholder`], control, required, ...more });
  const isSignUp = variant === 'newsletter';
  const isQuick = variant === 'quick';
  const short = [
    usual('name', 'text', !isSignUp, { fills: 'from_name', attributes: { autoComplete: 'name' } }),
    usual('email', 'email', true, { fills: 'from_email', attributes: { autoComplete: 'email' } }),
    !isSignUp &&
      usual('phone', 'tel', isQuick, {
        label: isQuick ? words.phoneRequired : words.phone,
        fills: 'phone',
        attributes: { autoComplete: 'tel' },
      }),
    services && usual('service', 'select', false, { fills: 'service', choices: services }),
    ...menus.map(({ label, choices }, index): FormField => ({
      name: `menu${index + 1}`,
      label,
      control: 'select',
      required: false,
      placeholder: words.choicePlaceholder,
      choices,
      caption: `${label}: `,
    })),
  ].filter((field) => !!field);
  return [
    // Short fields pair up; one left without a partner takes the whole row.
    ...short.map((field, index) => ({ ...field, isHalf: short.length % 2 === 0 || index !== 2 })),
    variant === 'full' && usual('subject', 'text', true, { fills: 'subject' }),
    !isSignUp &&
      usual('message', 'textarea', variant !== 'quote', { label: messageLabel ?? words.message, caption: '' }),
  ].filter((field) => !!field);
}
