import type { PageQuery } from '../../format/page-query.ts';
import type { PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Listed, PageIndex } from './page-index.ts';

type Group = NonNullable<PageQuery['groups']>[number];

function selectGroup(
  query: PageQuery,
  group: Group | undefined,
  chipTag: string | undefined,
  from: PageHeader,
  index: PageIndex,
): PageSummary[] {
  const find = (routes: readonly string[] = []): PageSummary[] => routes.flatMap((route) => index.find(route) ?? []);
  const { pin, tags: ownTags } = group ?? query;
  const limit = group?.limit ?? query.limit ?? Infinity;
  const excluded = new Set([...find(query.exclude), ...find(group?.exclude)]);
  const pinned = find(pin).filter(
    (page) => !excluded.has(page) && (chipTag === undefined || page.content.tags?.includes(chipTag)),
  );
  if (pin && !ownTags) return [...new Set(pinned)].slice(0, limit);

  const tags = [...(query.tags ?? []), ...(group?.tags ?? []), ...(chipTag === undefined ? [] : [chipTag])];
  const candidates = index.first(tags, query.order ?? 'order', limit + excluded.size + pinned.length + 1, from);
  return [
    ...new Set([...pinned, ...candidates.filter((page) => page.route !== from.route && !excluded.has(page))]),
  ].slice(0, limit);
}

/** The pages that a query lists, before paging. A page does not list itself unless it is pinned. */
export function selectPages(query: PageQuery, from: PageHeader, index: PageIndex, chipTag?: string): readonly Listed[] {
  if (index.latest.from !== from) index.latest = { from, lists: new Map() };
  const kept = index.latest;
  const key = JSON.stringify([query, chipTag]);
  const listed =
    kept.lists.get(key) ??
    (query.groups ?? [undefined]).flatMap((group, position) =>
      selectGroup(query, group, chipTag, from, index).map((page) => ({ page, group: position })),
    );
  kept.lists.set(key, listed);
  return listed;
}
