import { setImmediate } from 'node:timers/promises';
import { UsageError } from '../messages/usage-error.ts';

/** How long a request may have to wait for a turn, in milliseconds. */
const slice = 4;

/** The `pause` of a compilation that lets a server answer others meanwhile. It throws soon after the signal. */
export function givingWay(signal?: AbortSignal): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since >= slice) {
      await setImmediate();
      since = performance.now();
    }
    if (signal?.aborted) throw new UsageError('The site has changed again, so this check was given up.');
  };
}
