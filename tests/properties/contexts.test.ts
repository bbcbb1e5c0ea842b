import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInCatalog } from '../../src/blocks/catalog.ts';
import { anyGroup, doorsOf, filesOf, ownersIn, rightOwners, strayWords } from '../support/branches.ts';
import { publishFiles } from '../support/compile.ts';
import { parse, textOf } from '../support/html.ts';
import { runs } from './runs.ts';

const words = {
  en: builtInCatalog.words,
  ...Object.fromEntries(['es', 'fr', 'de', 'pt'].map((code) => [code, builtInCatalog.translatedInto(code)])),
};

test('a page holds no phone, address, hour, mail key or word of another branch or language', async () => {
  await fc.assert(
    fc.asyncProperty(anyGroup, fc.boolean(), async (group, backwards) => {
      const { read } = await publishFiles(filesOf(group));
      // What one page leaves in a cache must not show on the next, whichever comes first.
      for (const door of backwards ? doorsOf(group).toReversed() : doorsOf(group)) {
        const html = (await read(`${door.route.slice(1)}.html`)).replace(/<(style|svg)\b.*?<\/\1>/gs, '');
        expect(ownersIn(html), door.route).toEqual(rightOwners(group, door));

        const record = /ld\+json">(.*?)<\/script>/.exec(html)?.[1] ?? '';
        expect(ownersIn(record), door.route).toEqual(rightOwners(group, door, ['phone', 'email', 'address', 'hours']));
        expect(JSON.parse(record)['@id']).toBe(
          `https://corner.test/#${door.branch ? `branch-b${door.branch}` : 'business'}`,
        );

        const labels = [...html.matchAll(/ (?:aria-label|placeholder|title)="(.*?)"/g)].map(([, label]) => label);
        const text = [textOf(parse(html).querySelector('body')), ...labels].join(' ');
        expect(strayWords(text, door.language, words), door.route).toEqual([]);
        expect(html).toContain(`<html lang="${door.language}`);
      }
    }),
    runs(12),
  );
}, 120_000);

test('the search for stray words finds one', () => {
  expect(strayWords('Enviar mensaje · Skip to content', 'es', words)).toContain('Skip to content');
});
