import type { Token } from 'markdown-it';
import type { Traced } from '../../source/traced.ts';
import { attribute, tokensOf, type Dialect } from './parsers.ts';

/**
 * Markdown in which each substituted value is replaced by a numbered slot. The values go back in after
 * parsing, so nothing in them is ever read as Markdown, and a template's sentence is parsed only once.
 */
export interface Markdown {
  tokens: readonly Token[];
  fill: (text: string) => string;
}

const slot = /\uE000(\d+)\uE000/g;
const parsed = new Map<string, Token[]>();
const mostParsed = 5000;

export function parseMarkdown(traced: Traced, dialect: Dialect): Markdown {
  const values: string[] = [];
  const toSlot = (text: string): string => `\uE000${values.push(text) - 1}\uE000`;
  const pieces =
    traced.plain || !traced.pieces ? [{ text: traced.value as string, plain: traced.plain === true }] : traced.pieces;
  const source = pieces.map(({ text, plain }) => (plain ? toSlot(text) : text.replaceAll('\uE000', toSlot))).join('');

  const key = dialect + source;
  let tokens = parsed.get(key);
  if (!tokens) {
    if (parsed.size >= mostParsed) parsed.clear();
    parsed.set(key, (tokens = tokensOf(source, dialect)));
  }
  return {
    tokens,
    fill: (text) =>
      values.length === 0 ? text : text.replace(slot, (_, index: string) => values[Number(index)] ?? ''),
  };
}

export function textOf(tokens: readonly Token[]): string {
  return tokens
    .map((token) => (token.children ? textOf(token.children) : token.type.endsWith('break') ? ' ' : token.content))
    .join('');
}

export interface MarkdownReference {
  kind: 'link' | 'image';
  target: string;
  label: string;
}

export function referencesIn(traced: Traced, dialect: Dialect): MarkdownReference[] {
  if (typeof traced.value !== 'string' || traced.plain || traced.broken || !/\]\(|<\w+[:@]/.test(traced.value))
    return [];
  const { tokens, fill } = parseMarkdown(traced, dialect);
  return tokens
    .flatMap((token) => token.children ?? [])
    .flatMap((token): MarkdownReference[] => {
      if (token.type === 'link_open') return [{ kind: 'link', target: fill(attribute(token, 'href')), label: '' }];
      return token.type === 'image'
        ? [{ kind: 'image', target: fill(attribute(token, 'src')), label: fill(token.content) }]
        : [];
    });
}

/** The words of each heading in one paragraph of prose. */
export function headingsIn(traced: Traced): string[] {
  if (typeof traced.value !== 'string' || traced.plain || !traced.value.includes('#')) return [];
  const { tokens, fill } = parseMarkdown(traced, 'full');
  return tokens.flatMap((token, index) =>
    token.type === 'heading_open' ? [fill(textOf(tokens[index + 1]?.children ?? []))] : [],
  );
}
