import { blockSchema, choice, list, object, optional, plain, titled, unsearched } from 'mainstreet/block';
import { formKeys } from '../../forms/schema.ts';
import type { sharedWords } from '../../forms/words.ts';
import type { ownWords } from './words.ts';

const choices = list(
  object({
    value: titled('Short name', { ...plain('A short name, which is what is sent for a service.'), wording: false }),
    label: titled('What the visitor sees', plain('What the visitor sees.'), { help: '' }),
  }),
  'The choices.',
  1,
);

export const contactForm = blockSchema(
  'contact-form',
  'A form whose message reaches the business through the mail service.',
  {
    variant: optional(
      titled(
        'Kind of form',
        choice(
          ['full', 'quick', 'quote', 'newsletter'],
          'What is required: "full" (the default) name, email, subject and message; "quick" name, email, phone and message; "quote" name and email; "newsletter" email.',
        ),
        {
          help: 'Decides what a visitor must fill in.',
          choiceTitles: {
            full: 'Full: name, e-mail, subject and message',
            quick: 'Call back: name, e-mail, phone and message',
            quote: 'Quote: name and e-mail',
            newsletter: 'Newsletter: e-mail only',
          },
        },
      ),
    ),
    subject: optional(plain('The subject that is sent when the visitor is not asked for one.')),
    services: optional(
      titled(
        'Services to choose from',
        unsearched({ ...choices, description: 'The choices of an optional Service menu.' }),
        { help: '' },
      ),
    ),
    menus: optional(
      titled(
        'More questions',
        unsearched(
          list(
            object({ label: titled('Question', plain('What is asked.'), { help: '' }), choices }),
            'More optional menus. The labels that are chosen are added to the message.',
          ),
        ),
        { help: 'Each has answers to choose from, and may be skipped.', advanced: true },
      ),
    ),
    messageLabel: optional(
      titled('Label of the message box', unsearched(plain('Replaces the label "Message".')), {
        help: '',
        advanced: true,
      }),
    ),
    ...formKeys,
  },
);

export interface ContactFormExtras {
  /** Names this form's unsent draft, and its send, within the tab. */
  draftKey: string;
  words: typeof sharedWords & typeof ownWords;
}
