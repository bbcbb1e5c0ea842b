import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    featured: 'Destacado',
    filters: 'Filtrar por categoría',
    emptyList: 'Aún no hay nada aquí.',
    showing: '{count, plural, one {Se muestra #} other {Se muestran #}}',
  },
  fr: {
    featured: 'À la une',
    filters: 'Filtrer par catégorie',
    emptyList: 'Rien pour le moment.',
    showing: '{count, plural, one {# élément affiché} other {# éléments affichés}}',
  },
  de: {
    featured: 'Empfohlen',
    filters: 'Nach Kategorie filtern',
    emptyList: 'Hier gibt es noch nichts.',
    showing: '{count, plural, one {# Eintrag} other {# Einträge}}',
  },
  pt: {
    featured: 'Em destaque',
    filters: 'Filtrar por categoria',
    emptyList: 'Ainda não há nada aqui.',
    showing: '{count, plural, one {# item} other {# itens}}',
  },
};
