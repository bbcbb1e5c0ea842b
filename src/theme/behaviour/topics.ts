import type { Recipient } from '../../format/page-data.ts';
import { recall, remember } from './tab-storage.ts';

/** What a button said that the visitor is asking about, and the page that it stood on. */
export interface Topic {
  about: string;
  page: string;
  url: string;
}

export const topicEvent = 'mainstreet:topic';

/** The topic for the forms of the page at this path. */
export function topicAt(path: string): Topic | undefined {
  return (recall(`topic:${path}`) as Topic | null) ?? undefined;
}

export function setTopicAt(path: string, topic: Topic | null): void {
  remember(`topic:${path}`, topic);
  window.dispatchEvent(new Event(topicEvent));
}

/** The branch from whose page the visitor came to this path. */
export function branchAt(path: string): Recipient | undefined {
  return (recall(`branch:${path}`) as Recipient | null) ?? undefined;
}

export function setBranchAt(path: string, branch: Recipient | null): void {
  remember(`branch:${path}`, branch);
  window.dispatchEvent(new Event(topicEvent));
}

let branchHere: Recipient | null = null;

/** Says whose page is on screen, and so which branch its links carry. */
export function leaveFrom({ branch, phone, email, mail }: Recipient): void {
  branchHere = branch ? { branch, phone, email, mail } : null;
}

/**
 * Carries a button's topic and the page's branch to the page that a link leads to, and drops them when another link leads there.
 * Each is kept in the tab and not in the address, so that no other site can put words into a visitor's message.
 */
export function keepTopics(): void {
  document.addEventListener('click', ({ target }) => {
    const link = target instanceof Element && target.closest('a');
    if (!link || link.origin !== location.origin) return;
    const about = link.dataset['topic'];
    if (link.pathname !== location.pathname) setBranchAt(link.pathname, branchHere);
    if (about) setTopicAt(link.pathname, { about, page: document.title, url: location.origin + location.pathname });
    else if (link.pathname !== location.pathname) setTopicAt(link.pathname, null);
  });
}
