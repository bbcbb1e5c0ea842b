import type { Json } from '../../../format/json.ts';
import type { RenderedSection, Rendering } from '../../protocol/calls.ts';

export interface Section extends RenderedSection {
  element: HTMLElement;
}

/** A rendered document, taken apart so that Puck can hold its blocks. */
export interface Scenery {
  css: string;
  rootClass: string;
  header: string;
  footer: string;
  sections: Section[];
}

export function takeApart({ html, sections }: Rendering): Scenery {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const main = page.querySelector('main');
  const siblings = Array.from(main?.parentElement?.children ?? []);
  const elements = page.querySelectorAll<HTMLElement>('main > section[data-block]');
  return {
    css: Array.from(page.querySelectorAll('head style'), ({ textContent }) => textContent).join(''),
    rootClass: main?.parentElement?.className ?? '',
    header: siblings
      .slice(0, main ? siblings.indexOf(main) : 0)
      .map(({ outerHTML }) => outerHTML)
      .join(''),
    footer: siblings.find(({ tagName }) => tagName === 'FOOTER')?.outerHTML ?? '',
    sections: sections.flatMap((section, index) => (elements[index] ? { ...section, element: elements[index] } : [])),
  };
}

/** One thing on the canvas. A "$use" is one item, however many blocks it brings. */
export interface Item {
  id: string;
  source: string;
  /** How it last looked. A block with errors keeps that look until it is mended. */
  sections: Section[];
}

let lastId = 0;

/** Our files give blocks no identity, so each takes that of the block with the same content, or else of one that has gone. */
export function identify(blocks: readonly Json[], earlier: readonly Item[]): Item[] {
  const free = [...earlier];
  const sources = blocks.map((block) => JSON.stringify(block));
  const unchanged = sources.map((source) => {
    const index = free.findIndex((item) => item.source === source);
    return index === -1 ? undefined : free.splice(index, 1)[0];
  });
  return sources.map((source, index) => ({
    id: `item-${++lastId}`,
    sections: [],
    ...(unchanged[index] ?? free.shift()),
    source,
  }));
}
