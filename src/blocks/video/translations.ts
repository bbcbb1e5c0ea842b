import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    playVideo: 'Reproducir: {title}',
    playsFrom: 'Se reproduce desde {host}',
    captionsName: 'Subtítulos',
  },
  fr: {
    playVideo: 'Lire : {title}',
    playsFrom: 'Lecture depuis {host}',
    captionsName: 'Sous-titres',
  },
  de: {
    playVideo: 'Abspielen: {title}',
    playsFrom: 'Wird von {host} geladen',
    captionsName: 'Untertitel',
  },
  pt: {
    playVideo: 'Reproduzir: {title}',
    playsFrom: 'Reproduzido a partir do {host}',
    captionsName: 'Legendas',
  },
};
