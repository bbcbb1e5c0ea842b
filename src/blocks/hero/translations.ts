import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    breadcrumbs: 'Ruta de navegación',
    updated: 'Actualizado el {date}',
  },
  fr: {
    breadcrumbs: 'Fil d’Ariane',
    updated: 'Mis à jour le {date}',
  },
  de: {
    breadcrumbs: 'Navigationspfad',
    updated: 'Aktualisiert am {date}',
  },
  pt: {
    breadcrumbs: 'Caminho de navegação',
    updated: 'Atualizado em {date}',
  },
};
