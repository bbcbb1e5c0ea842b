import type { JsonObject } from '../format/json.ts';
import type { Words } from '../format/words.ts';

/** The block that a new page starts with. */
export function openingBlock(heading: string): JsonObject {
  return { type: 'hero', heading };
}

/** The block of the not-found page, for a site that has none of its own. */
export function notFoundBlock({ notFoundTitle, notFoundText, home }: Words, homeRoute: string | undefined): JsonObject {
  const actions = homeRoute ? [{ label: home, href: homeRoute }] : [];
  return { ...openingBlock(notFoundTitle), eyebrow: '404', text: notFoundText, actions };
}
