import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    beforeLabel: 'Antes',
    afterLabel: 'Después',
    largePictures: 'Imágenes',
  },
  fr: {
    beforeLabel: 'Avant',
    afterLabel: 'Après',
    largePictures: 'Images',
  },
  de: {
    beforeLabel: 'Vorher',
    afterLabel: 'Nachher',
    largePictures: 'Bilder',
  },
  pt: {
    beforeLabel: 'Antes',
    afterLabel: 'Depois',
    largePictures: 'Imagens',
  },
};
