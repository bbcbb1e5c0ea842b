import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    mapRadius: 'En un radio de {miles, plural, one {# milla} other {# millas}}',
    mapRadiusKilometers: 'En un radio de {kilometers} km',
  },
  fr: {
    mapRadius: 'Dans un rayon de {miles, plural, one {# mile} other {# miles}}',
    mapRadiusKilometers: 'Dans un rayon de {kilometers} km',
  },
  de: {
    mapRadius: 'Im Umkreis von {miles, plural, one {# Meile} other {# Meilen}}',
    mapRadiusKilometers: 'Im Umkreis von {kilometers} km',
  },
  pt: {
    mapRadius: 'Num raio de {miles, plural, one {# milha} other {# milhas}}',
    mapRadiusKilometers: 'Num raio de {kilometers} km',
  },
};
