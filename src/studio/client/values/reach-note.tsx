import { useCallback, type ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import { listWords } from '../../../messages/phrases.ts';
import type { Address, Reach } from '../../protocol/rendering.ts';
import { useAnswer } from '../parts/use-answer.ts';
import { call } from '../state/api.ts';
import { nameOfFile } from '../state/names.ts';
import { useOverview } from '../state/store.ts';

/** It is asked once for each place: typing there does not change which pages show it. */
export function useReach({ file, path }: Address): Reach | undefined {
  const request = JSON.stringify({ file, path });
  const answer = useAnswer(
    useCallback(
      async () => ({ request, reach: await call('reach', JSON.parse(request) as { file: string; path: string[] }) }),
      [request],
    ),
  );
  return answer?.request === request ? answer.reach : undefined;
}

export function reachInWords({ isEverywhere, count }: Reach): string {
  return isEverywhere ? 'every page' : count === 0 ? 'no page yet' : plural(count, 'page');
}

/** Says how far a change to something shared would reach. */
export function ReachNote({ at, withNames }: { at: Address; withNames?: boolean }): ReactNode {
  const overview = useOverview();
  const reach = useReach(at);
  if (!reach) return 'Shared.';
  const names = reach.files.map((file) => nameOfFile(overview, file));
  const isNamed = !reach.isEverywhere && reach.count > 0 && (withNames === true || reach.count <= 4);
  return (
    <>
      Shown on <strong>{reachInWords(reach)}</strong>
      {isNamed && `: ${listWords(reach.count > names.length ? [...names, 'more'] : names, 'and', Infinity)}`}.
    </>
  );
}
