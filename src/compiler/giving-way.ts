import { setImmediate } from 'node:timers/promises';
import { UsageError } from '../messages/usage-error.ts';
import { isPagePath } from '../store/paths.ts';
import type { CompileOptions } from './compile.ts';
import type { PageFile } from './page/summary.ts';

/** How long a request may have to wait for a turn, in milliseconds. */
const slice = 4;

/** The options of a compilation that lets a server answer others meanwhile. It throws soon after the signal. */
export function givingWay(signal?: AbortSignal): Required<Pick<CompileOptions, 'pause' | 'summarise'>> {
  let since = performance.now();
  const pause = async (): Promise<void> => {
    if (performance.now() - since >= slice) {
      await setImmediate();
      since = performance.now();
    }
    if (signal?.aborted) throw new UsageError('The site has changed again, so this check was given up.');
  };
  return {
    pause,
    async summarise({ files }, { pages }) {
      const pageFiles: PageFile[] = [];
      for (const file of files.values()) {
        if (isPagePath(file.path)) pageFiles.push(pages.compile(file).summary);
        await pause();
      }
      return pageFiles;
    },
  };
}
