import type { ListQuery, Reference } from '../../fields/rules.ts';
import type { Image } from '../../format/fields.ts';
import type { Origins, Permission } from '../../kit/definition.ts';
import type { Finding, Origin } from '../../source/finding.ts';
import type { ContextKey } from '../read/context.ts';
import type { Fingerprint } from './fingerprint.ts';
import type { PageHeader } from './page.ts';
import type { PlaceWording } from './place-wording.ts';

// All that the rest of a site may know of a page. It is plain data, and holds none of the page's blocks.

/** What a file says of its original. */
export interface Pairing {
  translates?: { name: string; at: Origin } | undefined;
  follows?: string | undefined;
}

/** All that one page file yields without a look at any other page. */
export interface PageFile extends Pairing {
  file: string;
  route: string;
  contextKey: ContextKey;
  /** Also true until the day in `publishOn`. */
  isDraft: boolean;
  /** Absent for a page that is marked as a draft, which no day brings out. */
  publishOn?: string;
  aliases: readonly Alias[];
  /** The version of its own words. Only a site with languages works it out. */
  wordsVersion?: string | undefined;
  blockTypes: readonly string[];
  references: readonly Reference[];
  findings: readonly Finding[];
  /** Absent when the file has errors. */
  page?: PageSummary;
}

export interface Alias {
  route: string;
  /** Where to report it. */
  at: Origin;
  /** Its place in a list, which may hold a placeholder for it. */
  listedAt: Origin;
}

/** A parameter that a page leaves out, although its template advises it. */
export interface Omission {
  key: string;
  advice: string;
  at: Origin;
}

export interface PageSummary extends PageHeader {
  template: string | undefined;
  /** The files that it was made from. */
  reads: readonly string[];
  /** The length of its own file. */
  length: number;
  anchors: ReadonlySet<string>;
  queries: readonly ListQuery[];
  showsBreadcrumbs: boolean;
  sendsMail: boolean;
  listsBranches: boolean;
  /** One of its forms lets the visitor choose which branch gets the message. */
  sendsToAnyBranch: boolean;
  origins: readonly Origins[];
  permissions: readonly Permission[];
  /** Its blocks that show a directory, by their place on the page. A shared one was typed in another file. */
  directories: readonly { key: string; position: number; isShared: boolean }[];
  sharePicture: Image | undefined;
  fingerprint: Fingerprint;
  placeWording: PlaceWording | undefined;
  omissions: readonly Omission[];
  samples: readonly Finding[];
  /** Where in its own file to report a fault in each of these, or in the page as a whole. */
  places: Record<'page' | 'title' | 'description' | 'latitude' | 'longitude', Origin>;
}
