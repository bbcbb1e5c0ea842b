import { eventsPath } from '../../protocol/session.ts';
import { asRefused, call } from './api.ts';
import { inTurn, loadFiles, readFromDisk } from './disk.ts';
import { keepWork } from './kept-work.ts';
import { announceFault } from './notices.ts';
import { followAddress } from './places.ts';
import { keepPreviewCurrent, updatePreview } from './preview.ts';
import { getState, setState } from './store.ts';
import { currentTexts, withSaved } from './work.ts';

/** Catches up with the site folder. Unsaved edits are merged with what has changed there. */
export async function refresh(): Promise<void> {
  await inTurn(() => readFromDisk(Object.keys(getState().disk)));
  await updatePreview();
  await loadFiles(getState().overview?.parts.map(({ file }) => file) ?? []);
}

function hasOpenClashes(): boolean {
  return getState().clashes.some(({ isSettled }) => !isSettled);
}

async function send(files: readonly string[] | undefined): Promise<void> {
  const state = getState();
  const edits = files ? currentTexts(state, files) : state.drafts;
  const bases = Object.fromEntries(Object.keys(edits).map((file) => [file, state.disk[file] ?? null]));
  await call('save', { bases }, edits);
  setState(withSaved(getState(), edits));
}

/** Writes these unsaved files, or all of them, or none. Resolves to false if a clash has to be settled first. */
export async function save(files?: readonly string[]): Promise<boolean> {
  for (let attempt = 0; !hasOpenClashes(); attempt++) {
    try {
      await inTurn(() => send(files));
      return true;
    } catch (error) {
      if (!asRefused(error).isConflict || attempt === 2) throw error;
      await refresh();
    }
  }
  return false;
}

const retryPause = 3000;

/** A hidden tab gives up its connection, since a browser allows only six to one server. */
function watchFolder(): void {
  let events: EventSource | undefined;
  let seen = getState().overview?.version;
  const connect = (): void => {
    events?.close();
    if (document.hidden) return;
    const opened = (events = new EventSource(eventsPath));
    // A browser tries again by itself after a lost connection, but not after a refusal or a proxy's error.
    events.addEventListener('error', () => {
      if (opened.readyState === EventSource.CLOSED) setTimeout(() => events === opened && connect(), retryPause);
    });
    events.addEventListener('message', ({ data }: MessageEvent<string>) => {
      if (data !== seen) refresh().catch(announceFault);
      seen = data;
    });
  };
  document.addEventListener('visibilitychange', connect);
  connect();
}

export async function connectToSite(): Promise<void> {
  await refresh();
  const { overview, editor } = getState();
  // Editors who share a browser each find their own work.
  await keepWork(`${overview?.id}${editor ? `/${editor.email}` : ''}`);
  if (Object.keys(getState().drafts).length > 0) await refresh().catch(announceFault);
  followAddress();
  keepPreviewCurrent();
  watchFolder();
}
