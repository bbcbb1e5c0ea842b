import { useSyncExternalStore } from 'react';
import type { JsonPath } from '../../../format/json.ts';
import type { Revision, Overview, Preview } from '../../protocol/calls.ts';

/** What the editor is looking at: a file, and a block or field in it. */
export interface Place {
  file: string;
  path: JsonPath;
  /** Whether the keyboard should move to the field. */
  takesFocus?: boolean;
}

/** A file's text before one edit. */
export interface Step {
  file: string;
  text: string;
  /** The field that was typed in. More typing there belongs to the same step. */
  field?: string;
}

export interface State {
  overview?: Overview;
  /** The files read so far, as they are on disk; null for one that is not there. */
  disk: Readonly<Record<string, string | null>>;
  drafts: Readonly<Record<string, Revision>>;
  past: readonly Step[];
  future: readonly Step[];
  /** Absent while the launch checklist is shown. */
  place?: Place;
  /** The compiler's latest answer, with the page and the drafts that it is about. */
  preview?: Preview & { page: string | undefined; text: string | undefined };
  /** The one pane that a narrow screen shows. */
  pane: 'pages' | 'canvas' | 'form';
}

let state: State = { disk: {}, drafts: {}, past: [], future: [], pane: 'canvas' };
const listeners = new Set<() => void>();

export function getState(): State {
  return state;
}

export function setState(change: Partial<State>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `select` must return something that is already in the state, or a plain value. */
export function useStudio<Selected>(select: (current: State) => Selected): Selected {
  return useSyncExternalStore(subscribe, () => select(state));
}

export function useOverview(): Overview {
  const overview = useStudio((current) => current.overview);
  if (!overview) throw new Error('The studio is shown only once the site has loaded.');
  return overview;
}

export function textOf({ drafts, disk }: State, file: string): string | undefined {
  return drafts[file]?.text ?? disk[file] ?? undefined;
}

export function isInConflict({ drafts, disk }: State, file: string): boolean {
  const draft = drafts[file];
  return draft !== undefined && disk[file] !== undefined && disk[file] !== draft.base;
}

export function editsOf(drafts: State['drafts']): Record<string, string> {
  return Object.fromEntries(Object.entries(drafts).map(([file, { text }]) => [file, text]));
}
