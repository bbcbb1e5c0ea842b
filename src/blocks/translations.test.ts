import { expect, test } from 'vitest';
import { shown } from '../../tests/support/blocks.ts';
import { minimalSettings } from '../../tests/support/folders.ts';
import { sharedTranslations } from '../format/translations.ts';
import type { BlockDefinition } from '../kit/definition.ts';
import { builtInCatalog, createCatalog, type OwnBlock } from './catalog.ts';

const slotsOf = (words: Record<string, string>) =>
  Object.fromEntries(Object.entries(words).map(([key, word]) => [key, new Set(word.match(/\{[a-z]+(?=[,}])/g))]));

test.each(['es', 'fr', 'de', 'pt'])('%s has every word, with the same slots', (language) => {
  expect(slotsOf(builtInCatalog.translatedInto(language))).toEqual(slotsOf(builtInCatalog.words));
  expect(Object.keys(sharedTranslations)).toContain(language);
});

test("a page speaks its language, and the site's own words win", async () => {
  const settings = { ...minimalSettings, language: 'es-419', words: { send: 'Mandar', copyright: '{name}, {year}' } };
  const { root, texts } = await shown({ type: 'contact-form' }, { files: { '_site.json': settings } });
  expect(root.querySelector('html')?.getAttributeValue('lang')).toBe('es-419');
  expect(root.querySelector('header a')?.textContent).toBe('Saltar al contenido');
  expect(root.querySelector('footer')?.textContent).toMatch(/Corner Shop, \d{4}$/);
  expect([texts('label')[0], texts('button')]).toEqual(['Nombre', ['Mandar']]);
});

test("a site's own block keeps a word that has the name of a built-in one", () => {
  const definition: BlockDefinition = { type: 'own', schema: {}, examples: {}, words: { show: 'Vorstellung' } };
  const catalog = createCatalog(new Map([['own', { definition } as OwnBlock]]), new Map());
  expect([catalog.translatedInto('de')['show'], catalog.translatedInto('de')['send']]).toEqual([
    undefined,
    'Nachricht senden',
  ]);
});
