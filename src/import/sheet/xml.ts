import { strFromU8 } from 'fflate';
import { Parser } from 'saxen';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Names come without their namespace prefix, which each program chooses for itself. */
export interface XmlVisitor {
  open?: (name: string, attributes: () => Attributes) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

/** The parser remembers every open tag. A real workbook nests a dozen. */
const deepest = 100;

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Visits a part of a workbook without building its tree. Throws if the part is missing or its tags do not match. */
export function visitXml(part: Uint8Array | undefined, { open, text, close }: XmlVisitor): void {
  if (!part) throw new SyntaxError('A part of the workbook is missing.');
  const parser = new Parser();
  let depth = 0;
  parser.on('openTag', (name, attributesOf, decode) => {
    if (++depth > deepest) throw new SyntaxError('Tags are nested too deeply.');
    open?.(localName(name), () => {
      const written = attributesOf() || {};
      const attributes: Record<string, string> = {};
      for (const key in written) attributes[localName(key)] = decode(written[key] ?? '');
      return attributes;
    });
  });
  parser.on('closeTag', (name) => {
    depth--;
    close?.(localName(name));
  });
  if (text) {
    parser.on('text', (value, decode) => text(decode(value)));
    parser.on('cdata', text);
  }
  parser.parse(strFromU8(part));
}
