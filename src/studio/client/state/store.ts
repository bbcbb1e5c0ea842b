import { useSyncExternalStore } from 'react';
import type { Json } from '../../../format/json.ts';
import type { Address, Overview, Preview, Texts } from '../../protocol/calls.ts';
import type { Editor } from '../../protocol/session.ts';
import { currentText, noWork, type Work } from './work.ts';

/** What the side panel shows: a file, and a section or field in it. */
export interface Place extends Address {
  /** Whether the keyboard should move to the field. */
  takesFocus?: boolean;
  /** The label of the tab that was chosen, where there is no path to go by. */
  tab?: string;
}

/** A screen that takes the place of the page. */
export interface Screen {
  name: 'pictures' | 'branches' | 'find' | 'launch' | 'history' | 'languages' | 'sheet';
  argument?: string;
}

/** A value that was clicked in a text. */
export interface ClickedValue {
  name: string;
  /** Where the text stands. */
  usedAt: Address;
  /** Gives the page in view a text of its own in place of a shared one, where that can be done. */
  writeOwnCopy?: ((text: Json) => void) | undefined;
}

export interface State extends Work {
  /** Who is signed in, in a hosted studio. */
  editor?: Editor;
  /** Present while that editor is being asked to sign in again. */
  endSignIn?: (isSignedIn: boolean) => void;
  overview?: Overview & { stamp: string };
  /** The page, template, shared part or settings that was chosen in the sidebar. Absent while a screen is shown. */
  opened?: string;
  /** The page on which a template or shared part was asked to be shown. */
  shownOn?: string;
  /** It may be in another file than the opened one, such as a section of its template. */
  place?: Place;
  screen?: Screen;
  clickedValue?: ClickedValue;
  /** The compiler's latest answers. The rendering is of `page` and `drafts`, and the problems are those of `checked`. */
  preview?: Preview & { page: string | undefined; drafts: Texts; isSketch: boolean; checked: Texts };
  /** Counts the times that this tab has tried to publish, each of which may change the status and the history. */
  publishAttempts?: number;
  /** The one pane that a narrow screen shows. */
  pane: 'pages' | 'canvas' | 'form';
}

let state: State = { ...noWork, pane: 'canvas' };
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

/** A file's text with its unsaved edits. Nothing, if it is not there or has not been read. */
export function textOf(work: Work, file: string): string | undefined {
  return currentText(work, file) ?? undefined;
}
