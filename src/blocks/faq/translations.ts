import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    copyLink: 'Copiar enlace',
    shareOn: 'Compartir en {network}',
    copiedTitle: 'Enlace copiado',
    copiedText: 'El enlace se copió al portapapeles.',
    copyFailedTitle: 'No se pudo copiar',
    copyFailedText: 'Copie el enlace a mano.',
  },
  fr: {
    copyLink: 'Copier le lien',
    shareOn: 'Partager sur {network}',
    copiedTitle: 'Lien copié',
    copiedText: 'Le lien a été copié dans le presse-papiers.',
    copyFailedTitle: 'Copie impossible',
    copyFailedText: 'Veuillez copier le lien à la main.',
  },
  de: {
    copyLink: 'Link kopieren',
    shareOn: 'Auf {network} teilen',
    copiedTitle: 'Link kopiert',
    copiedText: 'Der Link wurde in die Zwischenablage kopiert.',
    copyFailedTitle: 'Kopieren fehlgeschlagen',
    copyFailedText: 'Bitte kopieren Sie den Link von Hand.',
  },
  pt: {
    copyLink: 'Copiar link',
    shareOn: 'Compartilhar no {network}',
    copiedTitle: 'Link copiado',
    copiedText: 'O link foi copiado para a área de transferência.',
    copyFailedTitle: 'Não foi possível copiar',
    copyFailedText: 'Copie o link manualmente.',
  },
};
