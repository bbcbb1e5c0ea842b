import { typeOfPath, type OwnViewScript, type ViewModule } from '../blocks/view-module.ts';
import type { AppPage } from './page-model.ts';

const loaders = new Map(
  Object.entries(import.meta.glob<ViewModule>('./*/live-view.tsx', { base: '../blocks' })).map(([path, load]) => [
    typeOfPath(path),
    load,
  ]),
);

/** The live views that have arrived. Each is a chunk of its own, fetched only by a page that uses it. */
export const loadedViews = new Map<string, ViewModule>();

const timeout = 8000;

async function loadOwnView(address: string): Promise<ViewModule> {
  const script = import(/* @vite-ignore */ address) as Promise<OwnViewScript>;
  const [{ startOwnView }, loaded] = await Promise.all([import('./own-view.ts'), script]);
  return startOwnView(loaded);
}

/** Resolves to whether all the live views of a page arrived in time. */
export function loadViews({ sections }: AppPage): Promise<boolean> {
  const arrivals = Promise.allSettled(
    sections.map(async ({ type, props, script }) => {
      if (!props || loadedViews.has(type)) return;
      const view = await (script ? loadOwnView(script) : loaders.get(type)?.());
      // Two sections may have asked at once, and React would take a second copy for another view.
      if (view && !loadedViews.has(type)) loadedViews.set(type, view);
    }),
  );
  return new Promise((resolve) => {
    setTimeout(resolve, timeout, false);
    void arrivals.then((results) => resolve(results.every(({ status }) => status === 'fulfilled')));
  });
}
