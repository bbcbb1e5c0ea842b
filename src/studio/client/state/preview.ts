import { call } from './api.ts';
import { announceFault, clearFault } from './notices.ts';
import { shownPage } from './places.ts';
import { getState, setState, subscribe } from './store.ts';

/** Lets a few keystrokes share one compilation. */
const typingPause = 80;

let queue: Promise<unknown> = Promise.resolve();
let hasFailed = false;

async function requestPreview(): Promise<void> {
  const asked = getState();
  const { drafts } = asked;
  const page = shownPage(asked);
  const { overview, ...preview } = await call('preview', { page, stamp: asked.overview?.stamp }, drafts);
  if (hasFailed) clearFault();
  hasFailed = false;
  const earlier = getState().preview;
  // While nothing can be rendered, as with an error in the settings, the last picture stays.
  const rendering =
    preview.rendering ?? (earlier?.page === page && drafts[page ?? ''] !== null ? earlier?.rendering : undefined);
  setState({ preview: { ...preview, page, drafts, rendering }, ...(overview && { overview }) });
}

/** Has the compiler look at the site as this tab now shows it. Requests take turns. */
export function updatePreview(): Promise<void> {
  const result = queue.then(requestPreview);
  queue = result.catch(() => (hasFailed = true));
  return result;
}

export function keepPreviewCurrent(): void {
  let isBusy = false;
  let refused: unknown;
  const isCurrent = (): boolean => {
    const state = getState();
    return state.preview?.drafts === state.drafts && state.preview.page === shownPage(state);
  };
  const run = async (): Promise<void> => {
    const asked = getState();
    if (!isCurrent())
      await updatePreview().catch((error: unknown) => {
        refused = asked;
        announceFault(error);
      });
    isBusy = false;
    update();
  };
  const update = (): void => {
    // After a failure, it is tried again at the next change.
    if (isBusy || isCurrent() || refused === getState()) return;
    isBusy = true;
    setTimeout(() => void run(), getState().drafts === getState().preview?.drafts ? 0 : typingPause);
  };
  subscribe(update);
  update();
}
