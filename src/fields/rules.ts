import type { Schema } from '../format/schema.ts';
import type { MediaKind } from '../format/media.ts';
import type { PageQuery } from '../format/page-query.ts';
import type { PageListing, Picture } from '../format/resolved.ts';
import type { Origin, Report } from '../source/finding.ts';
import { blame, type Traced } from '../source/traced.ts';

/** Something that a page points at, to be checked once the whole site is known. */
export interface Reference {
  kind: 'link' | 'route' | 'picture' | MediaKind | 'tag' | 'branch';
  target: string;
  at: Origin;
}

export interface ListQuery {
  query: PageQuery;
  /** Whether a long result continues at ROUTE/page/2. */
  isPaged: boolean;
  /** Whether it was typed in a template or a shared part, and so may stand on very many pages. */
  isShared: boolean;
}

/** What the fields of a value tell the rest of the page and the site. */
export interface FieldNotes {
  references: Reference[];
  queries: ListQuery[];
  /** The anchors that were typed. */
  anchors: Traced[];
  /** The words of each heading that is to be given an anchor. */
  headings: string[];
  /** The cells added to short table rows, here and earlier on the page. */
  paddedCells: number;
}

/** What a field needs from its site in order to resolve. */
export interface Surroundings {
  href: (target: string) => string;
  /** The address of a file in _public. */
  file: (src: string) => string;
  picture: (src: string, alt: string, focus?: readonly number[]) => Picture;
  date: (day: string) => string;
  /** The results for parts of templates that no value changes, which all pages of one context share. */
  shared: Map<Traced, unknown>;
  /** Absent outside a block. */
  page?: {
    listing: (list: ListQuery) => PageListing;
    /** The anchors of the block's headings, in order. */
    headingAnchors: Iterator<string, undefined>;
    /** The level of the block's top headings. */
    headingLevel: number;
  };
}

/** All that is particular to one kind of field. */
export interface FieldRules {
  /** Notes what it refers to, and reports what can be judged without another page. The value need not be valid. */
  note?: (traced: Traced, notes: FieldNotes, report: Report, schema: Schema) => void;
  /** What a view receives for a valid value. Without this, it receives the value. */
  resolve?: (traced: Traced, surroundings: Surroundings, schema: Schema) => unknown;
  /** Whether it resolves differently from one page to another. */
  isPageBound?: true;
  /** The Markdown that search reads it as. Search passes over a field that has none. */
  dialect?: 'inline' | 'full';
}

/** The text of a field, unless it has the wrong shape, which its schema has reported. */
export function wellFormed({ value }: Traced, { pattern }: Schema): string | undefined {
  return typeof value === 'string' && (!pattern || new RegExp(pattern).test(value)) ? value : undefined;
}

/** The rule of a field whose whole value is one reference. */
export function refersTo(kind: Reference['kind']): FieldRules['note'] {
  return (traced, { references }, _, schema) => {
    const target = wellFormed(traced, schema);
    if (target !== undefined) references.push({ kind, target, at: blame(traced) });
  };
}
