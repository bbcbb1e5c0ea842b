import { canonicalPath } from '../format/route.ts';
import { keepDrafts } from '../theme/behaviour/drafts.ts';
import { carryOnPlain } from '../theme/behaviour/plain-blocks.ts';
import { keepTopics, leaveFrom } from '../theme/behaviour/topics.ts';
import { ids } from '../theme/ids.ts';
import { loadViews } from './live-views.ts';
import { openAnchor } from './navigation/scroll.ts';
import { resumeVisit, trackVisits } from './navigation/visits.ts';
import { readPayload, type Payload } from './page-model.ts';

/** How long a form waits for the app before it offers another way. The app still takes over if it comes later. */
const patience = 10_000;

function settleAddress({ page, shell }: Payload): void {
  if (page.isNotFound) return console.error('404: no page at', location.pathname);
  const path = canonicalPath(location.pathname.replace(/\/+/g, '/'));
  const address = (`${path}/` === shell.base ? shell.base : path) + location.search + location.hash;
  history.replaceState(history.state, '', address);
}

/** Chrome jumps to an address's anchor only after this script has run, and takes the focus from someone already typing. */
function holdFocus(): void {
  const field = document.activeElement;
  if (!location.hash || !(field instanceof HTMLElement) || !field.matches('[data-field]')) return;
  const refocus = (): void => void setTimeout(() => document.activeElement === document.body && field.focus());
  field.addEventListener('blur', refocus, { once: true });
  document.addEventListener('pointerdown', () => field.removeEventListener('blur', refocus), { once: true });
}

/** The browser's entry. It stays small, and fetches React only after the page has been painted. */
async function start(root: HTMLElement): Promise<void> {
  keepDrafts();
  keepTopics();
  holdFocus();
  window.addEventListener('hashchange', () => openAnchor(location.hash));
  const payload = readPayload(document);
  leaveFrom(payload.shell);
  settleAddress(payload);
  trackVisits();
  if (!resumeVisit()) openAnchor(location.hash);

  // A hidden tab paints nothing, so it does not wait.
  if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const waiting = setTimeout(() => carryOnPlain(root), patience);
  const [{ hydrate }] = await Promise.all([import('./hydrate.tsx'), loadViews(payload.page)]);
  // Running the modules and starting React are then two short tasks instead of one long one.
  await new Promise((resolve) => setTimeout(resolve));
  clearTimeout(waiting);
  delete root.dataset['plain'];
  hydrate(root, payload);
}

const root = document.getElementById(ids.root);
if (root) {
  start(root).catch((error: unknown) => {
    console.error(error);
    carryOnPlain(root);
  });
}
