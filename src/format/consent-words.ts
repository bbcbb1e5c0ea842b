import type { Translations } from './words.ts';

/** Apart from the layout's words, which every visitor downloads. */
export const consentWords = {
  consentTitle: 'Privacy choices',
  consentText: 'May we use {services}? Other companies would then learn of your visit, and may set cookies.',
  consentYes: 'Allow',
  consentNo: 'Decline',
  consentGiven: 'You have allowed this.',
  consentRefused: 'You have declined.',
};

export const consentTranslations: Translations = {
  es: {
    consentTitle: 'Opciones de privacidad',
    consentText: '¿Nos permite usar {services}? Otras empresas sabrían de su visita y podrían guardar cookies.',
    consentYes: 'Permitir',
    consentNo: 'Rechazar',
    consentGiven: 'Lo ha permitido.',
    consentRefused: 'Lo ha rechazado.',
  },
  fr: {
    consentTitle: 'Choix de confidentialité',
    consentText:
      'Pouvons-nous utiliser {services}\u00a0? D’autres entreprises seraient informées de votre visite et pourraient déposer des cookies.',
    consentYes: 'Autoriser',
    consentNo: 'Refuser',
    consentGiven: 'Vous avez donné votre accord.',
    consentRefused: 'Vous avez refusé.',
  },
  de: {
    consentTitle: 'Datenschutz-Einstellungen',
    consentText:
      'Dürfen wir {services} verwenden? Andere Unternehmen erfahren dann von Ihrem Besuch und können Cookies setzen.',
    consentYes: 'Erlauben',
    consentNo: 'Ablehnen',
    consentGiven: 'Sie haben zugestimmt.',
    consentRefused: 'Sie haben abgelehnt.',
  },
  pt: {
    consentTitle: 'Opções de privacidade',
    consentText: 'Podemos usar {services}? Outras empresas saberiam da sua visita e poderiam guardar cookies.',
    consentYes: 'Permitir',
    consentNo: 'Recusar',
    consentGiven: 'A permissão foi dada.',
    consentRefused: 'A permissão foi recusada.',
  },
};
