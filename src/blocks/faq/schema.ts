import {
  actions,
  anchor,
  blockSchema,
  choice,
  list,
  object,
  optional,
  plain,
  text,
  unsearched,
} from 'mainstreet/block';

export const faq = blockSchema('faq', 'Questions that open to show their answers.', {
  // Search offers each question by itself.
  items: unsearched(
    list(
      object({
        question: { ...plain('The question.'), mistakenFor: ['title'] },
        answer: { ...text('The answer.'), mistakenFor: ['text'] },
        id: optional(anchor('Its anchor. Defaults to faq1, faq2 and so on through the page.')),
      }),
      'The questions.',
      1,
    ),
  ),
  mode: optional(
    choice(['single', 'multiple'], 'Whether one answer on the page is open at a time (the default), or many.'),
  ),
  share: optional(
    choice(['tab', 'popup'], 'Adds copy-link and share buttons, which open a new tab or a small window.'),
  ),
  actions: optional(actions),
});

export interface FaqExtras {
  /** The anchor of each question, in order. */
  ids: readonly string[];
  pageUrl: string;
}
