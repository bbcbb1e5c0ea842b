import { SaxesParser, type SaxesAttributeNS, type SaxesTagNS } from 'saxes';
import { escapeHtml } from '../format/html.ts';
import { drawingAttributes, elements, styleFunctions, wordAttributes } from './svg-vocabulary.ts';

const svgNamespace = 'http://www.w3.org/2000/svg';
const xlinkNamespace = 'http://www.w3.org/1999/xlink';
export const largestDrawing = 5_000_000;

/** A part of this drawing, or a bitmap or a font that it carries. */
const inside = /^(#|data:(image\/(png|jpe?g|gif|webp)|font\/[\w-]+|application\/(x-)?font-\w+)[;,])/i;

/** Judges the very text that a browser will read. An escape could spell any name, so none is let through. */
function fetchesNothing(css: string): boolean {
  if (/\\|@import/i.test(css)) return false;
  return [...css.matchAll(/(?<![\w-])([\w-]+)\([ \t\n]*["']?/g)].every(({ 0: opening, 1: name = '', index }) => {
    const start = index + opening.length;
    return /^url$/i.test(name) ? inside.test(css.slice(start, start + 60)) : styleFunctions.has(name.toLowerCase());
  });
}

/** Styles without what they fetch, or none at all where that cannot be told. */
function cleanStyles(css: string): string | undefined {
  const cleaned = css
    .replace(/\/\*.*?(\*\/|$)/gs, ' ')
    .replace(/url\(\s*["']?([^)]*)\)?/gi, (whole, address: string) => (inside.test(address) ? whole : 'none'))
    .replace(/@import[^;]*;?/gi, '');
  return fetchesNothing(cleaned) ? cleaned : undefined;
}

function cleanAttribute({ name, local, uri, value }: SaxesAttributeNS): [name: string, value: string | undefined] {
  if (local === 'href' && (uri === '' || uri === xlinkNamespace))
    return [uri === '' ? 'href' : 'xlink:href', inside.test(value) ? value : undefined];
  if (wordAttributes.has(name)) return [name, value];
  return [name, drawingAttributes.has(name) ? cleanStyles(value) : undefined];
}

function attributesOf({ attributes }: SaxesTagNS): string {
  return Object.values(attributes)
    .map(cleanAttribute)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escapeHtml(value)}"`))
    .join('');
}

function keptName({ local, uri }: SaxesTagNS): string | undefined {
  if (uri !== svgNamespace && uri !== '') return undefined;
  // What a link holds is part of the drawing.
  return local === 'a' ? 'g' : elements.has(local) ? local : undefined;
}

/**
 * Writes a drawing afresh from the parts that only draw, so that it can run no script and fetch nothing, even when it
 * is opened by itself. Nothing, if it is not a well-formed SVG of a sensible size.
 */
export function cleanSvg(svg: string): string | undefined {
  const parser = new SaxesParser({ xmlns: true });
  /** The names of the open elements. One that is left out has none, nor has anything in it. */
  const open: (string | undefined)[] = [];
  let written = '';
  let styles = '';
  const write = (markup: string): void => {
    written += markup;
    if (written.length > largestDrawing) parser.fail('Too large.');
  };
  const onText = (text: string): void => {
    if (open.at(-1) === 'style') styles += text;
    else if (open.at(-1)) write(escapeHtml(text));
  };

  // Illustrator names its namespaces and styles in entities. Each is taken as plain text, and never expanded further.
  parser.on('doctype', (doctype) => {
    for (const [, name = '', text = ''] of doctype.matchAll(/<!ENTITY\s+(\w+)\s+"([^"&<]{0,200})"\s*>/g))
      parser.ENTITIES[name] = text;
  });
  parser.on('opentag', (tag) => {
    const isRoot = open.length === 0;
    const name = isRoot || (open.at(-1) && open.at(-1) !== 'style') ? keptName(tag) : undefined;
    if (isRoot && name !== 'svg') parser.fail('Not a drawing.');
    open.push(name);
    const namespaces = isRoot ? ` xmlns="${svgNamespace}" xmlns:xlink="${xlinkNamespace}"` : '';
    if (name) write(`<${name}${namespaces}${attributesOf(tag)}>`);
  });
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('closetag', () => {
    const name = open.pop();
    if (name === 'style') {
      write(escapeHtml(cleanStyles(styles) ?? ''));
      styles = '';
    }
    if (name) write(`</${name}>`);
  });
  try {
    parser.write(svg.trimStart()).close();
    return `${written}\n`;
  } catch {
    return undefined;
  }
}
