import type { Overview, PageEntry, PartEntry, TemplateEntry } from './calls.ts';
import { branchWithId, pagesOfBranch } from './entries.ts';

/** As little as a list needs, since a site may have thousands. What it leaves out comes from the business. */
export interface BranchEntry {
  id: string;
  name: string;
  address?: string | undefined;
  phone?: string | undefined;
  code?: string | undefined;
}

export function fileOfBranch(id: string): string {
  return `_branches/${id}.json`;
}

export function branchOfFile(file: string | undefined): string | undefined {
  return /^_branches\/(.+)\.json$/.exec(file ?? '')?.[1];
}

/** The template from which a branch gets its own page. */
export function templateForBranches({ templates }: Overview): TemplateEntry | undefined {
  return templates.find(({ makesBranchPages }) => makesBranchPages) ?? templates.find(({ branchKey }) => branchKey);
}

/** A branch's own page most likely comes from a template, in the main language. */
export function ownPageFirst(pages: readonly PageEntry[]): PageEntry[] {
  return pages.toSorted(
    (a, b) => Number(!a.template) - Number(!b.template) || Number(!b.isInOtherLanguage) - Number(!a.isInOtherLanguage),
  );
}

/** The settings, a template, a shared part or a branch. A branch's entry is made here, and never sent. */
export function partAt(
  { parts, pages, branches, branchSchema }: Pick<Overview, 'parts' | 'pages' | 'branches' | 'branchSchema'>,
  file: string | undefined,
): PartEntry | undefined {
  const id = branchOfFile(file);
  if (id === undefined) return parts.find((entry) => entry.file === file);
  const shownOn = ownPageFirst(pagesOfBranch(pages, id)).map((page) => page.file);
  const name = branchWithId(branches, id)?.name ?? id;
  return { file: fileOfBranch(id), name, pageCount: shownOn.length, shownOn, schema: branchSchema };
}
