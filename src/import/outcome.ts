import { toProblems, type Problem } from '../compiler/problems/problem.ts';
import { loadFoundation } from '../compiler/read/foundation.ts';
import { isSameJson } from '../edit/json-text.ts';
import { checkedPlan, refusedPlan, type EditableSite, type Plan } from '../edit/plan.ts';
import { isObject, own, type Json, type JsonPath } from '../format/json.ts';
import { listWords } from '../messages/phrases.ts';
import { isError, type Finding } from '../source/finding.ts';
import type { SourceFile } from '../source/source-file.ts';
import { locatorOf, withEdits } from '../store/site-source.ts';
import { slotName } from './columns.ts';
import type { SheetError } from './sheet/grid.ts';

// What becomes of each row, and the plan that all of them make together.

export interface ValueChange {
  path: JsonPath;
  before: Json | undefined;
  after: Json | undefined;
}

export interface Outcome {
  kind: 'created' | 'updated' | 'unchanged' | 'skipped' | 'refused';
  edit?: { path: string; text: string };
  messages: string[];
  changes?: ValueChange[];
}

/** What a row does to one page or one branch. */
export interface RowOutcome extends Outcome {
  line: number;
  among: 'routes' | 'branches';
  /** The page's route, or the branch's ID. */
  name: string;
  /** Says of the row what the compiler said of its file. */
  explain: (problem: Problem) => string;
}

export interface RowError extends SheetError {
  /** What the compiler said of the row's page, if that is the cause. */
  problem?: Problem;
}

type ByOutcome = Record<Outcome['kind'], string[]>;

export interface ImportPlan extends Plan {
  /** With any of these, or any `errors`, there are no edits. */
  sheetErrors: RowError[];
  /** The routes of the rows, by what becomes of them. */
  routes: ByOutcome;
  /** The IDs of their branches, likewise. */
  branches: ByOutcome;
  /** What changes in each updated page or branch, by its route or ID. */
  changes: Map<string, ValueChange[]>;
  /** The notes about the sheet itself: columns that are not used, and rows that are skipped. */
  sheetNotes: string[];
}

/** All that was made of a sheet, before the site is compiled with it. */
interface SheetReading {
  outcomes: RowOutcome[];
  errors: SheetError[];
  /** These are told with a refusal too, since a misnamed column is often its cause. */
  columnNotes: string[];
  rowNotes: string[];
}

function shown(value: Json | undefined): string {
  if (value === undefined) return 'nothing';
  const text = JSON.stringify(value);
  return text.length > 70 ? `${text.slice(0, 67)}...` : text;
}

export function differences(before: Json | undefined, after: Json | undefined, path: JsonPath = []): ValueChange[] {
  if (isSameJson(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) {
    const longer = before.length > after.length ? before : after;
    return longer.flatMap((_, index) => differences(before[index], after[index], [...path, index]));
  }
  if (!isObject(before) || !isObject(after)) return [{ path, before, after }];
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return keys.flatMap((key) => differences(own(before, key), own(after, key), [...path, key]));
}

/** A file that a row is about already. It is changed only if that was asked for. */
export function revised(
  file: SourceFile,
  changes: ValueChange[],
  update: boolean | undefined,
  rewrite: () => string,
): Outcome {
  if (changes.length === 0) return { kind: 'unchanged', messages: [] };
  const worded = changes.map(({ path, before, after }) => `${slotName(path)} from ${shown(before)} to ${shown(after)}`);
  if (!update) {
    const message = `This row differs from ${file.path}. Correct the row, or add --update to change ${worded.join('; ')}.`;
    return { kind: 'refused', messages: [message] };
  }
  return {
    kind: 'updated',
    edit: { path: file.path, text: rewrite() },
    messages: worded.map((change) => `${file.path}: ${change}.`),
    changes,
  };
}

/** A template is reported once, however many rows meet its error, so those rows are named apart. */
function causeNotes({ file, line, code, path }: Problem, findings: ReadonlyMap<number, readonly Finding[]>): string[] {
  const isSame = ({ at, code: other }: Finding): boolean =>
    other === code && at.file === file && at.path.join('/') === path.join('/');
  const lines = [...findings].flatMap(([rowLine, found]) => (found.some(isSame) ? [String(rowLine)] : []));
  const noun = lines.length === 1 ? 'line' : 'lines';
  return lines.length > 0 ? [`The error at ${file}:${line} comes from ${noun} ${listWords(lines)}.`] : [];
}

function noneYet(): ByOutcome {
  return { created: [], updated: [], unchanged: [], skipped: [], refused: [] };
}

export function refusedImport(errors: Problem[]): ImportPlan {
  const nothing = { sheetErrors: [], sheetNotes: [], routes: noneYet(), branches: noneYet(), changes: new Map() };
  return { ...refusedPlan(errors), ...nothing };
}

/** Compiles the site as the rows would leave it. It has all their edits, or none if any row is wrong. */
export async function checkedImport(
  editable: EditableSite,
  { outcomes, errors, columnNotes, rowNotes }: SheetReading,
  onProgress?: (done: number, total: number) => void,
): Promise<ImportPlan> {
  const { site } = editable;
  const told = { routes: noneYet(), branches: noneYet(), changes: new Map<string, ValueChange[]>() };
  const sheetErrors: RowError[] = [...errors];
  const sheetNotes = [...columnNotes, ...rowNotes];
  const notes = [...sheetNotes];
  const edits = new Map<string, string>();
  const makers = new Map<string, RowOutcome>();
  for (const outcome of outcomes) {
    const { kind, edit, messages, changes, line, among, name } = outcome;
    if (changes) told.changes.set(name, changes);
    if (kind === 'skipped') sheetNotes.push(...messages);
    told[among][kind].push(name);
    if (kind === 'refused') sheetErrors.push(...messages.map((message) => ({ line, message })));
    else notes.push(...messages);
    if (!edit) continue;
    edits.set(edit.path, edit.text);
    makers.set(edit.path, outcome);
  }

  // Loading the pages is most of the work. Done here it can be counted, and the compiler then reuses it.
  const edited = withEdits(site.source, edits);
  const foundation = loadFoundation(edited, site.foundation.catalog, site.foundation);
  const findings = new Map<number, readonly Finding[]>();
  const branchFaults: Finding[] = [];
  for (const [index, [path, { line, among, name }]] of [...makers].entries()) {
    const file = edited.files.get(path);
    // The compiler only warns of a faulty branch that no page uses.
    if (among === 'branches') branchFaults.push(...foundation.contexts.load({ branch: name }).findings.filter(isError));
    else if (file) findings.set(line, foundation.pages.compile(file).summary.findings);
    onProgress?.(index + 1, edits.size);
  }
  const plan = await checkedPlan({ ...editable, foundation }, { edits, notes }, edited);
  const ofBranches = toProblems(branchFaults, locatorOf(edited));
  const faulty = new Set(ofBranches.map(({ file }) => file));
  for (const problem of [...ofBranches, ...plan.errors.filter(({ file }) => !faulty.has(file))]) {
    const maker = makers.get(problem.file);
    if (maker) sheetErrors.push({ line: maker.line, message: maker.explain(problem), problem });
  }
  if (plan.errors.length + sheetErrors.length === 0) return { ...plan, ...told, sheetErrors, sheetNotes };
  const elsewhere = plan.errors.filter(({ file }) => !makers.has(file));
  return {
    ...refusedPlan(elsewhere),
    ...told,
    notes: [...elsewhere.flatMap((problem) => causeNotes(problem, findings)), ...columnNotes],
    sheetErrors: sheetErrors.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    sheetNotes,
  };
}
