import type { ReactNode } from 'react';
import type { JsonPath } from '../../../format/json.ts';
import type { Problem } from '../../protocol/calls.ts';
import { problemsInFile } from '../../protocol/entries.ts';
import { inOwnersWords } from '../problems/wording.ts';
import { startsWith } from '../state/source.ts';
import { useStudio } from '../state/store.ts';

/** The problems at a path or anywhere below it. */
export function useProblemsWithin(file: string, path: JsonPath): Problem[] {
  const problems = useStudio(({ preview }) => preview?.problems);
  return problemsInFile(problems, file).filter((problem) => startsWith(problem.path, path));
}

export function useProblemsAt(file: string, path: JsonPath): Problem[] {
  return useProblemsWithin(file, path).filter((problem) => problem.path.length === path.length);
}

export function FieldProblems({
  file,
  path,
  id,
  includesParts,
}: {
  file: string;
  path: JsonPath;
  id?: string;
  includesParts?: boolean;
}): ReactNode {
  const problems = useProblemsWithin(file, path).filter(
    (problem) => includesParts === true || problem.path.length === path.length,
  );
  // A template's own advice says more than the general one about the same thin page.
  const hasAdvice = problems.some(({ code }) => code === 'missing-detail');
  return (
    <div id={id} className="field-problems" aria-live="polite">
      {problems
        .filter(({ code }) => !hasAdvice || code !== 'near-duplicate')
        .map((problem) => ({ ...problem, ...inOwnersWords(problem) }))
        .map(({ severity, message, hint }, index) => (
          <p key={index} data-severity={severity}>
            {message} {hint}
          </p>
        ))}
    </div>
  );
}

/** Marks something closed that has a problem inside. */
export function ProblemMark({ file, path }: { file: string; path: JsonPath }): ReactNode {
  const problems = useProblemsWithin(file, path);
  const severity = problems.some((problem) => problem.severity === 'error') ? 'error' : 'warning';
  return (
    problems.length > 0 && <span className="mark" role="img" data-severity={severity} aria-label="has a problem" />
  );
}
