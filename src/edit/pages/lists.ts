import type { PageSummary } from '../../compiler/page/summary.ts';
import { cardTitle } from '../../compiler/site/page-index.ts';
import { queryUnder } from '../../compiler/site/paging.ts';
import { selectPages } from '../../compiler/site/select.ts';
import type { Site } from '../../compiler/site/site.ts';
import { listOf } from '../../fields/query.ts';
import { schemaOfKey } from '../../fields/walk.ts';
import type { Schema } from '../../format/schema.ts';
import type { PageQuery } from '../../format/page-query.ts';
import { child, entriesOf, itemsOf, type Traced } from '../../source/traced.ts';

/** A list of pages, or one of its groups or chips. */
export interface Listing {
  id: string;
  /** The pages that show it: several, if it is in a template or a shared part. */
  hosts: PageSummary[];
  /** The headings that lead to it on its page. */
  headings: string[];
  query: Traced;
  /** The query or its group: where pins and exclusions are typed. */
  selection: Traced;
  group: number;
  chip?: string;
}

function queriesIn(schema: Schema | undefined, traced: Traced): Traced[] {
  if (!schema) return [];
  if (schema.field === 'pages') return [traced];
  if (schema.items) return itemsOf(traced).flatMap((item) => queriesIn(schema.items, item));
  return entriesOf(traced).flatMap(([key, part]) => queriesIn(schemaOfKey(schema, key), part));
}

export function stringsAt(parent: Traced, key: string): string[] {
  const value = child(parent, key)?.value;
  return [value].flat().filter((item) => typeof item === 'string');
}

export function listingsOf(site: Site): Listing[] {
  const found = new Map<string, Listing[]>();
  for (const host of site.index.all.filter(({ queries }) => queries.length > 0)) {
    for (const block of site.open(host).blocks.filter(({ queries }) => queries.length > 0)) {
      for (const query of queriesIn(block.definition.schema, block.traced)) {
        const key = JSON.stringify([query.origin.file, query.origin.path, query.varies ? query.value : 0]);
        const known = found.get(key);
        known?.[0]?.hosts.push(host);
        if (known) continue;
        const [hosts, heading] = [[host], stringsAt(block.traced, 'heading')];
        const groups = itemsOf(child(query, 'groups'));
        const parts = (groups.length > 0 ? groups : [query]).map((selection, group) => {
          const headings = [...heading, ...stringsAt(selection, 'title')];
          return { id: `${key}${group}`, hosts, headings, query, selection, group };
        });
        const chips = ((query.value as PageQuery).filters ?? []).flatMap(({ label, tag: chip }) =>
          chip
            ? { id: `${key}#${chip}`, hosts, headings: [...heading, label], query, selection: query, group: 0, chip }
            : [],
        );
        found.set(key, [...parts, ...chips]);
      }
    }
  }
  return [...found.values()].flat();
}

export function nameOfPage(page: PageSummary): string {
  return page.route === '/' ? 'Home' : cardTitle(page);
}

export function nameOfHosts({ hosts }: Listing): string {
  const names = hosts.slice(0, 1).map(nameOfPage);
  return [...names, ...(hosts.length > 1 ? [`and ${hosts.length - 1} more like it`] : [])].join(' ');
}

export function nameOfListing(listing: Listing): string {
  return [nameOfHosts(listing), ...listing.headings].join(' › ');
}

export function isPinnedOnly({ selection }: Listing): boolean {
  return child(selection, 'pin') !== undefined && child(selection, 'tags') === undefined;
}

export function tagsFor(listing: Listing): string[] {
  const { query, selection, chip } = listing;
  const asked = isPinnedOnly(listing) ? [] : [...stringsAt(query, 'tags'), ...stringsAt(selection, 'tags')];
  return [...new Set([...asked, ...(chip === undefined ? [] : [chip])])];
}

/** Whether a list selects a page, be it a draft or beyond the list's limit. */
export function selects(listing: Listing, route: string, tags: readonly string[]): boolean {
  const { query, selection, chip } = listing;
  if ([query, selection].some((part) => stringsAt(part, 'exclude').includes(route))) return false;
  if (stringsAt(selection, 'pin').includes(route)) return chip === undefined || tags.includes(chip);
  return !isPinnedOnly(listing) && tagsFor(listing).every((tag) => tags.includes(tag));
}

/** The list's limit, if it has reached it without this page. */
export function limitReached(site: Site, listing: Listing, route: string): number | undefined {
  const query = queryUnder(listOf(listing.query, {}), listing.chip);
  const limit = query.groups?.[listing.group]?.limit ?? query.limit;
  if (limit === undefined) return undefined;
  const isFull = listing.hosts.slice(0, 50).every((host) => {
    const shown = selectPages(query, host, site.index, listing.chip).filter(
      ({ group }) => listing.chip !== undefined || group === listing.group,
    );
    return shown.length >= limit && !shown.some(({ page }) => page.route === route);
  });
  return isFull ? limit : undefined;
}
