import type { JsonPath } from '../../../format/json.ts';
import type { Address, Problem } from '../../protocol/calls.ts';
import type { ChecklistAnswer } from '../../protocol/launch.ts';
import { settingsFile } from '../state/source.ts';

export type GroupName = 'details' | 'confirm' | 'samples' | 'standIns' | 'mail' | 'starter' | 'errors';

/** A row of the checklist. One without a problem is settled, and shown so that it can still be changed. */
export interface Task extends Address {
  group: GroupName;
  problem?: Problem | undefined;
}

/** Always asked for, since no check can tell that a name or a number is somebody else's. */
const details = ['name', 'url', 'phone', 'email'];

const groupOfCode = new Map<string, GroupName>([
  ['unconfirmed-setting', 'confirm'],
  ['sample-content', 'samples'],
  ['placeholder-detail', 'standIns'],
  ['missing-mail-keys', 'mail'],
  ['starter-text', 'starter'],
]);

export function keyOf({ file, path }: Address): string {
  return JSON.stringify([file, path]);
}

function inOrder(a: JsonPath, b: JsonPath): number {
  return a.join('.').localeCompare(b.join('.'), 'en', { numeric: true });
}

/** `held` are the rows that have been typed in, which must not vanish with their problem in the middle of a word. */
export function tasksOf(problems: readonly Problem[], held: readonly Task[]): Task[] {
  const staying = [...details.map((key): Task => ({ group: 'details', file: settingsFile, path: [key] })), ...held];
  const tasks = new Map(staying.map((task): [string, Task] => [keyOf(task), { ...task, problem: undefined }]));
  for (const problem of problems) {
    const { file, path, code } = problem;
    const known = tasks.get(keyOf(problem));
    if (!known?.problem)
      tasks.set(keyOf(problem), { group: known?.group ?? groupOfCode.get(code) ?? 'errors', file, path, problem });
  }
  // A row keeps its place whether it is open or held.
  return [...tasks.values()].toSorted(
    (a, b) =>
      Number(b.group === 'details') - Number(a.group === 'details') ||
      (a.group === 'details' ? 0 : a.file.localeCompare(b.file) || inOrder(a.path, b.path)),
  );
}

/** `version` is that of the saved site, as the tab knows it. */
export function statusOf(
  { problems, savedVersion }: ChecklistAnswer,
  version: string,
  hasUnsaved: boolean,
): 'open' | 'unsaved' | 'checking' | 'ready' {
  if (problems.length > 0) return 'open';
  if (hasUnsaved) return 'unsaved';
  return savedVersion === version ? 'ready' : 'checking';
}
