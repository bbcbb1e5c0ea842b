import type { BlockPlace } from 'mainstreet/block';
import type { Words } from '../format/words.ts';

/** The words of every form. Each block of forms lists them among its own. */
export const sharedWords = {
  optional: 'optional',
  choicePlaceholder: 'Select one',
  send: 'Send Message',
  sending: 'Sending...',
  sentTitle: 'Message Sent',
  sentText: 'Thank you for your message. We will get back to you soon!',
  subscribedTitle: 'Signed Up',
  subscribedText: 'Thank you for signing up for our newsletter.',
  sendUnansweredTitle: 'No Answer Yet',
  sendFailedTitle: 'Error',
  sendFailedText: 'Failed to send your message. Please try again or contact us directly.',
  sendUnanswered: 'We had no answer. Your message may still arrive, so check with us before you send it again.',
  textKept: 'Your message was not sent, and everything you typed is still here.',
  sendByEmail: 'Send it as an email instead',
  emptyField: 'Please fill in this field.',
  blankField: 'Please fill in this field; spaces alone are not enough.',
  unusableEmail: 'Please check this address. We need a whole one, such as you@example.com.',
  unusablePhone: 'Please check this number. We need a whole one, with its area code.',
  topic: 'About',
  topicPage: 'Page',
  topicRemove: 'Remove',
  tooLong: 'This is too long to send. Please shorten it, or send it as an email.',
  needsScript: 'This form needs JavaScript.',
  formFailed: 'This form could not be loaded. Reload the page to try again, or reach us another way.',
  reachUs: 'Or reach us directly:',
};

export type FormWords = Words & typeof sharedWords;

/** Each newer word, with the one that used to be shown in its place. */
const olderWords: Record<string, string> = {
  subscribedTitle: 'sentTitle',
  subscribedText: 'sentText',
  sendUnansweredTitle: 'sendFailedTitle',
  emptyField: 'blankField',
};

/**
 * A form's words as its page says them. They reach the view as data, so that no script carries English that a page may
 * not use. A site in another language keeps its own older word where the newer one would be English.
 */
export function formWords<Own extends Record<string, string>>(
  own: Own,
  { settings, replacedWords }: Pick<BlockPlace, 'settings' | 'replacedWords'>,
): typeof sharedWords & Own {
  const replaced = replacedWords();
  const standIns = /^en\b/.test(settings.language ?? 'en') ? {} : olderWords;
  const words = Object.entries({ ...sharedWords, ...own }).map(([key, usual]) => [
    key,
    replaced[key] ?? replaced[standIns[key] ?? key] ?? usual,
  ]);
  return Object.fromEntries(words) as typeof sharedWords & Own;
}
