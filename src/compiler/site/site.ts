import type { SiteSettings } from '../../format/site.ts';
import type { PictureFacts } from '../../pictures/inspect.ts';
import type { Traced } from '../../source/traced.ts';
import type { SiteSource } from '../../store/site-source.ts';
import type { Templates } from '../expand/page-file.ts';
import type { Page } from '../page/page.ts';
import type { PageIndex } from './page-index.ts';
import type { RouteTable } from './routes.ts';

/** A compiled site: what publishing, editing and serving work from. */
export interface Site {
  source: SiteSource;
  settings: SiteSettings;
  tracedSettings: Traced;
  templates: Templates;
  /** Such as "https://example.com". */
  origin: string;
  /** The path that the site lives under, with a slash at each end. */
  base: string;
  /** Every page without errors, drafts included. */
  pages: readonly Page[];
  routes: RouteTable;
  index: PageIndex;
  pictures: ReadonlyMap<string, PictureFacts>;
}

/** The address of a route or file as a browser asks for it. */
export function addressOf(site: Pick<Site, 'base'>, path: string): string {
  return site.base + path.slice(1).split('/').map(encodeURIComponent).join('/');
}

export function urlOf(site: Pick<Site, 'base' | 'origin'>, path: string): string {
  return site.origin + addressOf(site, path);
}
