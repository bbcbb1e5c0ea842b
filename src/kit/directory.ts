import type { Shell } from '../format/page-data.ts';
import type { PageKeys } from '../format/page.ts';
import type { PageQuery } from '../format/page-query.ts';
import type { SiteSettings } from '../format/site.ts';
import type { BranchInfo, PageInfo } from './definition.ts';

/** How a visitor reaches a branch or the business, written and linked as in the layout. */
export type Contact = Pick<Shell, 'phone' | 'address' | 'hours'>;

/** What a directory is made from: the site in one language, as no one page or branch sees it. */
export interface DirectorySource {
  settings: SiteSettings;
  select: (query: PageQuery) => PageInfo[];
  /** By ID. */
  branches: ReadonlyMap<string, Omit<BranchInfo, 'recipient'>>;
  /** Without an ID, the business's own. */
  contactOf: (branch: string | undefined) => Contact;
}

export interface DirectoryPart {
  /** Which of its pages to show, from 1. */
  number: number;
  /** The address of each of them. They all continue one page of the site, which may be another than this. */
  hrefOf: ((number: number) => string) | undefined;
  /** Whether this is that page. */
  isHome: boolean;
  /** The address of its files, with a slash at the end. */
  folder: string;
}

/** A list that is too long for one page. It continues at ROUTE/page/2, and has files for a view to fetch on demand. */
export interface Directory {
  pageCount: number;
  /** Each is made when it is asked for. */
  files: ReadonlyMap<string, () => string>;
  /** What the view needs. It must be JSON, and is merged into the view's `block`. */
  show: (part: DirectoryPart) => object;
}

export interface DirectoryHook<Block> {
  /** All that the list depends on. Blocks that give the same share one directory, on however many pages they stand. */
  keyOf: (block: Block, page: PageKeys) => string;
  /** It runs the block's queries itself: the view is given none of their cards. */
  make: (block: Block, source: DirectorySource) => Directory;
}
