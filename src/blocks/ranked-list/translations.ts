import type { Translations } from 'mainstreet/block';

export const translations: Translations = {
  es: {
    features: 'Características',
    pros: 'Ventajas',
    cons: 'Desventajas',
  },
  fr: {
    features: 'Caractéristiques',
    pros: 'Avantages',
    cons: 'Inconvénients',
  },
  de: {
    features: 'Merkmale',
    pros: 'Vorteile',
    cons: 'Nachteile',
  },
  pt: {
    features: 'Características',
    pros: 'Vantagens',
    cons: 'Desvantagens',
  },
};
