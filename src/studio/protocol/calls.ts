import type { Problem } from '../../compiler/problems/problem.ts';
import type { Language } from '../../edit/translate/language.ts';
import type { JsonObject } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import type { OwnTheme } from '../../format/theme.ts';
import type { BranchEntry } from './branches.ts';
import type { Address, Rendering, SiteValue } from './rendering.ts';

export type { Address, Language, Problem, SiteValue };

/**
 * Source text by path in the site folder; `null` is a file that is not there. For a file in _public the text is a
 * ticket, by which the server finds its bytes.
 */
export type Texts = Readonly<Record<string, string | null>>;

/** A file as someone has edited it. */
export interface Revision {
  /** The text on disk that the edit was made to. */
  base: string | null;
  text: string | null;
}

/** A change that the server has worked out, for the tab to take as unsaved edits. */
export interface Planned {
  edits: Texts;
  notes: string[];
}

export interface PageEntry {
  file: string;
  route: string;
  title: string;
  isDraft: boolean;
  /** The day on which a draft comes out by itself. */
  publishOn?: string | undefined;
  template?: string;
  branch?: string | undefined;
  isInOtherLanguage?: true | undefined;
}

export interface TemplateEntry {
  name: string;
  description?: string;
  /** The schema of a page's values, marked for the pickers. */
  schema: Schema;
  /** Where its pages usually live, with * for the first required value: "/locations/*". */
  routePattern: string;
  /** The value that names its page's branch. */
  branchKey?: string | undefined;
  /** Whether some branch has its own page from it. */
  makesBranchPages: boolean;
}

/** A file that pages draw on: the settings, a template or a shared part. */
export interface PartEntry {
  file: string;
  name: string;
  pageCount: number;
  /** The files of the pages that show it, as far as a menu can list them. */
  shownOn: string[];
  schema: Schema;
}

export interface BlockEntry {
  type: string;
  title?: string;
  schema: Schema;
  /** What a new block of this type holds. */
  starter: JsonObject;
}

export interface Overview {
  /** Tells this site's unsaved work from that of another site served on the same port. */
  id: string;
  version: string;
  name: string;
  base: string;
  theme: OwnTheme;
  pageSchema: Schema;
  pages: PageEntry[];
  parts: PartEntry[];
  branches: BranchEntry[];
  branchSchema: Schema;
  templates: TemplateEntry[];
  blocks: BlockEntry[];
  /** The site's own language comes first. */
  languages: Language[];
  /** The file that each translation was made from, by its own. */
  originals: Record<string, string>;
  publicFiles: string[];
  values: SiteValue[];
  /** The tags in use, each with how many pages have it and the names of a few. */
  groups: { tag: string; count: number; examples: string[] }[];
}

export interface Preview {
  /** Absent when it is the one that the tab said it has. */
  overview?: Overview & { stamp: string };
  problems: Problem[];
  /** The errors that stand in the way of saving. */
  obstacles: Problem[];
  rendering?: Rendering;
}

/** A page drawn ahead of the check of the whole site. */
export interface Sketch {
  /** Absent when only that check can tell how the page looks. */
  rendering?: Rendering | undefined;
}

/** The body of every answer that is not a success. */
export interface RefusalBody {
  message: string;
  problems?: Problem[];
}
