import { linkPathsIn, menuOnlyKeys } from '../../format/menu-links.ts';
import { below } from '../../source/finding.ts';
import { child, entriesOf, itemsOf, nearest, tracedList, tracedObject, type Traced } from '../../source/traced.ts';

function asLink(item: Traced): Traced {
  if (!menuOnlyKeys.some((key) => child(item, key))) return item;
  // Taking a drop-down's own link out of a list must leave the drop-down.
  const origin = child(item, 'button') ? item.origin : below(item.origin, 'href');
  return tracedObject(
    origin,
    entriesOf(item).filter(([key]) => !menuOnlyKeys.includes(key)),
  );
}

/** The menu, or one of its items, as plain links. */
export function asPlainLinks(menu: Traced): Traced {
  const isList = Array.isArray(menu.value);
  const items = isList ? itemsOf(menu) : [menu];
  if (!items.some((item) => menuOnlyKeys.some((key) => child(item, key)))) return menu;
  const list = tracedList(menu.origin, items);
  const links = linkPathsIn(items.map(({ value }) => value)).map((path) => asLink(nearest(list, path)));
  const [only, ...others] = links;
  return !isList && only && others.length === 0 ? only : tracedList(menu.origin, links);
}
