import { useEffect, useState } from 'react';
import type { Status } from '../../protocol/publishing.ts';
import { call } from '../state/api.ts';
import { useStudio } from '../state/store.ts';

const second = 1000;

/** A host is asked often just after a publish, and then less and less. Another editor may publish at any time. */
function pauseAfter(status: Status | undefined, asked: number): number {
  if (status?.stage === 'sent' && status.url) return Math.min(2 + asked, 60) * second;
  return status?.stage === 'live' ? 300 * second : 30 * second;
}

/** Where the saved site stands. Nothing, until an answer is known to be about the site as it now is. */
export function useStatus(): Status | undefined {
  const attempts = useStudio(({ publishAttempts }) => publishAttempts);
  const version = useStudio(({ overview }) => overview?.version);
  const hasUnsaved = useStudio(({ drafts }) => Object.keys(drafts).length > 0);
  const [known, setKnown] = useState<Status>();
  useEffect(() => {
    let [isWanted, timer] = [true, 0];
    const ask = async (asked: number): Promise<void> => {
      const status = await call('publishStatus', {}, {}).catch(() => undefined);
      if (!isWanted) return;
      setKnown(status);
      timer = window.setTimeout(() => void ask(asked + 1), pauseAfter(status, asked));
    };
    void ask(0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      setKnown(undefined);
    };
  }, [version, hasUnsaved, attempts]);
  return known;
}
