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
  titled,
  unsearched,
} from 'mainstreet/block';

export const faq = blockSchema('faq', 'Questions that open to show their answers.', {
  // Search offers each question by itself.
  items: titled(
    'Questions',
    unsearched(
      list(
        object({
          question: { ...plain('The question.'), mistakenFor: ['title'] },
          answer: { ...text('The answer.'), mistakenFor: ['text'] },
          id: optional(
            titled('Name for links', anchor('Its anchor. Defaults to faq1, faq2 and so on through the page.'), {
              help: 'Lets a link lead straight to this question.',
              advanced: true,
            }),
          ),
        }),
        'The questions.',
        1,
      ),
    ),
    { help: '' },
  ),
  mode: optional(
    titled(
      'Open answers',
      choice(['single', 'multiple'], 'Whether one answer on the page is open at a time (the default), or many.'),
      { help: '', advanced: true, choiceTitles: { single: 'One at a time', multiple: 'Many at once' } },
    ),
  ),
  share: optional(
    titled(
      'Share buttons',
      choice(['tab', 'popup'], 'Adds copy-link and share buttons, which open a new tab or a small window.'),
      {
        help: 'Lets a visitor pass an answer on.',
        advanced: true,
        choiceTitles: { tab: 'Open in a new tab', popup: 'Open in a small window' },
      },
    ),
  ),
  actions: optional(actions),
});

export interface FaqExtras {
  /** The anchor of each question, in order. */
  ids: readonly string[];
  pageUrl: string;
}
