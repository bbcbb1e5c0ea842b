import { allowableCodes, codes, type Code } from '../../format/codes.ts';
import type { PageContent } from '../../format/page.ts';
import { someOf } from '../../messages/suggest.ts';
import { locate, placeName, type Origin } from '../../source/position.ts';
import { groupBy } from '../group-by.ts';

/** Something wrong, at the place where a person typed it. Its line is worked out only when it is reported. */
export interface Finding {
  code: Code;
  at: Origin;
  message: string;
  hint?: string;
  /** Tells apart several findings of one code at one place, such as two dead links in a sentence. */
  subject?: string;
  /** Findings with one cause, such as a site value that is gone, become one problem when there are many. */
  cause?: string;
  severity?: 'error' | 'warning';
}

export type Report = (finding: Finding) => void;

export interface Problem {
  severity: 'error' | 'warning';
  code: Code;
  file: string;
  line: number;
  column: number;
  message: string;
  hint?: string;
  /** The source line and the width of the fault in it, for the underline. */
  excerpt: { text: string; width: number };
  /** The JSON path of the value in its file, for the studio. */
  path: Origin['path'];
}

function folded([first, ...rest]: readonly Finding[]): Finding[] {
  if (!first || rest.length < 3) return first ? [first, ...rest] : [];
  const places = new Set(rest.map(({ at }) => placeName(at)));
  return [{ ...first, message: `${first.message} The same goes for ${someOf([...places])}.` }];
}

function toProblem({ code, at, message, hint, subject, severity = codes[code].severity }: Finding): Problem {
  const { line, column, excerpt } = locate(at, subject);
  return {
    severity,
    code,
    file: at.file.path,
    line,
    column,
    message,
    ...(hint ? { hint } : {}),
    excerpt,
    path: at.path,
  };
}

/** Locates and sorts findings. One mistake in a template or shared part is one problem, however many pages meet it. */
export function toProblems(findings: Iterable<Finding>): Problem[] {
  const distinct = new Map<string, Finding>();
  for (const finding of findings) {
    const { code, at, subject } = finding;
    const key = JSON.stringify([at.file.path, at.path, at.offset, code, subject]);
    if (!distinct.has(key)) distinct.set(key, finding);
  }
  return [...groupBy(distinct.values(), (finding) => finding.cause ?? finding).values()]
    .flatMap(folded)
    .map(toProblem)
    .toSorted((a, b) => (a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1));
}

export function isAllowed(code: Code, page: { content: PageContent } | undefined): boolean {
  const allow = page?.content.allow;
  return allow !== undefined && Object.hasOwn(allow, code) && allowableCodes.includes(code);
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}
