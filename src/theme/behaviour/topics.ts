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

/**
 * Carries a button's topic to the page that it leads to, and drops it when another link leads there.
 * It is kept in the tab and not in the address, so that no other site can put words into a visitor's message.
 */
export function keepTopics(): void {
  document.addEventListener('click', ({ target }) => {
    const link = target instanceof Element && target.closest('a');
    if (!link || link.origin !== location.origin) return;
    const about = link.dataset['topic'];
    if (about) setTopicAt(link.pathname, { about, page: document.title, url: location.origin + location.pathname });
    else if (link.pathname !== location.pathname) setTopicAt(link.pathname, null);
  });
}
