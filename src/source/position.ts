import { parseTree, type Node } from 'jsonc-parser';
import type { JsonPath } from '../format/json.ts';
import type { SourceFile } from './source-file.ts';

/** Where a person typed something. */
export interface Origin {
  file: SourceFile;
  path: JsonPath;
  /** Points at the key that holds the value, not at the value. */
  onKey?: boolean;
  /** An exact place in the text, for a file that could not be parsed. */
  offset?: number;
}

export interface Position {
  line: number;
  column: number;
  excerpt: { text: string; width: number };
}

const trees = new WeakMap<SourceFile, Node | undefined>();
const properties = new WeakMap<Node, Map<unknown, Node | undefined>>();
const lineStarts = new WeakMap<SourceFile, number[]>();

function childNode(node: Node, key: string | number): Node | undefined {
  if (node.type !== 'object') return node.children?.[Number(key)];
  // Of a repeated key the last one counts, as it does in the value.
  if (!properties.has(node))
    properties.set(node, new Map(node.children?.map(({ children }) => [children?.[0]?.value, children?.[1]])));
  return properties.get(node)?.get(String(key));
}

function nodeAt({ file, path, onKey }: Origin): Node | undefined {
  if (file.value === undefined) return undefined;
  if (!trees.has(file)) trees.set(file, parseTree(file.text, [], { allowTrailingComma: true }));
  let node = trees.get(file);
  for (const key of path) {
    const next = node && childNode(node, key);
    if (!next) break;
    node = next;
  }
  return onKey && node?.parent?.type === 'property' ? node.parent.children?.[0] : node;
}

/** Indexed once for each file, which may have thousands of problems. */
function lineAround(file: SourceFile, offset: number): { line: number; start: number; text: string } {
  const starts = lineStarts.get(file) ?? [
    0,
    ...[...file.text.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length),
  ];
  lineStarts.set(file, starts);
  let line = 1;
  for (let high = starts.length; line < high;) {
    const middle = (line + high) >> 1;
    if ((starts[middle] ?? 0) <= offset) line = middle + 1;
    else high = middle;
  }
  const start = starts[line - 1] ?? 0;
  const next = starts[line];
  const end = next === undefined ? undefined : next - (file.text.startsWith('\r\n', next - 2) ? 2 : 1);
  return { line, start, text: file.text.slice(start, end) };
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n|\r|\n/).length;
}

/** The line and column of an origin, narrowed to `subject` where that is part of a longer string. */
export function locate(origin: Origin, subject?: string): Position {
  const { text } = origin.file;
  const node = origin.offset === undefined ? nodeAt(origin) : undefined;
  let offset = origin.offset ?? node?.offset ?? 0;
  let width = node?.length ?? 1;
  if (subject && node?.type === 'string' && node.value !== subject) {
    const index = text.slice(offset, offset + width).indexOf(subject);
    if (index >= 0) [offset, width] = [offset + index, subject.length];
  }
  const { line, start, text: lineText } = lineAround(origin.file, offset);
  return {
    line,
    column: offset - start + 1,
    excerpt: { text: lineText, width: Math.max(1, Math.min(width, start + lineText.length - offset)) },
  };
}

/** A second place to name inside a message. */
export function placeName(origin: Origin): string {
  return origin.path.length === 0 ? origin.file.path : `${origin.file.path}:${locate(origin).line}`;
}
