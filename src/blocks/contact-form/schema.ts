import { actions, blockSchema, choice, flag, list, object, optional, plain, unsearched } from 'mainstreet/block';

const choices = list(
  object({ value: plain('What is sent.'), label: plain('What the visitor sees.') }),
  'The choices.',
  1,
);

export const contactForm = blockSchema(
  'contact-form',
  'A form whose message reaches the business through the mail service.',
  {
    variant: optional(
      choice(
        ['full', 'quick', 'quote', 'newsletter'],
        'What is required: "full" (the default) name, email, subject and message; "quick" name, email, phone and message; "quote" name and email; "newsletter" email.',
      ),
    ),
    subject: optional(plain('The subject that is sent when the visitor is not asked for one.')),
    services: optional(unsearched({ ...choices, description: 'The choices of an optional Service menu.' })),
    menus: optional(
      unsearched(
        list(
          object({ label: plain('What is asked.'), choices }),
          'More optional menus. Their answers are added to the message.',
        ),
      ),
    ),
    messageLabel: optional(unsearched(plain('Replaces the label "Message".'))),
    submitLabel: optional(unsearched(plain('Replaces the words on the button.'))),
    showDetails: optional(flag('Shows the name, address, phone, email and hours of the business beside the form.')),
    actions: optional(actions),
  },
);

export interface ContactFormExtras {
  /** Names this form's unsent draft, and its send, within the tab. */
  draftKey: string;
}
