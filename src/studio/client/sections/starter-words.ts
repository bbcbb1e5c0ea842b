import { valueAt } from '../../../format/json.ts';
import type { Address } from '../../protocol/rendering.ts';
import { stepsAlong } from '../../protocol/steps.ts';
import { sourceOf } from '../state/source.ts';
import { getState } from '../state/store.ts';

/** Whether a field still has the words that its section started with. They are selected, so that typing replaces them. */
export function hasStarterWords({ file, path }: Address): boolean {
  const { overview } = getState();
  const steps = overview ? stepsAlong(overview, file, sourceOf(file), path) : [];
  const depth = steps.findLastIndex(({ block }) => block);
  const starter = valueAt(steps[depth]?.block?.starter, path.slice(depth));
  return starter !== undefined && JSON.stringify(starter) === JSON.stringify(steps.at(-1)?.value);
}
