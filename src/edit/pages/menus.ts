import type { Context } from '../../compiler/read/context.ts';
import type { Site } from '../../compiler/site/site.ts';
import type { Origin } from '../../source/finding.ts';
import { child, itemsOf, nearest, type Traced } from '../../source/traced.ts';
import { settingsPath } from '../../store/paths.ts';
import { removeValue } from '../json-text.ts';
import { routeOfAddress } from '../links.ts';
import type { Edits } from '../plan.ts';
import { stringsAt } from './lists.ts';

interface Menu {
  name: string;
  /** Where its links are typed, or would be. */
  at: Origin;
  links: Traced[];
  /** What goes with its last link: a column of the footer, or a drop-down. */
  column?: Origin;
}

/** A language has only those of its own: what it inherits is on the site's other pages too. */
export function menusOf({ traced, languageCode }: Context): Menu[] {
  const menu = (name: string, path: (string | number)[], column?: Origin): Menu => {
    const list = path.reduce<Traced | undefined>((part, key) => part && child(part, key), traced);
    const above = child(traced, String(path[0]));
    const [{ origin }, rest] = above ? [above, path.slice(1)] : [traced, path];
    return { name, at: list?.origin ?? { ...origin, path: [...origin.path, ...rest] }, links: itemsOf(list), column };
  };
  const columns = itemsOf(child(nearest(traced, ['footer']), 'groups')).map((column, index) =>
    menu(`Footer › ${stringsAt(column, 'title').join('')}`, ['footer', 'groups', index, 'links'], column.origin),
  );
  const dropDowns = itemsOf(child(traced, 'menu')).flatMap((item, index) => {
    const links = child(item, 'links');
    if (!links) return [];
    const name = `Main menu › ${stringsAt(item, 'label').join('')}`;
    const hasMore = child(item, 'href') ?? child(item, 'pages');
    return menu(name, ['menu', index, 'links'], hasMore ? (links.via ?? links.origin) : slotOf(item));
  });
  const menus = [
    menu('Main menu', ['menu']),
    ...dropDowns,
    ...columns,
    menu('Footer › Bottom line', ['footer', 'links']),
  ];
  return menus.filter(({ at }) => languageCode === undefined || at.file !== settingsPath);
}

/** Where an item stands in its list, which may hold only a placeholder for it. */
export function slotOf({ origin, via }: Traced): Origin {
  return typeof origin.path.at(-1) === 'number' ? origin : (via ?? origin);
}

/** What to remove so that a menu no longer leads to these routes. */
export function itemsLeadingTo(site: Site, { links, column }: Menu, routes: readonly string[]): Origin[] {
  const leads = (link: Traced): boolean =>
    routes.includes(routeOfAddress(stringsAt(link, 'href').join(''), site.context.settings.url) ?? '');
  const leading = links.filter(leads);
  // A drop-down stays for its other links, and loses only its own.
  const placeOf = (link: Traced): Origin => {
    const others = itemsOf(child(link, 'links'));
    const stays = child(link, 'pages') ?? others.find((other) => !leads(other));
    return stays ? { ...link.origin, path: [...link.origin.path, 'href'] } : slotOf(link);
  };
  return [...leading.map(placeOf), ...(column && leading.length === links.length ? [column] : [])];
}

/** From the last to the first, so that each index still holds. */
export function removeAll(edits: Edits, places: readonly Origin[]): void {
  const keyOf = ({ file, path }: Origin): string => [file, ...path.map((key) => String(key).padStart(9))].join('/');
  const distinct = [...new Map(places.map((place) => [keyOf(place), place]))];
  for (const [, { file, path }] of distinct.toSorted(([a], [b]) => (a < b ? 1 : -1)))
    edits.update(file, (text) => removeValue(text, path));
}
