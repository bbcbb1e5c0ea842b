import type { PageQuery } from '../../format/page-query.ts';
import type { PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Listed, PageIndex } from './page-index.ts';

type Group = NonNullable<PageQuery['groups']>[number];

/** The `group` of the pinned pages that fit under no heading. They stand above the first. */
export const ungrouped = -1;

function hasTags({ content }: PageSummary, tags: readonly string[] = []): boolean {
  return tags.every((tag) => content.tags?.includes(tag));
}

/** The published pages at these routes, each in the language of the page that lists it if it has been translated. */
export function namedPages(routes: readonly string[] | undefined, from: PageHeader, index: PageIndex): PageSummary[] {
  const pages = (routes ?? []).flatMap((route) => index.find(route) ?? []);
  return pages.map((page) => index.versionOf(page, index.languageOf(from.route)) ?? page);
}

function select(query: PageQuery, chipTags: readonly string[], from: PageHeader, index: PageIndex): Listed[] {
  const find = (routes?: readonly string[]): PageSummary[] => namedPages(routes, from, index);
  const pinsOf = (routes: readonly string[] | undefined, excluded: readonly PageSummary[]): PageSummary[] =>
    find(routes).filter((page) => !excluded.includes(page) && hasTags(page, chipTags));

  const selectGroup = (group: Group | undefined): PageSummary[] => {
    const { pin, tags: ownTags } = group ?? query;
    const isPinnedOnly = pin !== undefined && ownTags === undefined && (group !== undefined || !query.branch);
    const limit = group?.limit ?? query.limit ?? Infinity;
    const excluded = [...find(query.exclude), ...find(group?.exclude)];
    const ownPins = pinsOf(pin, excluded);
    const fits = (page: PageSummary): boolean =>
      ownPins.includes(page) || (!isPinnedOnly && hasTags(page, group?.tags));
    const pinned = [...pinsOf(query.pin, excluded).filter(fits), ...ownPins];
    if (isPinnedOnly) return [...new Set(pinned)].slice(0, limit);

    const tags = [...(query.tags ?? []), ...(group?.tags ?? []), ...chipTags];
    const candidates = index.first(
      { tags, order: query.order ?? 'order', branch: query.branch },
      limit + excluded.length + pinned.length + 1,
      from,
    );
    const others = candidates.filter((page) => page.route !== from.route && !excluded.includes(page));
    return [...new Set([...pinned, ...others])].slice(0, limit);
  };

  const listed = (query.groups ?? [undefined]).flatMap((group, position) =>
    selectGroup(group).map((page) => ({ page, group: position })),
  );
  if (!query.groups) return listed;
  const strays = new Set(pinsOf(query.pin, find(query.exclude)));
  for (const { page } of listed) strays.delete(page);
  const all = [...[...strays].slice(0, query.limit).map((page) => ({ page, group: ungrouped })), ...listed];
  if (chipTags.length === 0) return all;
  // Under a chip there are no headings, so a page that two groups hold is listed once.
  return [...new Set(all.map(({ page }) => page))].map((page) => ({ page, group: ungrouped }));
}

/** The pages that a query lists, before paging. A page does not list itself unless it is pinned. */
export function selectPages(query: PageQuery, from: PageHeader, index: PageIndex, chipTag?: string): readonly Listed[] {
  if (index.latest.from !== from) index.latest = { from, lists: new Map() };
  const kept = index.latest;
  const key = JSON.stringify([query, chipTag]);
  const listed = kept.lists.get(key) ?? select(query, chipTag === undefined ? [] : [chipTag], from, index);
  kept.lists.set(key, listed);
  return listed;
}
