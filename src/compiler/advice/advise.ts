import { group } from 'd3-array';
import { pointOf } from '../../fields/geography.ts';
import type { SiteSettings } from '../../format/site.ts';
import { quote } from '../../messages/phrases.ts';
import type { Finding } from '../../source/finding.ts';
import type { PageSummary } from '../page/summary.ts';
import { pageOfBranch, type Site } from '../site/site.ts';
import { distantPlaces } from './distant-places.ts';
import { leftoverPlaces } from './leftover-places.ts';
import { nearDuplicates } from './near-duplicates.ts';
import { repeats } from './repeats.ts';
import { unlinkedPages } from './unlinked.ts';
import { untranslated } from './untranslated.ts';
import { grouped, type Warning } from './warning.ts';

function missingDetails(page: PageSummary): Warning[] {
  return page.omissions.map(({ key, advice, at }) => {
    return {
      page,
      code: 'missing-detail',
      at,
      subject: key,
      message: `This page gives no ${quote(key)}.`,
      hint: advice,
    };
  });
}

/**
 * What would work, but would serve visitors or search engines badly.
 * `isWhole` says that no page has errors; one that has may hold the only link to another.
 */
export async function advise(site: Site, isWhole: boolean, pause?: () => Promise<void>): Promise<Finding[]> {
  const addressFor = (page: PageSummary): SiteSettings['address'] => site.contextOf(page).settings.address;
  // A branch's own page is a real door, however much it reads like the next one's.
  const isDoor = (page: PageSummary): boolean => pageOfBranch(site, site.contextOf(page)) === page;
  const indexed = site.index.all.filter(({ content }) => !content.noindex);
  // A copied title is also a leftover name, and one value may make both title and description. One edit mends them all.
  const taken = new Set<string>();
  const isFirstAtItsPlace = ({ at }: Warning): boolean => {
    const key = JSON.stringify([at.file, at.path]);
    return !taken.has(key) && Boolean(taken.add(key));
  };
  // A page and its translation may well share a title, and before it is translated, everything.
  const inEachLanguage = (pages: readonly PageSummary[], check: (alike: PageSummary[]) => Warning[]): Warning[] =>
    [...group(pages, ({ route }) => site.index.languageOf(route)).values()].flatMap(check);
  const inTurn = async (checks: (() => Warning[])[]): Promise<Warning[][]> => {
    const found: Warning[][] = [];
    for (const check of checks) {
      await pause?.();
      found.push(check());
    }
    return found;
  };
  const repeated = await inTurn([
    () => inEachLanguage(indexed, (pages) => repeats(pages, 'title')),
    () => inEachLanguage(indexed, (pages) => repeats(pages, 'description')),
    () =>
      inEachLanguage(site.index.all, (pages) => leftoverPlaces(pages, site.source, (page) => addressFor(page)?.city)),
  ]);
  const copied = repeated.map((warnings) => warnings.filter(isFirstAtItsPlace));
  const copies = new Set(copied.flat().map(({ page }) => page));
  const details = group(indexed.flatMap(missingDetails), ({ page, subject }) => `${page.template} ${subject}`);
  const others = await inTurn([
    () => distantPlaces(site.index.all, (page) => pointOf(addressFor(page))),
    () =>
      inEachLanguage(indexed, (pages) =>
        nearDuplicates(
          pages.filter((page) => !isDoor(page)),
          copies,
        ),
      ),
    () => (isWhole ? unlinkedPages(site) : []),
  ]);
  return [...copied, ...details.values(), ...others].flatMap(grouped).concat(untranslated(site));
}
