import { isObject, type JsonObject } from '../../../format/json.ts';

export const menuItemKinds = {
  link: 'A link',
  button: 'A button',
  links: 'A drop-down of links',
  pages: 'A drop-down that lists pages',
};
export type MenuItemKind = keyof typeof menuItemKinds;

export function kindOfMenuItem(item: JsonObject): MenuItemKind {
  return (['links', 'pages', 'button'] as const).find((key) => item[key]) ?? 'link';
}

/** The item as another kind, still leading where it led, so that it is sound at once. */
export function asKind(item: JsonObject, kind: MenuItemKind): JsonObject {
  const { label = '', href, links } = item;
  const first = Array.isArray(links) ? links.find(isObject) : undefined;
  const link = { label, href: href ?? first?.['href'] ?? '/' };
  if (kind === 'links') return { label, links: [link] };
  if (kind === 'pages') return { label, ...(href && { href }), pages: item['pages'] ?? {} };
  return kind === 'button' ? { ...link, button: true } : link;
}
