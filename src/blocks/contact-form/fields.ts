import type { Static } from 'mainstreet/block';
import type { Recipient } from '../../format/page-data.ts';
import type { FormValues } from '../../theme/behaviour/drafts.ts';
import { mailtoAddress } from '../../theme/behaviour/plain-blocks.ts';
import type { Topic } from '../../theme/behaviour/topics.ts';
import type { contactForm } from './schema.ts';
import type { FormWords } from './words.ts';

export type FormOptions = Pick<
  Static<typeof contactForm>,
  'variant' | 'subject' | 'services' | 'menus' | 'messageLabel'
>;

export interface FormField {
  name: string;
  label: string;
  control: 'text' | 'email' | 'tel' | 'textarea' | 'select';
  required: boolean;
  placeholder: string;
  autoComplete?: string;
  choices?: { value: string; label: string }[];
}

/** The fields of each variant, in order. */
export function fieldsFor(
  { variant = 'full', services, menus = [], messageLabel }: FormOptions,
  words: FormWords,
): FormField[] {
  const name: FormField = {
    name: 'name',
    label: words.name,
    control: 'text',
    required: variant !== 'newsletter',
    placeholder: words.namePlaceholder,
    autoComplete: 'name',
  };
  const email: FormField = {
    name: 'email',
    label: words.email,
    control: 'email',
    required: true,
    placeholder: words.emailPlaceholder,
    autoComplete: 'email',
  };
  const phone: FormField = {
    name: 'phone',
    label: variant === 'quick' ? words.phoneRequired : words.phone,
    control: 'tel',
    required: variant === 'quick',
    placeholder: words.phonePlaceholder,
    autoComplete: 'tel',
  };
  const subject: FormField = {
    name: 'subject',
    label: words.subject,
    control: 'text',
    required: true,
    placeholder: words.subjectPlaceholder,
  };
  const message: FormField = {
    name: 'message',
    label: messageLabel ?? words.message,
    control: 'textarea',
    required: variant !== 'quote',
    placeholder: words.messagePlaceholder,
  };
  const selects = [
    ...(services
      ? [{ name: 'service', label: words.service, placeholder: words.servicePlaceholder, choices: services }]
      : []),
    ...menus.map(({ label, choices }, index) => ({
      name: `menu${index + 1}`,
      label,
      placeholder: words.choicePlaceholder,
      choices,
    })),
  ].map((select): FormField => ({ ...select, control: 'select', required: false }));
  return variant === 'newsletter'
    ? [name, email, ...selects]
    : [name, email, phone, ...selects, ...(variant === 'full' ? [subject] : []), message];
}

/** The parameters of the owner's mail template. */
export type MailParameters = Record<
  'from_name' | 'from_email' | 'phone' | 'subject' | 'service' | 'message' | 'to_email',
  string
>;

export function mailParameters(
  { variant = 'full', subject, menus = [] }: FormOptions,
  values: FormValues,
  words: FormWords,
  { branch, email }: Recipient,
  topic: Topic | undefined,
): MailParameters {
  const typed = (name: string): string => values[name]?.trim() ?? '';
  const answers = [
    ...(branch ? [`${words.branch}: ${branch}`] : []),
    ...(topic ? [`${words.topic}: ${topic.about}`, `${words.topicPage}: ${topic.page} (${topic.url})`] : []),
    ...menus.flatMap(({ label, choices }, index) => {
      const chosen = choices.find(({ value }) => value === values[`menu${index + 1}`]);
      return chosen ? `${label}: ${chosen.label}` : [];
    }),
  ];
  const sentSubject = variant === 'full' ? typed('subject') : (subject ?? words[`${variant}Subject`]);
  return {
    from_name: typed('name'),
    from_email: typed('email'),
    phone: typed('phone'),
    subject: sentSubject,
    service: typed('service'),
    message: [answers.join('\n'), typed('message')].filter(Boolean).join('\n\n') || sentSubject,
    to_email: email?.label ?? '',
  };
}

/** The service refuses more than 50 KB of parameters. */
export function isTooLong(parameters: MailParameters): boolean {
  return new Blob([JSON.stringify(parameters)]).size > 50_000;
}

/** The same message as an email that the visitor's own program can send. */
export function mailtoFor({
  from_name,
  from_email,
  phone,
  subject,
  service,
  message,
  to_email,
}: MailParameters): string {
  const sender = [from_name, from_email, phone, service].filter(Boolean).join('\n');
  return mailtoAddress(to_email, subject, `${message}\n\n${sender}`);
}
