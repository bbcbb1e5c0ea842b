import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { hero, type HeroExtras } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({
  schema: hero,
  examples,
  title: 'Opening',
  words: ownWords,
  translations,
  tone: ({ layout }) => (layout === 'light' ? 'paper' : 'ink'),
  showsBreadcrumbs: true,
  sharePicture: ({ image }) => image,
  resolve(_, { page, position, ancestors, byline }): HeroExtras {
    if (position > 0 || page.route === '/404') return {};
    const trail = ancestors();
    return { breadcrumbs: trail.length > 1 ? { ancestors: trail, current: page.name } : undefined, byline: byline() };
  },
});
