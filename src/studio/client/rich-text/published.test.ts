import fc from 'fast-check';
import type { Node } from 'prosemirror-model';
import { EditorState } from 'prosemirror-state';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { makeSite, minimalSettings, page } from '../../../../tests/support/folders.ts';
import { sourceOf } from '../../../../tests/support/problems.ts';
import { compile } from '../../../compiler/compile.ts';
import { proseField } from '../../../fields/prose.ts';
import { textField } from '../../../fields/text.ts';
import { child } from '../../../source/traced.ts';
import { readSite } from '../../../store/site-source.ts';
import { schemas } from './schema.ts';
import { settle } from './settle.ts';
import { openValue } from './stored.ts';

const values = { price: '*$5_', town: 'Lee' };
const filled = (written: string) => written.replace(/\{\{site\.values\.(\w+)\}\}/g, (_, name) => values[name]);
const addresses = [
  'https://example.com/a_(b)_c',
  'https://example.com/)?a=1&amp;b=*|`',
  'https://example.com/{{site.values.town}}',
  'tel:617 555 0100',
];
const signs = [
  ...Array.from('*_[]\\#|<>&`~!(){}-+.:"$='),
  '**',
  '```',
  '---',
  '{{',
  '1.',
  '2)',
  '&amp;',
  '<b>',
  '<a@b.co>',
  '{{x}}',
];
const words = fc
  .array(
    fc.oneof(
      fc.constantFrom(...signs),
      fc.constantFrom('a', 'word', 'é', '字', '7', '😀', '“', '\uE000', ' ', ' ', ' ', '\u00A0', '\t'),
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((pieces) => pieces.join(''));

function documents(kind: 'plain' | 'body' | 'article') {
  const schema = schemas[kind];
  const isArticle = kind === 'article';
  const marks = fc
    .tuple(
      fc.subarray(Object.keys(schema.marks), { maxLength: Math.min(3, Object.keys(schema.marks).length) }),
      fc.constantFrom(...addresses),
    )
    .map(([names, href]) => names.map((name) => schema.mark(name, { href })));
  const value = fc.constantFrom('price', 'town').map((name) => schema.node('value', { name: `site.values.${name}` }));
  const text = words.map((typed) => schema.text(typed));
  const picture = words.map((alt) =>
    schema.node('picture', { src: '/a (1).svg', alt: `A ${alt.replaceAll('{{', '{{{{')}` }),
  );
  const leaf = fc.oneof(
    { arbitrary: text, weight: 8 },
    value,
    fc.constant(schema.node('hard_break')),
    ...(isArticle ? [picture] : []),
  );
  const inline = fc.array(
    fc.tuple(leaf, fc.oneof(fc.constant([]), marks)).map(([node, set]) => node.mark(set)),
    { maxLength: 6 },
  );
  const node = (name: string, content: fc.Arbitrary<Node[]>, attrs: fc.Arbitrary<object> = fc.constant({})) =>
    fc.tuple(attrs, content).map(([chosen, children]) => schema.node(name, chosen, children));
  const some = (item: fc.Arbitrary<Node>, maxLength = 3) => fc.array(item, { minLength: 1, maxLength });
  const paragraph = node('paragraph', inline);
  const block = (depth: number): fc.Arbitrary<Node> => {
    if (kind === 'plain' || depth < 0) return paragraph;
    const inner = block(depth - 1);
    const item = node(
      'list_item',
      fc.tuple(paragraph, fc.array(inner, { maxLength: 2 })).map((all) => all.flat()),
    );
    const row = node('table_row', fc.array(node('table_cell', some(paragraph, 1)), { minLength: 2, maxLength: 2 }));
    const code = fc.array(fc.oneof(text, value, fc.constant(schema.text('\n'))), { maxLength: 5 });
    const ofArticles = () => [
      node('heading', inline, fc.record({ depth: fc.integer({ min: 1, max: 4 }) })),
      node('blockquote', some(inner, 2)),
      node('table', some(row)),
      node('code_block', code),
      fc.constant(schema.node('rule')),
    ];
    return fc.oneof(
      { arbitrary: paragraph, weight: 3 },
      node('bullet_list', some(item, 2)),
      node('ordered_list', some(item, 2), fc.record({ order: fc.constantFrom(0, 1, 1, 9) })),
      ...(isArticle ? ofArticles() : []),
    );
  };
  return node('doc', some(block(1), 4)).map((doc) => settle(EditorState.create({ doc }).tr, undefined, 2).doc);
}

type Element = { tag: string; attributes: Record<string, string>; children: (Element | string)[] };

/** The elements that the editor puts on the screen. */
function shown(node: Node): Element | string {
  const wrap = (tag: string, children: Element['children'], attributes = {}): Element => ({
    tag,
    attributes,
    children,
  });
  const { name } = node.type;
  const tags = { doc: 'div', table: 'table', code_block: 'pre' };
  const [tag, attributes] = name in tags ? [tags[name]] : ((node.type.spec.toDOM?.(node) as unknown[]) ?? []);
  const bare =
    node.text ??
    (name === 'value'
      ? filled(`{{${node.attrs['name']}}}`)
      : name === 'picture'
        ? wrap('img', [], { src: node.attrs['src'], alt: node.attrs['alt'].replaceAll('{{{{', '{{') })
        : wrap(tag, node.children.map(shown), attributes || {}));
  return node.marks.reduce<Element | string>(
    (inner, { type, attrs }) =>
      type.name === 'link' ? wrap('a', [inner], { href: filled(attrs['href']) }) : wrap(type.name, [inner]),
    bare,
  );
}

function elementsOf(html: string): Element {
  const open: Element[] = [{ tag: 'div', attributes: {}, children: [] }];
  const parser = new SaxesParser({ fragment: true });
  parser.on('opentag', ({ name, attributes }) => {
    const element = { tag: name, attributes, children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', (text) => open.at(-1)?.children.push(text));
  parser.write(`<div>${html.replace(/<(br|hr|img[^>]*)>/g, '<$1/>').replaceAll(' data-scroll', '')}</div>`).close();
  return open[0];
}

/** What a reader can tell apart: the blocks that hold something, and each sign with its marks. */
function appearance(node: Element | string, marks: string[] = []): string {
  const marked = (sign: string) => (marks.length > 0 ? `${sign}‹${marks.toSorted().join(',')}›` : sign);
  if (typeof node === 'string') return node.replace(/\s/g, ' ').replace(/\S/gu, marked);
  const { tag, attributes, children } = node;
  const inner = (more: string[] = []) => children.map((item) => appearance(item, [...marks, ...more])).join('');
  if (['strong', 'em', 's', 'code', 'a'].includes(tag)) return inner([tag + (attributes['href'] ?? '')]);
  if (['div', 'thead', 'tbody'].includes(tag)) return inner();
  if (tag === 'br') return '↵';
  if (tag === 'hr') return '¶⟦hr⟧¶';
  if (tag === 'img') return marked(`⟦${attributes['src']} ${attributes['alt']}⟧`);
  const content = (tag === 'pre' ? inner().replaceAll('‹code›', '') : inner())
    .replace(/ +/g, ' ')
    .replace(/ ?↵ ?/g, '↵')
    .replace(/[ ↵]*¶[ ↵¶]*/g, '¶')
    .replace(/^[ ↵¶]+|[ ↵¶]+$/g, '');
  if (content === '' && tag !== 'td' && tag !== 'th') return '';
  return tag === 'p' ? `¶${content}¶` : `¶⟦${tag}${attributes['start'] ?? ''} ${content}⟧¶`;
}

const look = (element: Element | string) => appearance({ tag: 'main', attributes: {}, children: [element] });

const withPicture = readSite(
  makeSite({ '_public/a (1).svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>' }),
);

async function published(kind: string, value: unknown) {
  const own = kind === 'article' ? { type: 'prose', paragraphs: value } : { type: 'hero', heading: 'Hi', text: value };
  const { problems, site } = await compile(
    sourceOf(
      {
        '_site.json': { ...minimalSettings, values },
        ...(kind === 'plain'
          ? {
              '_templates/t.json': { params: { text: {} }, page: page([{ ...own, text: '{{text}}' }]) },
              'index.json': { template: 't', values: { text: value } },
            }
          : { 'index.json': page([own]) }),
      },
      withPicture,
    ),
  );
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const block = site?.open(site.pages[0]).blocks[0]?.traced ?? expect.unreachable();
  const surroundings = { href: (target) => target, picture: (src, alt) => ({ src, alt, width: 9, height: 9 }) };
  return kind === 'article'
    ? proseField.resolve(child(block, 'paragraphs'), surroundings).html
    : textField.resolve(child(block, 'text'), surroundings);
}

const runs = { seed: Number(process.env['SEED'] ?? 12), numRuns: Number(process.env['RUNS'] ?? 300) };

test.each(['plain', 'body', 'article'] as const)(
  'any %s text is published as the editor showed it',
  { timeout: 120_000 },
  async (kind) => {
    await fc.assert(
      fc.asyncProperty(documents(kind), async (doc) => {
        const value = openValue(kind === 'article' ? [] : '', kind).write(doc);
        // In plain text an empty line parts paragraphs, however it was typed.
        const expected = kind === 'plain' ? look(shown(doc)).replace(/↵{2,}/g, '¶') : look(shown(doc));
        const html = expected === '' && (value as string).length === 0 ? '' : await published(kind, value);
        expect(look(elementsOf(html)), JSON.stringify(value)).toBe(expected);
      }),
      runs,
    );
  },
);

test.each(['body', 'article'] as const)(
  'any %s text that is written by hand is shown as it is published',
  { timeout: 120_000 },
  async (kind) => {
    const marks = [
      '*',
      '**',
      '_',
      '`',
      '\\',
      '\n',
      '\n',
      '\n\n',
      '\r\n',
      '- ',
      '1. ',
      '  ',
      ' ',
      '# ',
      '> ',
      '```',
      '~~',
    ];
    const piece = fc.constantFrom(...marks, 'a', 'b.', '{{{{', '{{site.values.price}}', '[a](https://example.com)');
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 14 }), async (pieces) => {
        const text = `${pieces.join('')}z`;
        const value = kind === 'article' ? [text] : text;
        const { doc } = openValue(value, kind);
        const opened = settle(EditorState.create({ doc }).tr, doc, 2).doc;
        expect(look(shown(opened))).toBe(look(elementsOf(await published(kind, value))));
      }),
      runs,
    );
  },
);
