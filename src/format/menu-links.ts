import { isObject, valueAt, type Json, type JsonPath } from './json.ts';

// Outside the header, {{site.menu}} is a list of plain links, as it was before a menu had buttons and drop-downs.

/** The keys of a menu item that a plain link does not have. */
export const menuOnlyKeys = ['links', 'pages', 'button'];

function linksOfItem(item: Json): JsonPath[] {
  if (!isObject(item) || !(item['links'] ?? item['pages'])) return [[]];
  const links = Array.isArray(item['links']) ? item['links'] : [];
  const hasOwn = item['href'] !== undefined && !links.some((link) => valueAt(link, ['href']) === item['href']);
  return [...(hasOwn ? [[]] : []), ...links.map((_, index) => ['links', index])];
}

/** Where a menu's items have their links. A drop-down gives its own and those typed under it, but not its `pages`. */
export function linkPathsIn(items: readonly Json[]): JsonPath[] {
  return items.flatMap((item, index) => linksOfItem(item).map((path) => [index, ...path]));
}

export function linksOfMenu(items: Json[]): Json[] {
  return linkPathsIn(items).map((path) => {
    const link = valueAt(items, path) ?? null;
    return isObject(link)
      ? Object.fromEntries(Object.entries(link).filter(([key]) => !menuOnlyKeys.includes(key)))
      : link;
  });
}
