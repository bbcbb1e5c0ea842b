import {
  markPattern,
  numberOfMark,
  type Address,
  type Mark,
  type RenderedSection,
  type Rendering,
} from '../../protocol/rendering.ts';
import { fieldKey } from '../state/source.ts';

/** Holds the words of one mark. No style of a site can name it, so it changes nothing of how they look. */
const wordsTag = 'ms-words';
const runTag = 'ms-run';

function tag(element: Element, number: number, { kind }: Mark): void {
  element.setAttribute('data-mark', String(number));
  element.setAttribute('data-kind', kind);
}

function readAttributes(element: Element, marks: readonly Mark[]): void {
  for (const attribute of element.attributes) {
    attribute.value = attribute.value.replace(markPattern, (_, character: string) => {
      const mark = marks[numberOfMark(character)];
      if (mark && attribute.name === 'alt') tag(element, numberOfMark(character), mark);
      return '';
    });
  }
}

function afterLastMark(text: string): number {
  const last = [...text.matchAll(markPattern)].at(-1);
  return last ? last.index + last[0].length : 0;
}

function readText(node: Text, marks: readonly Mark[]): void {
  const page = node.ownerDocument;
  // From the last mark to the first, so that the offsets of the others hold.
  for (const { 0: written, 1: character = '', index } of [...node.data.matchAll(markPattern)].toReversed()) {
    const number = numberOfMark(character);
    const mark = marks[number];
    const parent = node.parentElement;
    node.deleteData(index, written.length);
    if (!mark || !parent || parent.matches('option, textarea, script, style')) continue;
    if (mark.text === undefined) {
      tag(parent, number, mark);
      continue;
    }
    const start = node.data.slice(0, index).lastIndexOf(mark.text);
    const range = page.createRange();
    // A view may have changed the words, as by setting them in capitals.
    range.setStart(node, start >= 0 ? start : afterLastMark(node.data.slice(0, index)));
    range.setEnd(node, index);
    const holder = page.createElement(wordsTag);
    tag(holder, number, mark);
    range.surroundContents(holder);
  }
}

/** A flex container lays out a run of text as one item, and would take each marked part of it for another. */
function keepRunsWhole(page: Document): void {
  const isInRun = (node: Node | null): node is ChildNode =>
    node !== null && (!(node instanceof Element) || node.localName === wordsTag);
  for (const holder of page.querySelectorAll(wordsTag)) {
    if (holder.parentElement?.localName === runTag) continue;
    let first: ChildNode = holder;
    while (isInRun(first.previousSibling)) first = first.previousSibling;
    const run = page.createElement(runTag);
    first.before(run);
    while (isInRun(run.nextSibling)) run.append(run.nextSibling);
  }
}

function placeSections(page: Document, sections: readonly RenderedSection[]): void {
  const main = page.querySelector('main');
  const shown = [...page.querySelectorAll('main > section')];
  const placed = sections.flatMap(({ isShown }, index) => {
    const element = isShown ? shown.shift() : page.createElement('section');
    if (!element) return [];
    element.setAttribute('data-section', String(index));
    if (!isShown) {
      element.setAttribute('data-faulty', '');
      element.textContent = 'This section has something to mend. Click it to see what.';
    }
    return element;
  });
  main?.append(...placed);
}

function keyOf({ file, path }: Address): string {
  return fieldKey(file, path);
}

export function elementsAt(page: Document, marks: readonly Mark[], at: Address): Element[] {
  return [...page.querySelectorAll('[data-mark]')].filter((element) => {
    const mark = marks[Number(element.getAttribute('data-mark'))];
    return mark !== undefined && keyOf(mark) === keyOf(at);
  });
}

/** A rendering as a document for the canvas: without script, and with each mark as an element's `data-mark`. */
export function pageDocument({ html, marks, sections }: Rendering): Document {
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const unwanted of page.querySelectorAll('script, noscript')) unwanted.remove();
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  const nodes: Node[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    if (node instanceof Text) readText(node, marks);
    else if (node instanceof Element) readAttributes(node, marks);
  }
  keepRunsWhole(page);
  // A disabled button would swallow the click on its words.
  for (const control of page.querySelectorAll('button[disabled]')) control.removeAttribute('disabled');
  for (const control of page.querySelectorAll('input, textarea')) control.setAttribute('readonly', '');
  placeSections(page, sections);
  return page;
}
