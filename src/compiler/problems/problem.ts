import { group } from 'd3-array';
import { codes, type CodeEntry, type Severity } from '../../format/codes.ts';
import { own, type JsonPath } from '../../format/json.ts';
import { someOf } from '../../messages/phrases.ts';
import { isError, severityOf, type Detail, type Finding } from '../../source/finding.ts';
import type { Locator, Position } from '../../source/position.ts';

export interface Problem extends Position {
  severity: Severity;
  code: string;
  file: string;
  message: string;
  hint?: string;
  /** The JSON path of the value in its file, for the studio. */
  path: JsonPath;
  subject?: string;
  detail?: Detail;
}

function folded([first, ...rest]: readonly Finding[], { placeName }: Locator): Finding[] {
  if (!first || rest.length < 3) return first ? [first, ...rest] : [];
  const places = new Set(rest.map(({ at }) => placeName(at)));
  return [
    {
      ...first,
      detail: { ...first.detail, others: places.size },
      message: `${first.message} The same goes for ${someOf([...places])}.`,
    },
  ];
}

function toProblem(finding: Finding, { locate }: Locator): Problem {
  const { code, at, message, hint, subject, detail } = finding;
  const { file, path } = at;
  return {
    severity: severityOf(finding),
    code,
    file,
    ...locate(at, subject),
    message,
    ...(hint ? { hint } : {}),
    path,
    ...(subject === undefined ? {} : { subject }),
    ...(detail ? { detail } : {}),
  };
}

/** Locates and sorts findings. One mistake in a template or shared part is one problem, however many pages meet it. */
export function toProblems(findings: readonly Finding[], locator: Locator): Problem[] {
  const distinct = new Map<string, Finding>();
  const faulty = new Set<string>();
  // Errors go first, so that a fault which a draft shares with a published page stays an error.
  for (const finding of [...findings.filter(isError), ...findings.filter((other) => !isError(other))]) {
    const { code, at, subject } = finding;
    const key = JSON.stringify([at.file, at.path, at.offset, code, subject]);
    const place = JSON.stringify([at.file, at.path]);
    if (isError(finding)) faulty.add(place);
    // A value that may not be empty at all has been reported as that.
    if (code === 'empty-value' && faulty.has(place)) continue;
    if (!distinct.has(key)) distinct.set(key, finding);
  }
  return [...group(distinct.values(), (finding) => finding.cause ?? finding).values()]
    .flatMap((related) => folded(related, locator))
    .map((finding) => toProblem(finding, locator))
    .toSorted((a, b) => (a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1));
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}

export function isPedantic({ code }: Problem): boolean {
  return own<CodeEntry>(codes, code)?.pedantic === true;
}
