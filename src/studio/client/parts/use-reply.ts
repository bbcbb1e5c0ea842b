import { useEffect, useState } from 'react';
import { asRefused, type Refused } from '../state/api.ts';

const typingPause = 250;

interface Reply<Answer> {
  /** The latest answer, which stays while the next is awaited. */
  answer?: Answer;
  refused?: Refused;
  isCurrent: boolean;
}

/** Asks once typing has paused, and tells whether the answer is to this very request, as a preview must. */
export function useReply<Answer>(ask: () => Promise<Answer>): Reply<Answer> {
  const [reply, setReply] = useState<{ to: unknown; answer?: Answer; refused?: Refused }>();
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => {
      ask().then(
        (answer) => isWanted && setReply({ to: ask, answer }),
        (error: unknown) => isWanted && setReply({ to: ask, refused: asRefused(error) }),
      );
    }, typingPause);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [ask]);
  return { answer: reply?.answer, refused: reply?.refused, isCurrent: reply?.to === ask };
}
