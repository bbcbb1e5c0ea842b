import { defineBlock } from 'mainstreet/block';
import { withFormTranslations } from '../../forms/translations.ts';
import { formWords, sharedWords } from '../../forms/words.ts';
import { examples } from './examples.ts';
import { contactForm, type ContactFormExtras } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({
  schema: contactForm,
  examples,
  title: 'Contact form',
  words: { ...ownWords, ...sharedWords },
  translations: withFormTranslations(translations),
  sendsMail: true,
  showsBusiness: ({ showDetails }) => showDetails === true,
  // Only forms are counted, so that a draft outlives a deploy that adds a block above it.
  resolve: (_, place): ContactFormExtras => ({
    draftKey: `${place.page.href}:${place.ordinal}`,
    words: formWords(ownWords, place),
  }),
});
