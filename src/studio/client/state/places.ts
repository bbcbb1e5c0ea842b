import type { JsonPath } from '../../../format/json.ts';
import { decodePath } from '../../../format/old-address.ts';
import { partAt } from '../../protocol/branches.ts';
import type { Language } from '../../protocol/calls.ts';
import { languageOf } from '../languages/language-of.ts';
import { holdsSettings, settingsFile } from './source.ts';
import { getState, setState, type Screen, type State } from './store.ts';

export function hashOf(file: string): string {
  return `#/${encodeURI(file)}`;
}

export function hashOfScreen(name: Screen['name'], argument?: string): string {
  return `#${name}${argument === undefined ? '' : `/${encodeURI(argument)}`}`;
}

function showFile(file: string, path: JsonPath): void {
  const takesFocus = path.length > 0;
  const pane = takesFocus || holdsSettings(file) ? 'form' : 'canvas';
  // A template, a shared part or the settings are shown on the page that was in view, if it has them.
  setState({
    opened: file,
    shownOn: shownPage(getState()),
    screen: undefined,
    place: { file, path, takesFocus },
    pane,
  });
}

/** Shows a file, and with a path, that field of it. A file that the side panel has already stays beside its page. */
export function open(file: string, path: JsonPath = []): void {
  if (path.length > 0 && getState().place?.file === file) return focusOn(file, path);
  if (location.hash !== hashOf(file)) history.pushState(null, '', hashOf(file));
  showFile(file, path);
}

/** Sends the side panel and the keyboard to a field of any file, and leaves the page in view. */
export function focusOn(file: string, path: JsonPath): void {
  setState({ place: { file, path, takesFocus: true }, pane: 'form' });
}

/** Sends the side panel to a part of any file, and leaves the keyboard where it is. */
export function select(file: string, path: JsonPath): void {
  setState({ place: { file, path } });
}

export function showTab(file: string, tab: string): void {
  setState({ place: { file, path: [], tab } });
}

export function openScreen(name: Screen['name'], argument?: string): void {
  location.hash = hashOfScreen(name, argument);
}

export function followAddress(): void {
  const follow = (): void => {
    const [, name = '', rest] = /^#(\w*)(?:\/(.*))?$/.exec(decodePath(location.hash)) ?? [];
    if (
      name === 'pictures' ||
      name === 'branches' ||
      name === 'find' ||
      name === 'launch' ||
      name === 'history' ||
      name === 'languages' ||
      name === 'sheet'
    )
      setState({ screen: { name, argument: rest }, opened: undefined, place: undefined, pane: 'canvas' });
    else showFile(rest || (getState().overview?.pages[0]?.file ?? settingsFile), []);
  };
  addEventListener('hashchange', follow);
  follow();
}

/** The language of the page in view, unless that is the site's own. */
export function shownLanguage(): Language | undefined {
  const state = getState();
  return state.overview && languageOf(state.overview, shownPage(state) ?? state.opened);
}

/** The page on the canvas: the opened one, or one that shows the opened part. */
export function shownPage({ opened, shownOn, overview }: State): string | undefined {
  const part = overview && partAt(overview, opened);
  if (!part) return opened;
  return shownOn !== undefined && part.shownOn.includes(shownOn) ? shownOn : part.shownOn[0];
}
