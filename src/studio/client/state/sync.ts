import { asRefused, call } from './api.ts';
import { closed } from './edits.ts';
import { keepDrafts } from './kept-drafts.ts';
import { clearFault, dismissNotice, showFault, showNotice } from './notices.ts';
import { followAddress, shownPage } from './places.ts';
import { editsOf, getState, setState, subscribe, textOf, type State } from './store.ts';

/** Lets a few keystrokes share one compilation. */
const typingPause = 80;

let queue: Promise<unknown> = Promise.resolve();

/** Reads and writes take turns, so that an old answer never replaces a newer one. */
function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

export function announceFault(error: unknown): void {
  showFault(asRefused(error).message);
}

function adopt(texts: State['disk']): Partial<State> {
  const { disk, drafts, past, future } = getState();
  // Undoing across someone else's change would silently take that change back.
  const isIntact = ({ file }: { file: string }): boolean => texts[file] === undefined || texts[file] === disk[file];
  const unsaved = Object.entries(drafts).filter(([file, { text }]) => text !== texts[file]);
  return {
    disk: { ...disk, ...texts },
    drafts: unsaved.length === Object.keys(drafts).length ? drafts : Object.fromEntries(unsaved),
    past: past.filter(isIntact),
    future: future.filter(isIntact),
  };
}

/** Catches up with the site folder. */
export function refresh(): Promise<void> {
  return inTurn(async () => {
    const overview = await call('overview', {});
    const { disk, drafts } = getState();
    const files = new Set([...Object.keys({ ...disk, ...drafts }), ...overview.parts.map(({ file }) => file)]);
    setState({ ...adopt(await call('read', { files: [...files] })), overview });
  });
}

/** Writes every unsaved file, or none. */
export function save(): Promise<void> {
  return inTurn(async () => {
    const sent = getState().drafts;
    await call('save', { drafts: sent });
    const { disk, drafts, past } = getState();
    const saved = editsOf(sent);
    // Typing may have gone on meanwhile.
    const later = Object.entries(drafts).filter(([file, { text }]) => text !== saved[file]);
    setState({
      disk: { ...disk, ...saved },
      drafts: Object.fromEntries(later.map(([file, { base, text }]) => [file, { base: saved[file] ?? base, text }])),
      past: closed(past),
    });
    showNotice('Saved.');
  });
}

/** Settles a file that was changed both here and on disk. The version that loses is kept in a file beside it. */
export async function settle(file: string, winner: 'mine' | 'disk'): Promise<void> {
  const { [file]: draft, ...others } = getState().drafts;
  const onDisk = getState().disk[file] ?? null;
  if (!draft) return;
  const loser = winner === 'mine' ? onDisk : draft.text;
  const backup = loser === null ? undefined : await call('backup', { file, text: loser });
  setState({
    drafts: winner === 'mine' ? { ...others, [file]: { base: onDisk, text: draft.text } } : others,
    past: getState().past.filter((step) => step.file !== file),
    future: [],
  });
  if (backup) showNotice(`The other version is kept as ${backup.file}.`);
  else dismissNotice();
}

async function requestPreview(): Promise<void> {
  const file = getState().place?.file;
  if (file !== undefined && getState().disk[file] === undefined) {
    await inTurn(async () => setState(adopt(await call('read', { files: [file] }))));
  }
  const state = getState();
  const page = shownPage(state);
  const preview = await call('preview', { edits: editsOf(state.drafts), page });
  const earlier = getState().preview;
  clearFault();
  // While nothing can be rendered, as with an error in the settings, the last picture stays.
  const shown =
    !preview.rendering && earlier && earlier.page === page
      ? earlier
      : { ...preview, text: page && textOf(state, page) };
  setState({ preview: { ...preview, page, rendering: shown.rendering, text: shown.text } });
}

function keepPreviewCurrent(): void {
  const inputs = (): unknown[] => [getState().drafts, getState().overview?.version, getState().place?.file];
  let asked: unknown[] = [];
  let isBusy = false;
  const update = (): void => {
    if (isBusy || inputs().every((input, index) => input === asked[index])) return;
    isBusy = true;
    const run = async (): Promise<void> => {
      asked = inputs();
      await requestPreview().catch(announceFault);
      isBusy = false;
      update();
    };
    setTimeout(() => void run(), getState().drafts === asked[0] ? 0 : typingPause);
  };
  subscribe(update);
  update();
}

/** A hidden tab gives up its connection, since a browser allows only six to one server. */
function watchFolder(): void {
  let events: EventSource | undefined;
  const connect = (): void => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource('/_live/events');
    events.addEventListener('message', ({ data }) => {
      if (data !== getState().overview?.version) refresh().catch(announceFault);
    });
  };
  document.addEventListener('visibilitychange', connect);
  connect();
}

export async function connectToSite(): Promise<void> {
  keepDrafts((await call('overview', {})).id);
  await refresh();
  followAddress();
  keepPreviewCurrent();
  watchFolder();
}
