import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    show: 'Mostrar {title}',
  },
  fr: {
    show: 'Afficher {title}',
  },
  de: {
    show: '{title} anzeigen',
  },
  pt: {
    show: 'Mostrar {title}',
  },
};
