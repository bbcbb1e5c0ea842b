import type { ResolvedBlock, ResolvedPage, Shell } from '../format/page-data.ts';
import { ids } from '../theme/ids.ts';

/** A block in the app. Only a live one has `props`; every other is its HTML. */
export interface PageSection extends Omit<ResolvedBlock, 'props'> {
  props?: object;
  html?: string;
  /** The address of a live view that is the site's own. */
  script?: string;
}

export interface AppPage extends Omit<ResolvedPage, 'blocks' | 'structuredData'> {
  sections: PageSection[];
  /** JSON-LD, already safe for a script element. */
  records?: string[];
}

/** The data in each HTML file. What the markup already holds, `html`, `records` and `dir`, is read from there. */
export interface Payload {
  /** Differs between pages that cannot share one running app: another engine, theme or _site.json. */
  stamp: string;
  year: number;
  shell: Shell;
  page: AppPage;
  /** The direction of its language's writing, where it is right to left. */
  dir?: string;
}

/** Reads a page out of its HTML, whether that is the open document or a fetched one. */
export function readPayload(source: Document): Payload {
  const payload = JSON.parse(source.getElementById(ids.data)?.textContent ?? '') as Payload;
  const elements = source.querySelectorAll(`#${ids.main} section[data-block]`);
  for (const [index, section] of payload.page.sections.entries()) section.html = elements[index]?.innerHTML ?? '';
  payload.page.records = [...source.querySelectorAll(`#${ids.root} script[type="application/ld+json"]`)].map(
    (script) => script.textContent,
  );
  payload.dir = source.dir;
  return payload;
}
