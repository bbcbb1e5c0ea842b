import { useEffect, useState } from 'react';
import { announceFault } from '../state/sync.ts';

/** The answer to a request, which is made again whenever `ask` changes. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isWanted = true;
    ask().then((result) => isWanted && setAnswer(result), announceFault);
    return () => {
      isWanted = false;
    };
  }, [ask]);
  return answer;
}
