import type { Revision, Texts } from '../../protocol/calls.ts';
import { mergeTexts, type Collision } from '../../../edit/merge.ts';

// One tab's unsaved work, as pure functions. Every change to the site is an edit to the text of some files.

/** One step of undo. */
interface Step {
  before: Texts;
  after: Texts;
  /** The field that was typed in. More typing there belongs to the same step. */
  field?: string;
}

export interface Clash extends Collision {
  file: string;
  /** Until the owner has seen both values, nothing is saved. Afterwards the other one can still be had. */
  isSettled: boolean;
}

export interface Work {
  /** The files read so far, as they are on disk. The drafts are always edits of these. */
  disk: Texts;
  drafts: Texts;
  past: readonly Step[];
  future: readonly Step[];
  clashes: readonly Clash[];
}

/** What outlasts a reload. */
export interface KeptWork {
  revisions: Readonly<Record<string, Revision>>;
  clashes: readonly Clash[];
}

export const noWork: Work = { disk: {}, drafts: {}, past: [], future: [], clashes: [] };

const rememberedSteps = 300;

/** Nothing, if the file has not been read. */
export function currentText({ drafts, disk }: Work, file: string): string | null | undefined {
  return Object.hasOwn(drafts, file) ? drafts[file] : disk[file];
}

export function currentTexts(work: Work, files: readonly string[]): Texts {
  return Object.fromEntries(files.map((file) => [file, currentText(work, file) ?? null]));
}

function withTexts(work: Work, texts: Texts): Work {
  const drafts = Object.entries({ ...work.drafts, ...texts }).filter(([file, text]) => text !== work.disk[file]);
  return { ...work, drafts: Object.fromEntries(drafts) };
}

function merged(work: Work, base: Texts, mine: Texts, theirs: Texts): { texts: Texts; clashes: readonly Clash[] } {
  const found: Clash[] = [];
  const entries = Object.entries(mine).map(([file, text]) => {
    const result = mergeTexts(base[file] ?? null, text, theirs[file] ?? null);
    found.push(...result.collisions.map((collision) => ({ ...collision, file, isSettled: false })));
    return [file, result.text] as const;
  });
  return { texts: Object.fromEntries(entries), clashes: found.length > 0 ? [...work.clashes, ...found] : work.clashes };
}

/** Makes the change from `before` to `after` in files that may have changed since. */
function withChange(work: Work, { before, after }: Step): [Work, Step] {
  const current = currentTexts(work, Object.keys(after));
  const { texts, clashes } = merged(work, before, after, current);
  return [withTexts({ ...work, clashes }, texts), { before: current, after: texts }];
}

/** Takes a change as one step of undo. */
export function withStep(work: Work, change: Step): Work {
  const [changed, step] = withChange(work, change);
  if (Object.entries(step.after).every(([file, text]) => text === step.before[file]))
    return { ...work, clashes: changed.clashes };
  return { ...changed, past: [...work.past.slice(-rememberedSteps), { ...step, field: change.field }], future: [] };
}

/**
 * Edits files as one step. A run of edits to one field is each made to the text from before the run, so that clearing
 * a field and typing again leaves its key, and any comment on it, where it was.
 */
export function withEdits(work: Work, changes: Record<string, (text: string) => string | null>, field?: string): Work {
  const last = work.past.at(-1);
  const files = Object.keys(changes);
  const continues =
    field !== undefined && last?.field === field && files.every((file) => last.after[file] === currentText(work, file));
  const start = continues ? { ...withTexts(work, last.before), past: work.past.slice(0, -1) } : work;
  const before = currentTexts(start, files);
  const after = Object.fromEntries(Object.entries(changes).map(([file, change]) => [file, change(before[file] ?? '')]));
  return withStep(start, { before, after, field });
}

/** Makes the next edit a step of its own, even if it is to the same field. */
export function withRunEnded(work: Work): Work {
  const last = work.past.at(-1);
  return last?.field === undefined ? work : { ...work, past: work.past.with(-1, { ...last, field: undefined }) };
}

/** Undo or redo. It takes back this tab's own change, and leaves what others have changed since. */
export function travelled(work: Work, from: 'past' | 'future'): Work {
  const step = work[from].at(-1);
  if (!step) return work;
  const to = from === 'past' ? 'future' : 'past';
  const [changed, reverse] = withChange(work, { before: step.after, after: step.before });
  return withRunEnded({ ...changed, [from]: work[from].slice(0, -1), [to]: [...work[to], reverse] });
}

/** Takes in files as they now are on disk, and carries the unsaved edits over to them. */
export function withDisk(work: Work, texts: Texts): Work {
  if (Object.entries(texts).every(([file, text]) => text === work.disk[file])) return work;
  const disk = { ...work.disk, ...texts };
  const { texts: drafts, clashes } = merged(work, work.disk, work.drafts, disk);
  return withTexts({ ...work, disk, clashes }, drafts);
}

/** After a save of these texts. Typing may have gone on meanwhile. */
export function withSaved(work: Work, saved: Texts): Work {
  return withRunEnded(withTexts({ ...work, disk: { ...work.disk, ...saved } }, currentTexts(work, Object.keys(saved))));
}

export function keptOf({ disk, drafts, clashes }: Work): KeptWork {
  const revisions = Object.entries(drafts).map(([file, text]) => [file, { base: disk[file] ?? null, text }] as const);
  return { revisions: Object.fromEntries(revisions), clashes };
}

/** Takes up work that an earlier tab left. Its files must have been read. */
export function withKept(work: Work, { revisions, clashes }: KeptWork): Work {
  const side = (key: keyof Revision): Texts =>
    Object.fromEntries(Object.entries(revisions).map(([file, revision]) => [file, revision[key]]));
  return withChange(
    { ...work, clashes: [...work.clashes, ...clashes] },
    { before: side('base'), after: side('text') },
  )[0];
}
