import { loadFiles } from './disk.ts';
import { getState, setState, subscribe } from './store.ts';
import { keptOf, withKept, type KeptWork } from './work.ts';

// Each tab keeps its unsaved work in the browser under a key of its own. A tab that starts takes up the work that it
// had before a reload; a new one takes up that of every tab that has gone.

/** How long the open tabs have to say that they are there. One that is too late has its work copied, not taken away. */
const rollCall = 250;

function readKept(key: string): KeptWork {
  const stored = JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<KeptWork>;
  return { revisions: stored.revisions ?? {}, clashes: stored.clashes ?? [] };
}

async function abandoned(keys: readonly string[], channel: BroadcastChannel): Promise<string[]> {
  if (keys.length === 0) return [];
  const present = new Set<unknown>();
  channel.addEventListener('message', ({ data }) => present.add(data));
  channel.postMessage('who');
  await new Promise((resolve) => setTimeout(resolve, rollCall));
  return keys.filter((key) => !present.has(key));
}

export async function keepWork(siteId: string): Promise<void> {
  const prefix = `mainstreet-studio:${siteId}:`;
  const ownKey = `${prefix}tab-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  const channel = new BroadcastChannel(prefix);
  channel.addEventListener('message', ({ data }) => data === 'who' && channel.postMessage(ownKey));

  let isSafe = true;
  const store = (): void => {
    const kept = keptOf(getState());
    try {
      if (Object.keys(kept.revisions).length + kept.clashes.length === 0) localStorage.removeItem(ownKey);
      else localStorage.setItem(ownKey, JSON.stringify(kept));
      sessionStorage.setItem(prefix, ownKey);
      isSafe = true;
    } catch {
      isSafe = false;
    }
  };

  try {
    const earlierKey = sessionStorage.getItem(prefix);
    const keys = Object.keys(localStorage).filter((key) => (earlierKey ? key === earlierKey : key.startsWith(prefix)));
    for (const key of await abandoned(keys, channel)) {
      const kept = readKept(key);
      await loadFiles(Object.keys(kept.revisions));
      setState(withKept(getState(), kept));
      store();
      if (isSafe) localStorage.removeItem(key);
    }
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof SyntaxError)) throw error;
  }

  let { drafts, disk, clashes } = getState();
  store();
  subscribe(() => {
    const now = getState();
    if (now.drafts !== drafts || now.disk !== disk || now.clashes !== clashes) store();
    ({ drafts, disk, clashes } = now);
  });
  addEventListener('pagehide', store);
  // Where storage is full or forbidden, the browser asks before the work is lost.
  addEventListener('beforeunload', (event) => {
    if (!isSafe && Object.keys(drafts).length > 0) event.preventDefault();
  });
}
