import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { problemsIn } from '../../../tests/support/problems.ts';
import { formWords, sharedWords } from '../../forms/words.ts';
import { ownWords } from './words.ts';

const form = { type: 'contact-form' };

test.each([
  ['full', ['name', 'email', 'subject', 'message']],
  ['quick', ['name', 'email', 'phone', 'message']],
  ['quote', ['name', 'email']],
  ['newsletter', ['email']],
])('the %s form requires %j', async (variant, names) => {
  expect((await shown({ ...form, variant })).values('[required]', 'name')).toEqual(names);
});

test('each form keeps its own draft, whatever stands above it', async () => {
  const { html } = await shown([{ type: 'hero', heading: 'Write' }, form, form], { route: '/contact' });
  expect(html.match(/(?<=data-draft=")[^"]+/g)).toEqual(['/contact:0', '/contact:1']);
});

test("it takes the site's words, and with the details it describes the business", async () => {
  const address = { street: '1 Oak Street', city: 'Milton' };
  const around = {
    route: '/contact',
    files: { '_site.json': { ...minimalSettings, address, words: { send: 'Enviar' } } },
  };
  const detailed = await shown({ ...form, showDetails: true }, around);
  expect(detailed.texts('button')).toEqual(['Enviar']);
  expect(detailed.records).toMatchObject([{ '@type': 'LocalBusiness' }]);
  expect((await shown(form, around)).records).toEqual([]);
});

test('a site with one cannot launch without mail keys', async () => {
  expect(await problemsIn({ 'index.json': page([form]) }, { launch: {} })).toMatchObject([
    { code: 'missing-mail-keys' },
  ]);
});

test('a translated site keeps its own notice for a sign-up, where an English one gets the newer words', () => {
  const noticeIn = (language: string, words: object) =>
    formWords(ownWords, { settings: { ...minimalSettings, format: 1, language }, replacedWords: () => ({ ...words }) })
      .subscribedText;
  expect(noticeIn('de-DE', { sentText: 'Danke!' })).toBe('Danke!');
  expect(noticeIn('de-DE', { sentText: 'Danke!', subscribedText: 'Angemeldet.' })).toBe('Angemeldet.');
  expect(noticeIn('en-GB', { sentText: 'We will ring you.' })).toBe(sharedWords.subscribedText);
});
