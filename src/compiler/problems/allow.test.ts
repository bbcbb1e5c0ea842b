import { expect, test } from 'vitest';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { problemsIn } from '../../../tests/support/problems.ts';

const codesWith = async (allow: object) => {
  const hero = { type: 'hero', heading: 'Hello', actions: [{ label: 'Go', href: '/gone' }] };
  const settings = { ...minimalSettings, theme: { brand: '#ffd400' }, allow };
  const problems = await problemsIn({ '_site.json': settings, 'index.json': page([hero]) });
  return problems.map(({ code }) => code).toSorted();
};

test('the settings accept a warning for the whole site, and never an error', async () => {
  expect(await codesWith({})).toEqual(['broken-link', 'unreadable-colour']);
  expect(await codesWith({ 'unreadable-colour': 'Our sign is yellow.' })).toEqual(['broken-link']);
  expect(await codesWith({ 'broken-link': 'Soon.' })).toEqual(['broken-link', 'unknown-warning', 'unreadable-colour']);
});
