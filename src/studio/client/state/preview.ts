import type { Rendering } from '../../protocol/rendering.ts';
import { SignedOut } from './answers.ts';
import { call } from './api.ts';
import { announceFault, clearFault } from './notices.ts';
import { shownPage } from './places.ts';
import { getState, setState, subscribe, type State } from './store.ts';

// Each change is drawn at once from a sketch of its page. The check of the whole site follows when the changes pause.

const typingPause = 300;

let queue: Promise<unknown> = Promise.resolve();
let hasFailed = false;

/** What a preview is about. */
type Subject = Pick<NonNullable<State['preview']>, 'page' | 'drafts'>;

function subjectNow(): Subject {
  const state = getState();
  return { page: shownPage(state), drafts: state.drafts };
}

function isCurrent(subject: Subject | undefined): boolean {
  const { page, drafts } = subjectNow();
  return subject?.drafts === drafts && subject.page === page;
}

function renderingFor({ page, drafts }: Subject, given: Rendering | undefined): Rendering | undefined {
  const earlier = getState().preview;
  if (!earlier || earlier.page !== page || drafts[page ?? ''] === null) return given;
  // While nothing can be rendered, as with an error in the settings, the last picture stays.
  if (!given) return earlier.rendering;
  // The check mostly bears out the sketch, and then nothing is drawn again.
  return earlier.isSketch && JSON.stringify(given) === JSON.stringify(earlier.rendering) ? earlier.rendering : given;
}

async function requestCheck(signal?: AbortSignal): Promise<void> {
  const subject = subjectNow();
  const input = { page: subject.page, stamp: getState().overview?.stamp };
  const { overview, rendering, ...findings } = await call('preview', input, subject.drafts, signal);
  if (hasFailed) clearFault();
  hasFailed = false;
  const earlier = getState().preview;
  const drawing =
    earlier && !isCurrent(subject)
      ? earlier
      : { ...subject, rendering: renderingFor(subject, rendering), isSketch: false };
  setState({ preview: { ...drawing, ...findings, checked: subject.drafts }, ...(overview && { overview }) });
}

/** Has the compiler look at the whole site as this tab now shows it. Requests take turns. */
export function updatePreview(signal?: AbortSignal): Promise<void> {
  const result = queue.then(() => requestCheck(signal));
  queue = result.catch(() => (hasFailed ||= !signal?.aborted));
  return result;
}

/** Resolves to whether the page could be sketched. */
async function requestSketch(subject: Subject): Promise<boolean> {
  const { page, drafts } = subject;
  const answer = page === undefined ? undefined : await call('sketch', { page }, drafts);
  const { preview } = getState();
  if (answer?.rendering && preview && !isCurrent(preview))
    setState({ preview: { ...preview, ...subject, rendering: answer.rendering, isSketch: true } });
  return answer?.rendering !== undefined;
}

export function keepPreviewCurrent(): void {
  let seen: Subject | undefined;
  let refused: State | undefined;
  let isSketching = false;
  let timer: number | undefined;
  let check: AbortController | undefined;

  const callOffCheck = (): void => {
    clearTimeout(timer);
    check?.abort();
  };

  const giveUp = (error: unknown): void => {
    refused = getState();
    announceFault(error);
  };

  const checkAfter = (delay: number): void => {
    callOffCheck();
    const { signal } = (check = new AbortController());
    timer = window.setTimeout(() => {
      const { preview } = getState();
      if (preview && isCurrent(preview) && !preview.isSketch && preview.checked === preview.drafts) return;
      updatePreview(signal).catch((error: unknown) => {
        if (!signal.aborted) giveUp(error);
      });
    }, delay);
  };

  const sketch = async (): Promise<void> => {
    isSketching = true;
    for (let asked: Subject | undefined; !isCurrent(asked) && !isCurrent(getState().preview);) {
      asked = subjectNow();
      const isDrawn = await requestSketch(asked).catch((error: unknown) => {
        // The check comes up against any other fault too, and tells of it. With this one it would ask again.
        if (error instanceof SignedOut) {
          callOffCheck();
          hasFailed = true;
          giveUp(error);
        }
        return false;
      });
      // With nothing of this page in view, there is no typing to wait for.
      if (!isDrawn && !refused && isCurrent(asked) && getState().preview?.page !== asked.page) checkAfter(0);
    }
    isSketching = false;
  };

  const update = (): void => {
    // After a failure, it is tried again at the next change.
    if (isCurrent(seen) && (!refused || refused === getState())) return;
    [seen, refused] = [subjectNow(), undefined];
    checkAfter(typingPause);
    if (!isSketching) void sketch();
  };
  subscribe(update);
  update();
}
