import type { Compilation } from '../compiler/compile.ts';
import type { Problem } from '../compiler/problems/problem.ts';
import { UsageError } from '../messages/usage-error.ts';
import { isPagePath, settingsPath } from '../store/paths.ts';
import type { SiteSource } from '../store/site-source.ts';

export function requireContentPath(path: string): string {
  if (path !== settingsPath && !isPagePath(path.replace(/^_(shared|templates|branches|languages)\//, '')))
    throw new UsageError(`${path} is not a page, a template, a shared part, a branch, a language or ${settingsPath}.`);
  return path;
}

/** A build lets an empty value through, as it always has. Saving one would leave a hole in a published sentence. Likewise a faulty branch that no page uses yet. */
export function asSavingJudges(problem: Problem): Problem {
  return problem.code === 'empty-value' || problem.code === 'unusable-branch'
    ? { ...problem, severity: 'error' }
    : problem;
}

/** The errors that stop a save: any in an edited file, and any that the edits cause elsewhere. */
export function obstaclesToSaving(before: Compilation, after: Compilation, edited: readonly string[]): Problem[] {
  const keyOf = ({ file, code, path }: Problem): string => JSON.stringify([file, code, path]);
  const known = new Set(before.problems.filter((problem) => asSavingJudges(problem).severity === 'error').map(keyOf));
  // Broken settings hide other errors, and mending them is not to blame for those.
  const isNew = (problem: Problem): boolean => before.site !== undefined && !known.has(keyOf(problem));
  return after.problems
    .filter((problem) => (problem.severity === 'error' && edited.includes(problem.file)) || isNew(problem))
    .map(asSavingJudges)
    .filter(({ severity }) => severity === 'error');
}

/** The earlier path of each new file that is a moved one, so that it keeps its encoding. */
export function movesIn({ files }: SiteSource, edits: ReadonlyMap<string, unknown>): Map<string, string> {
  const gone = [...edits.keys()].filter((path) => edits.get(path) === null && files.has(path));
  const added = [...edits.keys()].filter((path) => typeof edits.get(path) === 'string' && !files.has(path));
  return new Map(
    added.flatMap((path): [string, string][] => {
      const same = gone.find((old) => files.get(old)?.text === edits.get(path));
      const from = same ?? (gone.length === 1 && added.length === 1 ? gone[0] : undefined);
      return from === undefined ? [] : [[path, from]];
    }),
  );
}
