import { Worker } from 'node:worker_threads';
import { packageRoot } from '../../store/engine-files.ts';
import type { Answer, Given, Stage } from './protocol.ts';

/** Another thread, as the main one sees it. */
interface Helper {
  /** Rejects with whatever ended the thread. */
  ask: <Name extends Stage>(stage: Name, given: Given<Name>) => Promise<Answer<Name>>;
  stop: () => Promise<unknown>;
}

export function startHelper(): Helper {
  const worker = new Worker(new URL('engine/node/worker.js', packageRoot));
  const waiting: ((answer: never) => void)[] = [];
  worker.on('message', (answer) => waiting.shift()?.(answer as never));
  const ended = new Promise<never>((_, reject) => {
    worker.on('error', reject);
    worker.on('exit', (code) => reject(new Error(`A thread stopped early, with code ${code}.`)));
  });
  // Its end is a fault only to someone who waits for an answer.
  ended.catch(() => undefined);
  return {
    ask(stage, given) {
      worker.postMessage({ stage, given });
      const answer = Promise.race([new Promise<never>((resolve) => waiting.push(resolve)), ended]);
      answer.catch(() => undefined);
      return answer;
    },
    stop: () => worker.terminate(),
  };
}
