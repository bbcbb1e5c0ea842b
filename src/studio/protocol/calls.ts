import type { Problem } from '../../compiler/problems/problem.ts';
import type { Revision } from '../../edit/save.ts';
import type { Json, JsonObject, JsonPath, Schema } from '../../format/json.ts';
import type { Theme } from '../../format/theme.ts';

export type { Problem, Revision };

/** Source text by path in the site folder. */
export type Texts = Record<string, string>;

export interface PageEntry {
  file: string;
  route: string;
  title: string;
  isDraft: boolean;
}

export interface TemplateEntry {
  name: string;
  description?: string;
  /** The schema of a page's values, marked for the pickers. */
  schema: Schema;
  /** Where its pages usually live, with * for the first required value: "/locations/*". */
  routePattern: string;
}

/** A file that pages draw on: the settings, a template or a shared part. */
export interface PartEntry {
  file: string;
  name: string;
  pageCount: number;
  /** The file of a page that shows it. */
  shownOn?: string;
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
  theme: Partial<Theme>;
  pageSchema: Schema;
  pages: PageEntry[];
  parts: PartEntry[];
  templates: TemplateEntry[];
  blocks: BlockEntry[];
  publicFiles: string[];
}

/** Words on the page, and where in the page's own file they were typed. */
export interface Spot {
  text: string;
  path: JsonPath;
}

export interface RenderedSection {
  /** Its place in the `blocks` of the page's own file, unless it is a template's. */
  index?: number;
  /** The file that holds the block, then the others that it draws on. */
  files: string[];
  spots: Spot[];
}

export interface Rendering {
  /** The whole document, without the blocks that have errors. */
  html: string;
  sections: RenderedSection[];
  searchResult: { title: string; description: string; url: string };
}

export interface Preview {
  problems: Problem[];
  /** The errors that stand in the way of saving. */
  obstacles: Problem[];
  rendering?: Rendering;
}

export type PageChange =
  | { kind: 'blank'; route: string; title: string; description: string; isDraft: boolean }
  | { kind: 'template'; route: string; template: string; values: Record<string, Json>; isDraft: boolean }
  | { kind: 'duplicate'; route: string; from: string }
  | { kind: 'move'; route: string; from: string }
  | { kind: 'remove'; route: string; from: string };

/** The body of every answer that is not a success. */
export interface RefusalBody {
  message: string;
  problems?: Problem[];
}

/** Each call is a POST of JSON to /_studio/api/NAME. */
export interface Calls {
  overview: { input: object; output: Overview };
  read: { input: { files: string[] }; output: Record<string, string | null> };
  icons: { input: object; output: Record<string, string> };
  preview: { input: { edits: Texts; page?: string }; output: Preview };
  checklist: { input: { edits: Texts }; output: Problem[] };
  links: { input: { route: string }; output: { file: string; path: JsonPath }[] };
  save: { input: { drafts: Record<string, Revision> }; output: object };
  backup: { input: { file: string; text: string }; output: { file: string } };
  page: { input: PageChange; output: { file: string } };
}
