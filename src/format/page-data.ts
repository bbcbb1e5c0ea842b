import type { HeadingLevel, Tone } from './block.ts';
import type { LabelledLink } from './fields.ts';
import type { Hours } from './hours.ts';
import type { Html, Picture } from './resolved.ts';
import type { Theme } from './theme.ts';

export interface MailKeys {
  serviceId: string;
  templateId: string;
  publicKey: string;
  origin?: string;
}

/** Google Analytics, or a script that the settings list. */
export interface OutsideService {
  /** As visitors are told. */
  name: string;
  analyticsId?: string;
  src?: string;
  origins?: string[];
  /** It loads only after a yes. */
  waits: boolean;
}

/** Who gets a form's message. */
export interface Recipient {
  /** The name of the branch. Absent for the business as a whole. */
  branch?: string;
  phone?: LabelledLink;
  email?: LabelledLink;
  mail?: MailKeys;
}

export interface MenuItem {
  label: string;
  href?: string;
  /** Those of its drop-down. */
  links?: LabelledLink[];
  button?: boolean;
}

/** What the header and footer need of the theme, beyond its CSS. */
export interface Look extends Pick<Theme, 'header' | 'footerTone' | 'scheme'> {
  showName: boolean;
  /** How much room the menu needs in order to stand in one row. */
  menuLength: 'short' | 'long' | 'crowded' | 'own-row';
}

/** What the layout and the blocks know of the site. It is the same on all pages of one context. */
export interface Shell extends Recipient {
  name: string;
  language: string;
  /** The folder of the page's language, unless that is the site's own. */
  languageCode?: string;
  /** The path that the site lives under, with a slash at each end. */
  base: string;
  /** Absent when the site has no page at its root. */
  homeHref?: string;
  /** Absent unless the page's branch has a page of its own. */
  branchHref?: string;
  logo?: Picture;
  logoOnInk?: Picture;
  address?: { lines: string[]; short: string; href: string };
  hours?: Hours;
  /** The usual week in words, with days of the same hours joined. */
  hoursRows?: { days: string; times: string[] }[];
  menu: MenuItem[];
  look: Look;
  footer: { text?: Html; groups?: { title: string; links: LabelledLink[] }[]; links?: LabelledLink[] };
  announcement?: { text: Html; start?: string; end?: string };
  notices: 'single' | 'stacked';
  /** The notice that asks for consent, on a site that does. */
  consent?: Html;
  /** Only those that differ from the usual English ones. */
  words?: Record<string, string>;
}

/** A page's address in one of its languages, for search engines. */
export interface Alternate {
  language: string;
  url: string;
}

/** One choice of the language switch. */
export interface LanguageLink {
  language: string;
  /** What the language calls itself. */
  name: string;
  /** Absent for the page's own language. */
  href?: string;
}

export interface Head {
  title: string;
  description: string;
  /** Absent on the not-found page. */
  canonical?: string;
  robots: string;
  locale?: string;
  alternates?: Alternate[];
  /** The address of its language's feed. */
  feed?: string;
  keywords?: string;
  article?: { published: string; updated?: string };
  image?: { url: string; alt: string };
}

/** A block with everything resolved, ready for its view. */
export interface ResolvedBlock {
  type: string;
  id?: string;
  tone: Tone;
  level: HeadingLevel;
  props: object;
}

export interface ResolvedPage {
  /** The address of the page itself, also when it is served at an alias. */
  href: string;
  head: Head;
  /** The main heading, for a page whose first block has none. */
  hiddenHeading?: string;
  isNotFound?: boolean;
  /** Absent where the site has one language. */
  languages?: LanguageLink[];
  blocks: ResolvedBlock[];
  structuredData: object[];
}
