import { pointOf } from '../../fields/geography.ts';
import type { Reference } from '../../fields/references.ts';
import { groupBy } from '../group-by.ts';
import type { Finding } from '../problems/problem.ts';
import type { Site } from '../site/site.ts';
import { distantPlaces } from './distant-places.ts';
import { leftoverPlaces } from './leftover-places.ts';
import { missingDetail } from './missing-detail.ts';
import { nearDuplicates } from './near-duplicates.ts';
import { repeats } from './repeats.ts';
import { unlinkedPages } from './unlinked.ts';
import { grouped, type Warning } from './warning.ts';

/**
 * What would work, but would serve visitors or search engines badly. `siteLinks` are those of _site.json.
 * `isWhole` says that no page has errors; one that has may hold the only link to another.
 */
export function advise(site: Site, siteLinks: readonly Reference[], isWhole: boolean): Finding[] {
  const indexed = site.index.all.filter(({ content }) => !content.noindex);
  // A copied title is also a leftover name, and one value may make both title and description. One edit mends them all.
  const taken = new Set<string>();
  const isFirstAtItsPlace = ({ at }: Warning): boolean => {
    const key = JSON.stringify([at.file.path, at.path]);
    return !taken.has(key) && Boolean(taken.add(key));
  };
  const copied = [
    repeats(indexed, 'title'),
    repeats(indexed, 'description'),
    leftoverPlaces(site.index.all, site.settings.address?.city),
  ].map((warnings) => warnings.filter(isFirstAtItsPlace));
  const copies = new Set(copied.flat().map(({ page }) => page));
  const details = groupBy(indexed.flatMap(missingDetail), ({ page, subject }) => `${page.template?.name} ${subject}`);
  return [
    ...copied,
    ...details.values(),
    distantPlaces(site.index.all, pointOf(site.settings.address)),
    nearDuplicates(indexed, copies),
    isWhole ? unlinkedPages(site, siteLinks) : [],
  ].flatMap(grouped);
}
