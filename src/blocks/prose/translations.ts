import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    contents: 'En esta página',
  },
  fr: {
    contents: 'Sur cette page',
  },
  de: {
    contents: 'Auf dieser Seite',
  },
  pt: {
    contents: 'Nesta página',
  },
};
