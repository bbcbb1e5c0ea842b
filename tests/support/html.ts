import { HtmlValidate, NodeType, Parser, type DOMNode, type HtmlElement } from 'html-validate';

const config = await new HtmlValidate({ root: true }).getConfigFor('page.html');
const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'", '#39': "'" };
const inline = new Set(['a', 'b', 'bdi', 'code', 'em', 'strong']);
const unseen = new Set(['noscript', 'script', 'svg']);

/** The parser leaves entities as they are written. */
function decode(text: string) {
  return text.replace(/&(amp|lt|gt|quot|#x27|#39);/g, (_, name: string) => entities[name] ?? '');
}

export function parse(html: string) {
  // Styles and icon shapes are most of each file, and no check reads them.
  return new Parser(config).parseHtml(html.replace(/<(style|svg)\b.*?<\/\1>/gs, ''));
}

function rawText(node: DOMNode): string {
  if (node.nodeType === NodeType.TEXT_NODE) return node.textContent;
  if (unseen.has(node.nodeName)) return '';
  const text = node.childNodes.map(rawText).join('');
  return inline.has(node.nodeName) ? text : ` ${text} `;
}

/** What a visitor reads, with a space between blocks. */
export function textOf(element: HtmlElement | null | undefined) {
  return element ? decode(rawText(element)).replace(/\s+/g, ' ').trim() : '';
}

export function attribute(element: HtmlElement | null | undefined, name: string) {
  return decode(element?.getAttributeValue(name) ?? '');
}

/** The elements with one of these names, other than those for a browser without script. */
export function find(within: HtmlElement, ...names: string[]): HtmlElement[] {
  return within.childElements.flatMap((child) =>
    child.tagName === 'noscript' ? [] : [...(names.includes(child.tagName) ? [child] : []), ...find(child, ...names)],
  );
}

export function linksIn(element: HtmlElement) {
  return find(element, 'a').map((link) => attribute(link, 'href'));
}

/** The cards, steps, plans, quotations or questions of a section, without the lists inside them. */
export function itemsOf(section: HtmlElement): HtmlElement[] {
  return section.childElements.flatMap((child) => {
    if (child.tagName === 'nav' || child.tagName === 'noscript') return [];
    return child.tagName === 'li' || child.tagName === 'details' ? [child] : itemsOf(child);
  });
}
