import type { Static, TObject } from '@sinclair/typebox';
import type { Examples, Tone } from '../format/block.ts';
import type { CodeEntry } from '../format/codes.ts';
import type { Image, LabelledLink } from '../format/fields.ts';
import type { JsonObject, JsonPath } from '../format/json.ts';
import type { Schema } from '../format/schema.ts';
import type { Recipient } from '../format/page-data.ts';
import type { PageQuery } from '../format/page-query.ts';
import type { PageKeys } from '../format/page.ts';
import type { Byline, Resolved } from '../format/resolved.ts';
import type { SiteSettings } from '../format/site.ts';
import type { Translations } from '../format/words.ts';
import type { DirectoryHook } from './directory.ts';

/** What a block's `check` can ask about a part of the block, and how it reports a fault there. */
export interface Checker {
  /** False while a template is checked by itself, if the part still waits for a page's value. */
  isKnown: (path: JsonPath) => boolean;
  /** Whether it was typed in a template or a shared part. */
  isShared: (path: JsonPath) => boolean;
  /** Whether a page's values are filled into it. */
  isFilledIn: (path: JsonPath) => boolean;
  /** Whether the site has any branch. */
  hasBranches: boolean;
  report: (path: JsonPath, fault: Fault) => void;
}

interface Fault {
  message: string;
  hint: string;
  /** A key of the block's `problems`. Without one, the fault is an `invalid-value`. */
  code?: string;
  /** Points at the template's placeholder, where it would point at the value that a page gave. */
  atPlaceholder?: boolean;
}

/** A page, as a block sees it or lists it. */
export interface PageInfo {
  href: string;
  url: string;
  /** Its short title, as cards and breadcrumbs show it. */
  name: string;
  route: string;
  /** Whether it is the home page of its language. */
  isHome: boolean;
  keys: PageKeys;
}

/** A branch, in the language of the page that lists it. */
export interface BranchInfo {
  id: string;
  name: string;
  /** The address of its own page, if it has one. */
  href: string | undefined;
  /** The site's settings, with the branch's in their place. */
  settings: SiteSettings;
  /** Its phone and e-mail address as links, and the keys that send to it. */
  recipient: Recipient;
}

/** Where a block stands. */
export interface BlockPlace {
  page: PageInfo;
  /** The settings that the page sees. */
  settings: SiteSettings;
  /** Its place on the page, from 0. */
  position: number;
  /** Its place among the page's blocks of the same type. */
  ordinal: number;
  /** What became of each of its `anchors`. */
  anchors: readonly string[];
  /** The published pages above this one, from the home page down. */
  ancestors: () => LabelledLink[];
  /** The words that this page says otherwise than the usual English: its language's, and the site's own. */
  replacedWords: () => Record<string, string>;
  byline: () => Byline | undefined;
  select: (query: PageQuery) => PageInfo[];
  /** Every branch, in order of ID. A block that asks says so with `listsBranches`. */
  branches: () => BranchInfo[];
}

/** A part of a block that search offers as a result of its own. Both paths lead to text in the block. */
export interface SearchPart {
  anchor: string | undefined;
  title: JsonPath;
  text: JsonPath;
  /** More text that it is found by, shown after the rest. A path that leads to nothing is passed over. */
  more?: JsonPath[];
}

/** Addresses on other sites, by what the browser may load from their origins. */
export type Origins = Partial<Record<'frames' | 'pictures' | 'requests' | 'scripts', readonly string[]>>;

export type Permission = 'camera' | 'geolocation' | 'microphone';

type ResolvedBlocks<Block> = JsonObject extends Block ? object[] : Resolved<Block>[];

/** Every hook runs in Node, and only on a block that fits its schema. */
interface BlockHooks<Block> {
  /** Its background, unless the editor chooses one. Blocks that ask for none alternate between two light ones. */
  tone?: Tone | ((block: Block) => Tone);
  /** Rules that a schema cannot state. */
  check?: (block: Block, checker: Checker) => void;
  /** An anchor for each of its parts: the one that was typed, or else NAME1, NAME2 and so on through the page. */
  anchors?: (block: Block) => (string | { numbered: string })[];
  /** What the view needs beyond the block's own fields. It must be JSON, and is merged into the view's `block`. */
  resolve?: (block: Block, place: BlockPlace) => object;
  /** For a list that can be too long for a page. */
  directory?: DirectoryHook<Block>;
  search?: (block: Block, anchors: readonly string[]) => SearchPart[];
  /** schema.org records for all the blocks of this type on a page. Samples are left out. */
  structuredData?: (blocks: ResolvedBlocks<Block>, page: PageInfo) => { '@type': string }[];
  /** Whether it shows the business's details, which search engines are then told on this page too. */
  showsBusiness?: (block: Block) => boolean;
  /** Whether it shows every branch, so that a fault in any of them is an error. */
  listsBranches?: (block: Block) => boolean;
  /** What the content policy must allow for it. */
  origins?: (block: Block) => Origins;
  /** The first block with this hook gives the picture beside a shared link, unless the page's card has one. */
  sharePicture?: (block: Block) => Image | undefined;
}

interface BlockTraits {
  /** Its name in the studio, where its type does not read well. */
  title?: string;
  /** Its own words for visitors, which `words` in _site.json can replace. */
  words?: Readonly<Record<string, string>>;
  /** Those words in other languages. */
  translations?: Translations;
  /** The codes that its `check` reports. */
  problems?: Readonly<Record<string, CodeEntry>>;
  /** At the top of a page it links to the page's ancestors, which therefore count as linked. */
  showsBreadcrumbs?: boolean;
  /** What its view may ask a visitor for. The hosts forbid each of these on a site where no block names it. */
  permissions?: readonly Permission[];
  /** The words of its minimal example may stay on a page, and draw no `starter-text`. */
  startsReady?: boolean;
  /** --launch then asks for the mail keys. */
  sendsMail?: boolean;
}

/** A block as the engine holds it, whatever its fields. */
export interface BlockDefinition extends BlockTraits, BlockHooks<JsonObject> {
  type: string;
  schema: Schema;
  examples: Readonly<Record<string, JsonObject>>;
}

/** Describes a block to the engine. The default export of its folder's block.ts is made with this. */
export function defineBlock<S extends TObject>(
  definition: { schema: S; examples: Examples<S> } & BlockTraits & BlockHooks<Static<S>>,
): BlockDefinition {
  const type: unknown = definition.schema.properties['type']?.['const'];
  // The engine validates a block against `schema` before it calls a hook, which the type checker cannot know.
  return { ...definition, type } as unknown as BlockDefinition;
}
