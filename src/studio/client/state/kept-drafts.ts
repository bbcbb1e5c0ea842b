import type { Revision } from '../../protocol/calls.ts';
import { getState, setState, subscribe } from './store.ts';

function readDrafts(prefix: string): Record<string, Revision> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(
      keys.map((key) => [key.slice(prefix.length), JSON.parse(localStorage.getItem(key) ?? '') as Revision]),
    );
  } catch {
    return {};
  }
}

/** Restores unsaved work and keeps it in the browser from now on. Each file has its own key, so that two tabs do not erase each other's. */
export function keepDrafts(siteId: string): void {
  const prefix = `mainstreet-studio:${siteId}:`;
  let kept = readDrafts(prefix);
  let isSafe = true;
  setState({ drafts: kept });

  subscribe(() => {
    const { drafts } = getState();
    if (drafts === kept) return;
    try {
      for (const [file, draft] of Object.entries(kept)) {
        if (!drafts[file] && localStorage.getItem(prefix + file) === JSON.stringify(draft))
          localStorage.removeItem(prefix + file);
      }
      for (const [file, draft] of Object.entries(drafts)) {
        if (draft !== kept[file]) localStorage.setItem(prefix + file, JSON.stringify(draft));
      }
    } catch {
      isSafe = false;
    }
    kept = drafts;
  });
  // Where storage is full or forbidden, the browser asks before the work is lost.
  addEventListener('beforeunload', (event) => {
    if (!isSafe && Object.keys(kept).length > 0) event.preventDefault();
  });
}
