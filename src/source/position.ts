import { parseTree, type Node } from 'jsonc-parser';
import type { Origin } from './finding.ts';

export interface Position {
  line: number;
  column: number;
  excerpt: { text: string; width: number };
}

export interface Locator {
  /** The line and column of an origin, narrowed to `subject` where that is part of a longer string. */
  locate: (origin: Origin, subject?: string) => Position;
  /** A second place to name inside a message. */
  placeName: (origin: Origin) => string;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n|\r|\n/).length;
}

export function lineStartsIn(text: string): number[] {
  return [0, ...[...text.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length)];
}

function nodeFinder(text: string): (origin: Origin) => Node | undefined {
  let root: Node | undefined;
  const properties = new Map<Node, Map<unknown, Node | undefined>>();
  const childNode = (node: Node, key: string | number): Node | undefined => {
    if (node.type !== 'object') return node.children?.[Number(key)];
    // Of a repeated key the last one counts, as it does in the value.
    if (!properties.has(node))
      properties.set(node, new Map(node.children?.map(({ children }) => [children?.[0]?.value, children?.[1]])));
    return properties.get(node)?.get(String(key));
  };
  return ({ path, onKey }) => {
    let node = (root ??= parseTree(text, [], { allowTrailingComma: true }));
    for (const key of path) {
      const next = node && childNode(node, key);
      if (!next) break;
      node = next;
    }
    return onKey && node?.parent?.type === 'property' ? node.parent.children?.[0] : node;
  };
}

function lineAround(
  text: string,
  starts: readonly number[],
  offset: number,
): { line: number; start: number; end: number } {
  let line = 1;
  for (let high = starts.length; line < high;) {
    const middle = (line + high) >> 1;
    if ((starts[middle] ?? 0) <= offset) line = middle + 1;
    else high = middle;
  }
  const next = starts[line];
  const end = next === undefined ? text.length : next - (text.startsWith('\r\n', next - 2) ? 2 : 1);
  return { line, start: starts[line - 1] ?? 0, end };
}

/** A file is indexed once, since it may have thousands of problems. */
function locatorIn({ text, value }: Located): Locator['locate'] {
  const nodeAt = nodeFinder(text);
  const starts = lineStartsIn(text);
  return (origin, subject) => {
    const node = origin.offset === undefined && value !== undefined ? nodeAt(origin) : undefined;
    let offset = origin.offset ?? node?.offset ?? 0;
    let width = node?.length ?? 1;
    if (subject && node?.type === 'string' && node.value !== subject) {
      const index = text.slice(offset, offset + width).indexOf(subject);
      if (index >= 0) [offset, width] = [offset + index, subject.length];
    }
    const { line, start, end } = lineAround(text, starts, offset);
    const excerpt = { text: text.slice(start, end), width: Math.max(1, Math.min(width, end - offset)) };
    return { line, column: offset - start + 1, excerpt };
  };
}

/** A file's text, with its value if it is JSON that could be parsed. */
interface Located {
  text: string;
  value?: unknown;
}

export function createLocator(fileAt: (path: string) => Located | undefined): Locator {
  const known = new Map<string, Locator['locate']>();
  const locate: Locator['locate'] = (origin, subject) => {
    const inFile = known.get(origin.file) ?? locatorIn(fileAt(origin.file) ?? { text: '' });
    known.set(origin.file, inFile);
    return inFile(origin, subject);
  };
  return {
    locate,
    placeName: (origin) => (origin.path.length === 0 ? origin.file : `${origin.file}:${locate(origin).line}`),
  };
}
