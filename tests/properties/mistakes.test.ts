import fc from 'fast-check';
import { parseTree, type Node } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { compile } from '../../src/compiler/compile.ts';
import { isPagePath } from '../../src/store/paths.ts';
import { shopSource, sourceOf } from '../support/problems.ts';
import { runs } from './runs.ts';

const shop = shopSource();
const pages = [...shop.files.values()].filter(({ path }) => isPagePath(path));
const previous = await compile(shop);

/** Replaces `length` characters at `offset`. The error belongs on the line of that offset. */
type Edit = [offset: number, length: number, replacement: string];
type Mistake = (node: Node, text: string) => Edit | false;

const end = (node: Node) => node.offset + node.length;
const isKey = (node: Node) => node.parent?.type === 'property' && node.parent.children?.[0] === node;
const keyOf = (node: Node) => node.parent?.type === 'property' && !isKey(node) && node.parent.children?.[0]?.value;
const isText = (node: Node) => node.type === 'string';

const mistakes: Record<string, Mistake> = {
  'a missing comma': (node, text) => text[end(node)] === ',' && [end(node), 1, ''],
  'a doubled comma': (node, text) => text[end(node)] === ',' && [end(node), 0, ','],
  'a missing colon': (node) => isKey(node) && [end(node), 1, ''],
  'a missing opening quote': (node) => isText(node) && [node.offset, 1, ''],
  'a missing closing quote': (node) => isText(node) && [end(node) - 1, 1, ''],
  'curly quotes': (node) => isText(node) && [node.offset, node.length, `“${node.value}”`],
  'a line break in text': (node) => isText(node) && [node.offset + 1, 0, '\n'],
  'a quote in text': (node) => isText(node) && [node.offset + 2, 0, '"so"'],
  'a missing bracket': (node, text) => {
    if (node.type !== 'object' && node.type !== 'array') return false;
    const content = text.slice(0, end(node) - 1).trimEnd().length;
    return [content, end(node) - content, ''];
  },
  'a repeated key': (node, text) =>
    node.type === 'property' && [node.offset, 0, `${text.slice(node.offset, end(node)).replace(/\n/g, '')}, `],
  'a misspelt key': (node) => isKey(node) && [end(node) - 1, 0, 'x'],
  'a key in capitals': (node) => isKey(node) && [node.offset, node.length, `"${node.value.toUpperCase()}"`],
  'a misspelt name': (node) =>
    ['type', 'icon', 'template', '$use', 'src'].includes(keyOf(node)) && [end(node) - 1, 0, 'qq'],
  'a dead link': (node) => keyOf(node) === 'href' && [node.offset, node.length, '"/no-such-page"'],
  'an unknown placeholder': (node) => isText(node) && !isKey(node) && [node.offset + 1, 0, '{{site.nmae}}'],
  'a value of the wrong kind': (node) => node.type !== 'property' && !isKey(node) && [node.offset, node.length, 'null'],
};

function nodesOf(node: Node | undefined): Node[] {
  return node ? [node, ...(node.children ?? []).flatMap(nodesOf)] : [];
}

const trees = pages.map((file) => ({ file, nodes: nodesOf(parseTree(file.text)) }));

test.each(Object.entries(mistakes))('%s in a page of the shop is one error, on its line', async (_, mistake) => {
  const chances = trees.flatMap(({ file, nodes }) => nodes.map((node) => ({ file, node })));
  const chance = fc.nat(chances.length - 1).map((start) => {
    for (let index = start; ; index = (index + 1) % chances.length) {
      const { file, node } = chances[index] ?? expect.unreachable();
      const edit = mistake(node, file.text);
      if (edit) return { path: file.path, edit };
    }
  });
  await fc.assert(
    fc.asyncProperty(chance, async ({ path, edit: [offset, length, replacement] }) => {
      const text = shop.files.get(path)?.text ?? '';
      const edited = text.slice(0, offset) + replacement + text.slice(offset + length);
      const { problems } = await compile(sourceOf({ [path]: edited }, shop), { previous });
      const line = text.slice(0, offset).split('\n').length;
      expect(problems, problems.map(({ message }) => message).join('\n')).toMatchObject([
        { severity: 'error', file: path, line },
      ]);
    }),
    { ...runs(25), endOnFailure: true },
  );
});
