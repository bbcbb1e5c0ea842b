import { defineBlock, htmlToText } from 'mainstreet/block';
import { examples } from './examples.ts';
import { faq, type FaqExtras } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({
  schema: faq,
  examples,
  words: ownWords,
  translations,
  title: 'Questions and answers',
  anchors: ({ items }) => items.map(({ id }) => id ?? { numbered: 'faq' }),
  resolve: (_, { anchors, page }): FaqExtras => ({ ids: anchors, pageUrl: page.url }),
  search: ({ items }, anchors) =>
    items.map((_, index) => ({
      anchor: anchors[index],
      title: ['items', index, 'question'],
      text: ['items', index, 'answer'],
    })),
  structuredData(blocks) {
    const mainEntity = blocks
      .flatMap(({ items }) => items)
      .map(({ question, answer }) => ({
        '@type': 'Question',
        name: question,
        acceptedAnswer: { '@type': 'Answer', text: htmlToText(answer) },
      }));
    return [{ '@type': 'FAQPage', mainEntity }];
  },
});
