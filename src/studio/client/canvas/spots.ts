import type { JsonPath } from '../../../format/json.ts';
import type { Spot } from '../../protocol/calls.ts';

/** Letters and digits alone, so that Markdown and the words that it becomes compare as equal. */
function essence(text: string): string {
  return text.replace(/\]\([^)]*\)/g, '').replace(/[^\p{L}\p{N}]/gu, '');
}

function ownText(element: Element): string {
  return Array.from(element.childNodes, (node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : '')).join('');
}

/** The field behind the words or picture at a point. Puck takes all pointer events, so the element is found by its box. */
export function fieldAt(block: Element, x: number, y: number, spots: readonly Spot[]): JsonPath | undefined {
  const under = Array.from(block.querySelectorAll('*')).filter((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  });
  for (const element of under.toReversed()) {
    for (const shown of [element.getAttribute('alt') ?? ownText(element), element.textContent].map(essence)) {
      if (shown === '') continue;
      const found =
        spots.find(({ text }) => essence(text) === shown) ??
        spots.find(({ text }) => shown.length > 30 && essence(text).includes(shown));
      if (found) return found.path.at(-1) === 'alt' ? found.path.slice(0, -1) : found.path;
    }
  }
  return undefined;
}
