import { createScanner, type Node } from 'jsonc-parser';
import { onOneLine } from '../format/compact-json.ts';
import type { Json } from '../format/json.ts';

/** How a file is laid out, so that what is added to it looks like what is there. */
interface Style {
  newline: string;
  step: string;
}

/** An item of a list, or a key with its value, and the marks around it. All are offsets into the text. */
interface Entry {
  start: number;
  end: number;
  /** The start of the comments on the lines above it, or else `start`. */
  leadStart: number;
  comma: number | undefined;
  /** The end of its comma and of the comments that follow on the same line. */
  trailEnd: number;
}

const lineWidth = 100;

export function styleOf(text: string): Style {
  return { newline: /\r\n|\r|\n/.exec(text)?.[0] ?? '\n', step: /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? '  ' };
}

export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

export function startsLine(text: string, offset: number): boolean {
  return /^[ \t]*$/.test(text.slice(lineStart(text, offset), offset));
}

export function isOneLine(text: string, { offset, length }: Node): boolean {
  return !/[\r\n]/.test(text.slice(offset, offset + length));
}

interface Mark {
  start: number;
  end: number;
  isComma: boolean;
  isOnLaterLine: boolean;
}

/** The comma and the comments between two entries. */
function marksBetween(text: string, from: number, to: number): Mark[] {
  const scanner = createScanner(text, false);
  const marks: Mark[] = [];
  let isOnLaterLine = false;
  for (scanner.setPosition(from); scanner.getPosition() < to;) {
    const start = scanner.getPosition();
    scanner.scan();
    const first = text[start];
    if (first === '\r' || first === '\n') isOnLaterLine = true;
    if (first === ',' || first === '/')
      marks.push({ start, end: scanner.getPosition(), isComma: first === ',', isOnLaterLine });
  }
  return marks;
}

export function entriesIn(text: string, container: Node): Entry[] {
  const nodes = container.children ?? [];
  const close = container.offset + container.length - 1;
  let before = marksBetween(text, container.offset + 1, nodes[0]?.offset ?? close);
  return nodes.map(({ offset: start, length }, index) => {
    const end = start + length;
    const after = marksBetween(text, end, nodes[index + 1]?.offset ?? close);
    const lead = before.slice(before.findLastIndex((mark) => mark.isComma) + 1).find((mark) => mark.isOnLaterLine);
    before = after;
    return {
      start,
      end,
      leadStart: lead?.start ?? start,
      comma: after.find((mark) => mark.isComma)?.start,
      trailEnd: after.findLast((mark) => mark.isComma || !mark.isOnLaterLine)?.end ?? end,
    };
  });
}

export function fitsOnLine(value: Json, indent: string): boolean {
  return indent.length + onOneLine(value).length <= lineWidth;
}

/** A value as a person would type it: one key a line, and a short list of plain items on one line. */
export function laidOut(value: Json, style: Style = styleOf(''), indent = ''): string {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return JSON.stringify(value);
  const inner = indent + style.step;
  const wrap = (open: string, lines: string[], close: string): string =>
    [open, lines.map((line) => inner + line).join(`,${style.newline}`), indent + close].join(style.newline);
  if (!Array.isArray(value)) {
    const pairs = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${laidOut(item, style, inner)}`);
    return wrap('{', pairs, '}');
  }
  if (value.every((item) => typeof item !== 'object') && fitsOnLine(value, indent)) return onOneLine(value);
  const items = value.map((item) => laidOut(item, style, inner));
  return wrap('[', items, ']');
}
