import type { JsonPath } from '../../../format/json.ts';
import { settingsFile } from './source.ts';
import { getState, setState, type State } from './store.ts';

export const checklistHash = '#launch';

export function hashOf(file: string): string {
  return `#/${encodeURI(file)}`;
}

/** Shows a file, and with a path, that field of it. */
export function open(file: string, path: JsonPath = []): void {
  if (location.hash !== hashOf(file)) history.pushState(null, '', hashOf(file));
  const takesFocus = path.length > 0;
  setState({ place: { file, path, takesFocus }, pane: takesFocus || file.startsWith('_') ? 'form' : 'canvas' });
}

/** Moves within the open file, and leaves the keyboard where it is. */
export function select(path: JsonPath): void {
  const { place } = getState();
  if (place) setState({ place: { file: place.file, path } });
}

function fileInHash(): string | undefined {
  try {
    return location.hash.startsWith('#/') ? decodeURI(location.hash.slice(2)) : undefined;
  } catch {
    return undefined;
  }
}

export function followAddress(): void {
  const follow = (): void => {
    const file = fileInHash() ?? getState().overview?.pages[0]?.file ?? settingsFile;
    if (location.hash === checklistHash) setState({ place: undefined, pane: 'canvas' });
    else setState({ place: { file, path: [] }, pane: file.startsWith('_') ? 'form' : 'canvas' });
  };
  addEventListener('hashchange', follow);
  follow();
}

/** The page on the canvas: the open one, or one that shows the open part. */
export function shownPage({ place, overview }: State): string | undefined {
  const part = overview?.parts.find(({ file }) => file === place?.file);
  return part ? part.shownOn : place?.file;
}
