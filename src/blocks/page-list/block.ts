import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { pageList } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({
  schema: pageList,
  examples,
  title: 'List of pages',
  words: ownWords,
  translations,
  resolve: (_, { position }) => ({ position }),
  structuredData(blocks, { isHome, url, keys }) {
    const cards = blocks.flatMap(({ pages }) => pages.groups.flatMap((group) => group.cards));
    // On these pages a list is "see also", not the subject.
    if (isHome || keys.article || keys.place || keys.service || cards.length === 0) return [];
    const itemListElement = cards.map((card, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: card.title,
      url: new URL(card.href, url).href,
    }));
    const mainEntity = { '@type': 'ItemList', itemListElement };
    return [{ '@type': 'CollectionPage', name: keys.title, description: keys.description, url, mainEntity }];
  },
});
