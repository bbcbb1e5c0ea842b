import type { Image } from './fields.ts';
import type { PageQuery } from './page-query.ts';

/** Markup made by the compiler. Only this type may be written into a page unescaped. */
export type Html = string & { readonly __html: true };

export interface Picture {
  src: string;
  alt: string;
  width: number;
  height: number;
  /** Sized variants of a photograph. A drawing has none. */
  srcSet?: string;
  /** The object-position that keeps its focus in view. A drawing has one only if it is to be cropped. */
  position?: string;
}

export interface Prose {
  html: Html;
  headings: { id: string; label: string }[];
}

export interface PageCard {
  href: string;
  title: string;
  text: string;
  image?: Picture;
  icon?: Html;
  points?: string[];
  badge?: string;
  featured?: boolean;
  byline?: Byline;
}

export interface Byline {
  author: string;
  /** Dates are formatted by the compiler, so that every browser shows the same words. */
  published: string;
  updated?: string;
  minutes?: number;
  category?: string;
}

export interface PageListing {
  groups: { title?: string; description?: string; icon?: Html; cards: PageCard[] }[];
  /** Each chip leads to a page of its own. The one without a tag leads to the whole list. */
  filters?: { label: string; tag?: string; href: string; isChosen: boolean }[];
  pager?: { page: number; pages: number; links: { page: number; href: string }[] };
}

type KindOf<T> = '__field' extends keyof T ? NonNullable<T['__field']> : 'none';

/** What a view receives for a value that an editor wrote as `T`. */
export type Resolved<T> = T extends unknown
  ? KindOf<T> extends 'text' | 'icon'
    ? Html
    : KindOf<T> extends 'paragraphs'
      ? Prose
      : T extends readonly (infer Item)[]
        ? Resolved<Item>[]
        : T extends Image
          ? Picture
          : T extends object
            ? keyof PageQuery extends keyof T
              ? PageListing
              : { [Key in keyof T]: Resolved<T[Key]> }
            : T
  : never;
