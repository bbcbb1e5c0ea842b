import type { Recipient } from '../format/page-data.ts';
import type { FormValues } from '../theme/behaviour/drafts.ts';
import { mailtoAddress } from '../theme/behaviour/plain-blocks.ts';
import type { Topic } from '../theme/behaviour/topics.ts';
import type { FormField } from './field.tsx';
import type { FormWords } from './words.ts';

/** The parameters of the owner's mail template. Every form sends all seven, so one template serves them all. */
export type MailParameters = Record<
  'from_name' | 'from_email' | 'phone' | 'subject' | 'service' | 'message' | 'to_email',
  string
>;

export function mailParameters(
  fields: readonly FormField[],
  values: FormValues,
  words: FormWords,
  subject: string,
  { branch, email }: Recipient,
  topic: Topic | undefined,
): MailParameters {
  const filled = { from_name: '', from_email: '', phone: '', subject, service: '' };
  const lines = [
    ...(branch ? [`${words.branch}: ${branch}`] : []),
    ...(topic ? [`${words.topic}: ${topic.about}`, `${words.topicPage}: ${topic.page} (${topic.url})`] : []),
  ];
  const paragraphs: string[] = [];
  for (const { name, control, choices, fills, caption } of fields) {
    const typed = values[name]?.trim();
    if (!typed) continue;
    if (fills) filled[fills] = typed;
    if (caption === undefined) continue;
    if (control === 'textarea') paragraphs.push(caption + typed);
    else
      lines.push(
        caption + (choices?.find(({ value }) => value === values[name])?.label ?? typed.replaceAll('\n', '; ')),
      );
  }
  const message = [lines.join('\n'), ...paragraphs].filter(Boolean).join('\n\n') || filled.subject;
  return { ...filled, message, to_email: email?.label ?? '' };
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
