import { expect, test } from 'vitest';
import { drawingSize } from './drawing.ts';

const svg = (inside = '', attributes = 'viewBox="0 0 40.4 30"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${inside}</svg>`;

test.each([
  ['a plain drawing', svg('<title>A &amp; B</title>')],
  ['commas, single quotes and another width', svg('', `width="400" viewBox=' 0,0, 40,30 '`)],
  ['a byte-order mark and a declaration', `\uFEFF<?xml version="1.0"?>\n${svg()}`],
  ['another drawing in a comment', `<!-- ${svg('', 'viewBox="0 0 1 1"')} -->${svg()}`],
  ['a drawing within it', svg(svg('', 'viewBox="0 0 1 1"'))],
])('%s is measured by its viewBox', (_, text) => expect(drawingSize(text)).toEqual({ width: 40, height: 30 }));

test.each([
  ['no viewBox', svg('', 'width="40" height="30"')],
  ['an empty viewBox', svg('', 'viewBox="0 0 0 0"')],
  ['an unclosed tag', svg('<g>')],
  ['a bare ampersand', svg('<title>A & B</title>')],
  ['an attribute given twice', svg('<g id="a" id="b"/>')],
  ['an XMP packet', svg('<?xpacket end="w"?>')],
  ['a document type', `<!DOCTYPE svg>${svg()}`],
  ['a style sheet in CDATA', svg('<style><![CDATA[g{fill:red}]]></style>')],
])('a drawing with %s is left for sharp', (_, text) => expect(drawingSize(text)).toBeUndefined());
