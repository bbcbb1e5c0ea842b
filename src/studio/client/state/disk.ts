import { call } from './api.ts';
import { getState, setState } from './store.ts';
import { withDisk } from './work.ts';

let queue: Promise<unknown> = Promise.resolve();

/** Reads and writes take turns, so that an old answer never replaces a newer one. */
export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

export async function readFromDisk(files: string[]): Promise<void> {
  if (files.length === 0) return;
  const texts = await call('read', { files }, {});
  setState(withDisk(getState(), texts));
}

/** Reads those of these files that this tab has not read yet. */
export function loadFiles(files: readonly string[]): Promise<void> {
  const unread = (): string[] => files.filter((file) => getState().disk[file] === undefined);
  return unread().length === 0 ? Promise.resolve() : inTurn(() => readFromDisk(unread()));
}
