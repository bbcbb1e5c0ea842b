import { useCallback, useEffect, useState } from 'react';
import { call, type CallName, type InputOf, type OutputOf } from '../state/api.ts';
import { announceFault } from '../state/notices.ts';
import { useStudio } from '../state/store.ts';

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

/** The answer to a call, which is made again when its input or the site changes. The last answer stays meanwhile. */
export function useCall<Name extends CallName>(name: Name, input: InputOf<Name>): OutputOf<Name> | undefined {
  // The compiler has seen these edits, so asking about them costs the server little, and follows no single keystroke.
  const drafts = useStudio(({ preview }) => preview?.checked);
  const version = useStudio(({ overview }) => overview?.version);
  const request = JSON.stringify([input, version]);
  return useAnswer(
    useCallback(() => call(name, (JSON.parse(request) as [InputOf<Name>])[0], drafts), [name, request, drafts]),
  );
}
