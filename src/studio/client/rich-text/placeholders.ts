import type { Node } from 'prosemirror-model';
import { escapePlaceholders, placeholderSyntax } from '../../../format/placeholder-syntax.ts';
import { attr } from './schema.ts';

/** Words as they are shown, or a placeholder. */
export type Part = string | { name: string };

function joined(parts: readonly Part[]): Part[] {
  const result: Part[] = [];
  for (const part of parts) {
    const last = result.at(-1);
    if (typeof part === 'string' && typeof last === 'string') result[result.length - 1] = last + part;
    else if (part !== '') result.push(part);
  }
  return result;
}

export function readParts(written: string): Part[] {
  // Splitting leaves what was captured at the odd places: a name, or nothing for braces.
  const pieces: (string | undefined)[] = written.split(placeholderSyntax);
  return joined(pieces.map((piece, index) => (piece === undefined ? '{{' : index % 2 ? { name: piece } : piece)));
}

export function writeParts(parts: readonly Part[], escape = (words: string) => words): string {
  return joined(parts)
    .map((part) => (typeof part === 'string' ? escapePlaceholders(escape(part)) : `{{${part.name}}}`))
    .join('');
}

export function partOf(node: Node): Part {
  return node.type.name === 'value' ? { name: attr(node, 'name') } : (node.text ?? '\n');
}

/** Replaces placeholders by numbered slots, as the compiler does before it reads Markdown. */
export function withSlots(written: string): { source: string; partsOf: (text: string) => Part[] } {
  const slots: Part[] = [];
  const toSlot = (part: Part): string => `\uE000${slots.push(part) - 1}\uE000`;
  return {
    source: readParts(written)
      .map((part) => (typeof part === 'string' ? part.replaceAll('\uE000', toSlot) : toSlot(part)))
      .join(''),
    partsOf: (text) =>
      joined(text.split(/\uE000(\d+)\uE000/).map((piece, index) => (index % 2 ? (slots[Number(piece)] ?? '') : piece))),
  };
}

export function withValues(written: string, describe: (name: string) => { text: string } | undefined): string {
  return readParts(written)
    .map((part) => (typeof part === 'string' ? part : (describe(part.name)?.text ?? '')))
    .join('');
}
