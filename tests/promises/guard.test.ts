import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { buildSite } from '../support/command-line.ts';
import { makeSite, readFiles } from '../support/folders.ts';
import { intendedDifferences, without, type Difference } from './differences.ts';
import { fixtureOf, guardedSites, publishedIn, recordOf, unpacked, type Published } from './published.ts';

const released = (site: string) => unpacked(JSON.parse(readFileSync(recordOf(site), 'utf8')));

function changedKeys(before: Published, after: Published, listed: Difference[]) {
  const [was, is] = [without(before, listed, 'removed'), without(after, listed, 'added')];
  return Object.keys({ ...was, ...is }).filter((key) => !isDeepStrictEqual(was[key], is[key]));
}

test.each(guardedSites)('%s publishes what it did at the release, but for listed differences', (site) => {
  const [before, after] = [released(site), publishedIn(buildSite(fixtureOf(site)))];
  const listed = intendedDifferences.filter((difference) => difference.site === site);
  expect(without(after, listed, 'added')).toEqual(without(before, listed, 'removed'));
  const needless = listed.filter(
    (difference) => changedKeys(before, after, listed.toSpliced(listed.indexOf(difference), 1)).length === 0,
  );
  expect(needless).toEqual([]);
});

test('the guard notices a changed word, link, anchor, record or redirect, unless it is listed', () => {
  const files = readFiles(fixtureOf('baeckerei'));
  const changed = (path: string, from: string, to: string) => ({ [path]: files[path]?.replace(from, to) });
  const site = makeSite({
    ...files,
    ...changed('_site.json', '"/laden"', '"/geschaeft"'),
    ...changed('ueber-uns.json', '"question": "Gibt es Dinkel?"', '"id": "dinkel", "question": "Dinkel?"'),
    ...changed('index.json', 'tel:{{site.phone}}', '/kontakt'),
  });
  const [before, after] = [publishedIn(buildSite(fixtureOf('baeckerei'))), publishedIn(buildSite(site))];
  const aboutUs = ['/ueber-uns.html', '/wir.html'].flatMap((page) =>
    ['text', 'anchors', 'data'].map((aspect) => `${page} ${aspect}`),
  );
  expect(changedKeys(before, after, [])).toEqual(['* redirects', '/index.html links', ...aboutUs]);
  const listed = { reason: 'Renamed.', site: 'baeckerei', where: /redirects/, removed: /laden/, added: /geschaeft/ };
  expect(changedKeys(before, after, [listed])).toEqual(['/index.html links', ...aboutUs]);
});
