import { expect, test } from 'vitest';
import { compileFiles, publishFiles } from '../../tests/support/compile.ts';
import { minimalSettings, page } from '../../tests/support/folders.ts';
import { drawingSize, isOrdinaryDrawing } from './drawing.ts';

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

test('an ordinary drawing needs no trial', () => expect(isOrdinaryDrawing(svg('<g><path/></g>'))).toBe(true));

test.each([
  ['12 MB in one path', svg(`<path d="M0 0${' L1 1'.repeat(2.4e6)}"/>`)],
  ['300 levels', svg('<g>'.repeat(300) + '</g>'.repeat(300))],
  ['a prefix that is not declared', svg('<use xlink:href="#a"/>')],
  ['no width', svg('', 'viewBox="0 0 10 10" width="0" height="0"')],
  ['the shape of a hair', svg('', 'viewBox="0 0 100000 1"')],
  ['the wrong encoding', `<?xml version="1.0" encoding="utf-16"?>${svg()}`],
])('check says that a logo with %s cannot be drawn, and the build does without', async (_, text) => {
  const files = {
    '_site.json': { ...minimalSettings, logo: '/logo.svg' },
    '_public/logo.svg': text,
    'index.json': page(),
  };
  expect((await compileFiles(files)).problems).toMatchObject([
    { file: '_public/logo.svg', code: 'undrawable-picture', severity: 'warning' },
  ]);
  const { paths, read } = await publishFiles(files);
  const drawn = paths.filter((path) => /\.(jpg|png|ico)$/.test(path));
  expect(drawn).toHaveLength(3);
  await Promise.all(drawn.map(read));
});
