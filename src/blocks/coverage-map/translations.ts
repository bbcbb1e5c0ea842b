import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    mapRadius: 'En un radio de {miles, plural, one {# milla} other {# millas}}',
  },
  fr: {
    mapRadius: 'Dans un rayon de {miles, plural, one {# mile} other {# miles}}',
  },
  de: {
    mapRadius: 'Im Umkreis von {miles, plural, one {# Meile} other {# Meilen}}',
  },
  pt: {
    mapRadius: 'Num raio de {miles, plural, one {# milha} other {# milhas}}',
  },
};
