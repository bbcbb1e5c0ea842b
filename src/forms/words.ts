import type { Words } from '../format/words.ts';
import type { SiteView } from '../theme/site-context.ts';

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
const olderWords = {
  subscribedTitle: 'sentTitle',
  subscribedText: 'sentText',
  sendUnansweredTitle: 'sendFailedTitle',
  emptyField: 'blankField',
};

/** A site in another language keeps its own older word where the newer one would be English. */
export function formWords<Own>({ words, replacedWords = {}, language }: SiteView, own: Own): FormWords & Own {
  const standIns = Object.entries(olderWords).filter(([, older]) => !/^en\b/.test(language) && replacedWords[older]);
  return {
    ...sharedWords,
    ...own,
    ...Object.fromEntries(standIns.map(([newer, older]) => [newer, replacedWords[older]])),
    ...words,
  };
}
