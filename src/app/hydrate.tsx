import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { restoreDrafts } from '../theme/behaviour/drafts.ts';
import { carryOnPlain } from '../theme/behaviour/plain-blocks.ts';
import { App } from './app.tsx';
import { loadedViews } from './live-views.ts';
import type { Payload } from './page-model.ts';
import { watchPlace } from './visitor-place.ts';

export function hydrate(root: HTMLElement, payload: Payload): void {
  const plainHtml = root.innerHTML;
  const { pathname } = location;
  const { title } = document;
  const restorePlace = watchPlace(root);

  // React empties the root after a fault that nothing caught. The built HTML needs no script, so it goes back.
  const fallBackToHtml = (error: unknown): void => {
    console.error(error);
    if (location.pathname !== pathname) return location.reload();
    // React still owns the old root, so the HTML goes into a new one.
    const plainRoot = root.cloneNode() as HTMLElement;
    plainRoot.innerHTML = plainHtml;
    root.replaceWith(plainRoot);
    document.title = title;
    delete document.documentElement.dataset['live'];
    carryOnPlain(plainRoot);
    restorePlace();
    window.addEventListener('popstate', () => location.pathname !== pathname && location.reload());
  };

  // React draws the page afresh if something, usually a browser extension, has changed the HTML before it came.
  const afterRedraw = (error: unknown): void => {
    console.warn(error);
    restoreDrafts();
    restorePlace();
  };

  // As a transition, hydration yields to taps and scrolling.
  startTransition(() => {
    hydrateRoot(
      root,
      <BrowserRouter useTransitions={false}>
        <App payload={payload} views={loadedViews} />
      </BrowserRouter>,
      { onUncaughtError: fallBackToHtml, onRecoverableError: afterRedraw },
    );
  });
}
