import type { PageQuery } from '../../format/page-query.ts';
import type { Page } from '../page/page.ts';
import type { PageIndex } from './page-index.ts';

type Group = NonNullable<PageQuery['groups']>[number];

export interface Listed {
  page: Page;
  /** Its place among the query's groups. */
  group: number;
}

function selectGroup(
  query: PageQuery,
  group: Group | undefined,
  chipTag: string | undefined,
  from: Page,
  index: PageIndex,
): Page[] {
  const find = (routes: readonly string[] = []): Page[] => routes.flatMap((route) => index.find(route) ?? []);
  const { pin, tags: ownTags } = group ?? query;
  const limit = group?.limit ?? query.limit ?? Infinity;
  const excluded = new Set([...find(query.exclude), ...find(group?.exclude)]);
  const pinned = find(pin).filter(
    (page) => !excluded.has(page) && (chipTag === undefined || page.content.tags?.includes(chipTag)),
  );
  if (pin && !ownTags) return [...new Set(pinned)].slice(0, limit);

  const tags = [...(query.tags ?? []), ...(group?.tags ?? []), ...(chipTag === undefined ? [] : [chipTag])];
  const candidates = index.first(tags, query.order ?? 'order', limit + excluded.size + pinned.length + 1, from);
  return [...new Set([...pinned, ...candidates.filter((page) => page !== from && !excluded.has(page))])].slice(
    0,
    limit,
  );
}

/** The lists of the page that asked last. Each part of a paged list asks for all of it, which would be quadratic. */
const latest = new WeakMap<PageIndex, { from: Page; lists: Map<string, readonly Listed[]> }>();

/** The pages that a query lists, before paging. A page does not list itself unless it is pinned. */
export function selectPages(query: PageQuery, from: Page, index: PageIndex, chipTag?: string): readonly Listed[] {
  let kept = latest.get(index);
  if (kept?.from !== from) latest.set(index, (kept = { from, lists: new Map() }));
  const key = JSON.stringify([query, chipTag]);
  const listed =
    kept.lists.get(key) ??
    (query.groups ?? [undefined]).flatMap((group, position) =>
      selectGroup(query, group, chipTag, from, index).map((page) => ({ page, group: position })),
    );
  kept.lists.set(key, listed);
  return listed;
}
