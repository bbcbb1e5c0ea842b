import { greatest, group, rollup } from 'd3-array';
import { openingBlock } from '../../blocks/built-in-pages.ts';
import type { PageSummary } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import { isObject, valueAt, type JsonObject } from '../../format/json.ts';
import { latinSlug } from '../../format/latin.ts';
import { escapePlaceholders } from '../../format/placeholder-syntax.ts';
import { setValue } from '../json-text.ts';
import { checkedPlan, Edits, type EditableSite, type Plan } from '../plan.ts';
import { listingsOf, nameOfHosts, selects, tagsFor, type Listing } from './lists.ts';
import { retag } from './shown-on.ts';

type Kind = 'article' | 'service';

function folderOf({ route }: PageSummary): string {
  return route.slice(0, route.lastIndexOf('/'));
}

/** The pages of a kind in the folder where most of them live, and the tags that nearly all of those have. */
export function siblingsOf(site: Site, kind: Kind): { folder: string; tags: string[] } | undefined {
  const ofKind = site.index.all.filter(({ content, template }) => content[kind] && !template);
  const [folder, pages] = greatest(group(ofKind, folderOf), ([, { length }]) => length) ?? [];
  if (folder === undefined || !pages) return undefined;
  const categories = categoriesOf(site).map(latinSlug);
  const uses = group(
    pages.flatMap(({ content }) => content.tags ?? []),
    (tag) => tag,
  );
  const tags = [...uses].filter(([tag, { length }]) => length > pages.length * 0.75 && !categories.includes(tag));
  return { folder, tags: tags.map(([tag]) => tag) };
}

export function categoriesOf(site: Site): string[] {
  return [...new Set(site.pages.flatMap(({ content }) => content.article?.category ?? []))].toSorted();
}

/** The chips of a category's name, and the lists on a page of its name. */
function listingsNamed(listings: readonly Listing[], category: string): Listing[] {
  const slug = latinSlug(category);
  return listings.filter(({ chip, headings, hosts }) =>
    chip === undefined ? hosts[0]?.route.endsWith(`/${slug}`) : latinSlug(headings.at(-1) ?? '') === slug,
  );
}

/** What lists an article under a category. Where the category's page has groups, it joins the first. */
function categoryTags(site: Site, category: string): string[] {
  const slug = latinSlug(category);
  if (slug === '') return [];
  const named = listingsNamed(listingsOf(site), category);
  const isArticle = (page: PageSummary): boolean => page.content.article?.category === category;
  const homes = named.filter(
    (listing) =>
      listing.chip !== undefined ||
      (listing.group === 0 &&
        site.pages.some(
          (page) =>
            isArticle(page) &&
            named.some((other) => other.query === listing.query && selects(other, page.route, page.content.tags ?? [])),
        )),
  );
  // A group that several categories share would list the article among pages of another kind.
  const own = homes.filter(
    ({ chip, hosts }) => chip !== undefined || hosts[0] === homes.find((home) => !home.chip)?.hosts[0],
  );
  return [...new Set([slug, ...own.flatMap(tagsFor)])];
}

export function tagsOfNew(site: Site, kind: Kind, category: string): string[] {
  return [
    ...new Set([...(siblingsOf(site, kind)?.tags ?? []), ...(kind === 'article' ? categoryTags(site, category) : [])]),
  ];
}

/** The names of the pages that would list a new page with these tags. */
export function hostsFor(site: Site, tags: readonly string[]): string[] {
  return [
    ...new Set(
      listingsOf(site)
        .filter((listing) => selects(listing, '', tags))
        .map(nameOfHosts),
    ),
  ];
}

export function planCategory(editable: EditableSite, page: PageSummary, category: string): Promise<Plan> {
  const { site } = editable;
  const edits = new Edits(site.source);
  const common = siblingsOf(site, 'article')?.tags ?? [];
  const old = categoryTags(site, page.content.article?.category ?? '').filter((tag) => !common.includes(tag));
  const kept = (page.content.tags ?? []).filter((tag) => !old.includes(tag));
  retag(site, edits, page, [...new Set([...kept, ...categoryTags(site, category)])]);
  edits.update(page.file, (text) => setValue(text, ['article', 'category'], escapePlaceholders(category)));
  return checkedPlan(editable, { edits, notes: [] });
}

/** The list items that most services open with, such as a button to call. */
function usualItems(site: Site): JsonObject {
  const openings = site.index.all
    .filter(({ content, template }) => content.service && !template)
    .map(({ file }) => valueAt(site.source.files.get(file)?.value, ['blocks', 0]))
    .filter((block) => valueAt(block, ['type']) === openingBlock('')['type']);
  const items = openings.flatMap((block) =>
    Object.entries(isObject(block) ? block : {}).flatMap(([key, list]) =>
      Array.isArray(list) ? list.map((item) => ({ key, item })) : [],
    ),
  );
  const usual = [...group(items, (entry) => JSON.stringify(entry)).values()].flatMap((same) =>
    same.length > Math.max(1, openings.length / 2) ? same.slice(0, 1) : [],
  );
  return Object.fromEntries(
    rollup(
      usual,
      (entries) => entries.map(({ item }) => item),
      ({ key }) => key,
    ),
  );
}

interface FirstWords {
  title: string;
  description: string;
  category: string;
  today: string;
}

/** A page that holds only the owner's own words, so that nothing made up can be published. */
export function startingPage(site: Site, kind: Kind | 'blank', words: FirstWords): JsonObject {
  const [title = '', description = '', category = ''] = [words.title, words.description, words.category].map((text) =>
    escapePlaceholders(text.trim()),
  );
  if (kind === 'blank') return { title, description, blocks: [openingBlock(title)] };
  const text = description.replace(/[\\`*_[\]<>]|^[#+-]/g, '\\$&');
  const head = { title, description, tags: tagsOfNew(site, kind, words.category) };
  if (kind === 'service')
    return { ...head, service: { name: title }, blocks: [{ ...openingBlock(title), text, ...usualItems(site) }] };
  const bodies = [...site.foundation.catalog.blocks.values()].flatMap(({ type, schema }) => {
    const [key = '', ...others] = (schema.required ?? []).filter((name) => name !== 'type');
    return others.length === 0 && schema.properties?.[key]?.field === 'paragraphs' ? { type, [key]: [text] } : [];
  });
  const article = { published: words.today, ...(category && { category }) };
  return { ...head, article, blocks: [openingBlock(title), ...bodies.slice(0, 1)] };
}
