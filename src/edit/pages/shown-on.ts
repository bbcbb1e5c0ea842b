import type { PageSummary } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import { valueAt, type Json } from '../../format/json.ts';
import { escapePlaceholders } from '../../format/placeholder-syntax.ts';
import { plural } from '../../messages/counts.ts';
import { someOf } from '../../messages/phrases.ts';
import { UsageError } from '../../messages/usage-error.ts';
import type { Origin } from '../../source/finding.ts';
import { child, itemsOf } from '../../source/traced.ts';
import { insertItem, setValue } from '../json-text.ts';
import { checkedPlan, Edits, type EditableSite, type Plan } from '../plan.ts';
import {
  isPinnedOnly,
  limitReached,
  listingsOf,
  nameOfListing,
  nameOfPage,
  selects,
  tagsFor,
  type Listing,
} from './lists.ts';
import { itemsLeadingTo, menusOf, removeAll, slotOf } from './menus.ts';

/** A list or menu that a page is in, or could be. */
export interface Showing {
  id: string;
  name: string;
  isIn: boolean;
  isMenu: boolean;
  /** What to know before ticking it. */
  notes: string[];
}

/** Gives a page these tags. Those that come from its template stay. */
export function retag(site: Site, edits: Edits, page: PageSummary, tags: readonly string[]): void {
  const written = valueAt(site.source.files.get(page.file)?.value, ['tags']) ?? [];
  const had = page.content.tags ?? [];
  const kept = [written].flat().filter((tag) => typeof tag !== 'string' || tags.includes(tag) || !had.includes(tag));
  const added = tags.filter((tag) => !had.includes(tag));
  if (added.length > 0 || tags.length < had.length)
    edits.update(page.file, (text) => setValue(text, ['tags'], [...kept, ...added]));
}

/** Leaving a list by an exclusion touches no other, but a chip has none of its own. */
function tagsAfter(listing: Listing, { content: { tags = [] } }: PageSummary, isIn: boolean): string[] {
  return isIn ? [...new Set([...tags, ...tagsFor(listing)])] : tags.filter((tag) => tag !== listing.chip);
}

export function showingsOf(site: Site, page: PageSummary): Showing[] {
  const { route, content } = page;
  const tags = content.tags ?? [];
  const { codeOf } = site.foundation.contexts.languages;
  const listings = listingsOf(site).filter(({ hosts }) =>
    hosts.some((host) => host !== page && codeOf(host.route) === codeOf(route)),
  );
  const byTags = listings.filter((listing) => !isPinnedOnly(listing)).slice(0, 200);
  const lists = listings.map((listing): Showing => {
    const isIn = selects(listing, route, tags);
    const after = tagsAfter(listing, page, !isIn);
    const others = byTags.filter(
      (other) => other !== listing && selects(other, route, tags) !== selects(other, route, after),
    );
    const limit = limitReached(site, listing, route);
    const notes = [
      ...(limit === undefined ? [] : [`This list is full: it shows only ${plural(limit, 'page')}.`]),
      ...(others.length > 0
        ? [`${isIn ? 'Also takes it off' : 'Also puts it on'} ${someOf(others.map(nameOfListing))}.`]
        : []),
    ];
    return { id: listing.id, name: nameOfListing(listing), isIn, isMenu: false, notes };
  });
  const menus = menusOf(site.contextOf(page));
  const inMenus = menus.map((menu, index): Showing => {
    const twins = menus.filter((other) => other !== menu && JSON.stringify(other.at) === JSON.stringify(menu.at));
    const notes = twins.map(({ name }) => `${name} has the same links.`);
    return {
      id: `menu ${index}`,
      name: menu.name,
      isIn: itemsLeadingTo(site, menu, [route]).length > 0,
      isMenu: true,
      notes,
    };
  });
  return [...inMenus, ...lists];
}

export function planShowing(editable: EditableSite, page: PageSummary, id: string, isIn: boolean): Promise<Plan> {
  const { site } = editable;
  const { route } = page;
  const edits = new Edits(site.source);
  const append = ({ file, path }: Origin, item: Json): void => {
    const list = valueAt(site.source.files.get(file)?.value, path);
    edits.update(file, (text) =>
      Array.isArray(list) ? insertItem(text, path, list.length, item) : setValue(text, path, [item]),
    );
  };
  const menu = menusOf(site.contextOf(page)).find((_, index) => id === `menu ${index}`);
  const listing = listingsOf(site).find((candidate) => candidate.id === id);
  if (menu && isIn) {
    if (page.content.draft) throw new UsageError('Put the page on the site before you add it to a menu.');
    append(menu.at, { label: escapePlaceholders(nameOfPage(page)), href: route });
  } else if (menu) removeAll(edits, itemsLeadingTo(site, menu, [route]));
  else if (listing) {
    const { query, selection, chip } = listing;
    const listAt = (key: string): Origin =>
      child(selection, key)?.origin ?? { ...selection.origin, path: [...selection.origin.path, key] };
    const mentions = (key: string, part = selection): Origin[] =>
      itemsOf(child(part, key))
        .filter(({ value }) => value === route)
        .map(slotOf);
    if (isIn) {
      removeAll(edits, [...mentions('exclude'), ...mentions('exclude', query)]);
      if (isPinnedOnly(listing) && mentions('pin').length === 0) append(listAt('pin'), route);
    } else if (chip === undefined) {
      removeAll(edits, [...mentions('pin'), ...(selection === query ? [] : mentions('pin', query))]);
      const stays = !isPinnedOnly(listing) && tagsFor(listing).every((tag) => page.content.tags?.includes(tag));
      if (stays) append(listAt('exclude'), route);
    }
    retag(site, edits, page, tagsAfter(listing, page, isIn));
  } else throw new UsageError('That list is no longer there.');
  return checkedPlan(editable, { edits, notes: [] });
}
