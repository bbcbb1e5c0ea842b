import { expect, test } from 'vitest';
import { mainstreet } from '../../tests/support/command-line.ts';
import { makeSite, readFiles, writeFiles } from '../../tests/support/folders.ts';
import { untranslatedSite } from '../../tests/support/translating.ts';

test('a page is translated, falls behind its original, and is marked as up to date', () => {
  const site = makeSite(untranslatedSite);
  const run = (...args: string[]) => mainstreet([...args, '--site', site]);
  const made = run('translate', 'about', '--to', 'pt-BR', '--route', '/pt-br/sobre');
  expect([made.status, made.stdout]).toEqual([0, expect.stringContaining('Made pt-br/sobre.json.')]);
  expect(readFiles(site)['_languages/pt-br.json']).toContain('"language": "pt-BR"');
  expect(run('translate', '--template', 'town', '--to', 'pt').stdout).toContain('Made _templates/pt-br/town.json.');

  writeFiles(site, { 'about.json': untranslatedSite['about.json'].replace('Who we', 'What we') });
  expect(run('check').stdout).toContain('stale-translation');
  expect(run('translate', '/about', '--to', 'pt-br', '--up-to-date').status).toBe(0);
  expect(run('check').stdout).not.toContain('stale-translation');
});

test.each([
  ['/about --to Spanish', '"Spanish" is not the code of a language'],
  ['/about --to en', '/about is in English already'],
  ['/abot --to es', 'Did you mean /about?'],
  ['/about --to es --route /nosotros', 'as /es/about would be'],
  ['/ --to es --route /es/inicio', 'has to be at /es'],
  ['/about --to es --template town', 'Name one thing'],
  ['--template twon --to es', 'Did you mean'],
  ['/about --to es --up-to-date', 'has no translation into Spanish'],
])('translate %s is refused', (args, message) => {
  const site = makeSite(untranslatedSite);
  const before = readFiles(site);
  const { status, stderr } = mainstreet(['translate', ...args.split(' '), '--site', site]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readFiles(site)).toEqual(before);
});
