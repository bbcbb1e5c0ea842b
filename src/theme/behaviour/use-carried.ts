import { useEffect, useState } from 'react';
import type { Recipient } from '../../format/page-data.ts';
import { useSite } from '../site-context.ts';
import { branchAt, topicAt, topicEvent, type Topic } from './topics.ts';

function useCarried<Value>(valueAt: (path: string) => Value | undefined): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    const read = (): void => setValue(valueAt(location.pathname));
    read();
    window.addEventListener(topicEvent, read);
    return () => window.removeEventListener(topicEvent, read);
  }, [valueAt]);
  return value;
}

/** What the button that led here asks about. A button on the form's own page may change it. */
export function useTopic(): Topic | undefined {
  return useCarried(topicAt);
}

/** The branch whose page led here, unless this page has a branch of its own. */
export function useCarriedBranch(): Recipient | undefined {
  const carried = useCarried(branchAt);
  return useSite().branch ? undefined : carried;
}
