import { useEffect, useState } from 'react';
import type { Outcome, Review, Side } from '../../protocol/publishing.ts';
import { saveAs } from '../parts/save-as.ts';
import { asRefused, call, type Refused } from '../state/api.ts';
import { getState, setState } from '../state/store.ts';
import { save } from '../state/sync.ts';

type Action = 'publish' | 'takeIn';

/** What the Publish dialog knows and can do. */
export interface Publishing {
  review: Review | undefined;
  /** The last attempt, and what came of it. */
  attempt: { action: Action; outcome: Outcome } | undefined;
  fault: Refused | undefined;
  working: Action | 'download' | undefined;
  chosen: Record<string, Side>;
  choose: (id: string, side: Side) => void;
  run: (action: Action, note: string) => void;
  download: () => void;
}

/** Whoever presses Publish means what is on the screen. What cannot be saved stays unsaved, and the dialog says so. */
async function reviewOnceSaved(): Promise<Review> {
  if (Object.keys(getState().drafts).length > 0) await save().catch(() => false);
  return call('publishReview', {}, {});
}

async function downloadSite(): Promise<void> {
  const { name, zip } = await call('download', {}, {});
  const text = atob(zip);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  saveAs(name, new Blob([bytes], { type: 'application/zip' }));
}

export function usePublishing(): Publishing {
  const [review, setReview] = useState<Review>();
  const [attempt, setAttempt] = useState<Publishing['attempt']>();
  const [fault, setFault] = useState<Refused>();
  const [working, setWorking] = useState<Publishing['working']>();
  const [chosen, setChosen] = useState<Publishing['chosen']>({});
  useEffect(() => void reviewOnceSaved().then(setReview, (error: unknown) => setFault(asRefused(error))), []);

  const work = (name: Publishing['working'], task: () => Promise<void>): void => {
    if (working) return;
    setWorking(name);
    setFault(undefined);
    void task()
      .catch((error: unknown) => setFault(asRefused(error)))
      .finally(() => setWorking(undefined));
  };

  const run: Publishing['run'] = (action, note) =>
    work(action, async () => {
      const asked =
        action === 'publish'
          ? call('publish', { reviewed: review?.id ?? '', note, chosen }, {})
          : call('takeIn', { chosen }, {});
      const outcome = await asked.finally(() => setState({ publishAttempts: (getState().publishAttempts ?? 0) + 1 }));
      // Others' changes may have come in, even if nothing went out.
      if (outcome.kind !== 'sent' && outcome.kind !== 'clashes') setReview(await call('publishReview', {}, {}));
      setAttempt({ action, outcome });
    });

  return {
    review,
    attempt,
    fault,
    working,
    chosen,
    choose: (id, side) => setChosen({ ...chosen, [id]: side }),
    run,
    download: () => work('download', downloadSite),
  };
}
