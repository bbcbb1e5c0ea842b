import type { Token } from 'markdown-it';
import type { Traced } from '../../source/traced.ts';
import { parseLink } from '../address.ts';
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
const [mostKeptTexts, mostKeptTokens] = [5000, 200_000];
let keptTokens = 0;

/** Format 1 lets <ms-word:open> through, though it refuses <ftp:open>. As it can lead nowhere, it stays text. */
function unlinkStrays(inline: readonly Token[]): void {
  for (const [index, open] of inline.entries()) {
    const [label, close] = [inline[index + 1], inline[index + 2]];
    if (open.type !== 'link_open' || open.markup !== 'autolink' || !label || !close) continue;
    if (/^\w+[:@]/.test(label.content) || parseLink(attribute(open, 'href')).kind !== 'invalid') continue;
    open.type = 'stray_link';
    open.hidden = close.hidden = true;
    open.attrSet('href', label.content);
    label.content = `<${label.content}>`;
  }
}

function parseAndKeep(key: string, source: string, dialect: Dialect): Token[] {
  const tokens = tokensOf(source, dialect);
  if (keptTokens > mostKeptTokens || parsed.size >= mostKeptTexts) {
    parsed.clear();
    keptTokens = 0;
  }
  for (const { children } of tokens) {
    keptTokens += 1 + (children?.length ?? 0);
    if (children) unlinkStrays(children);
  }
  parsed.set(key, tokens);
  return tokens;
}

export function parseMarkdown(traced: Traced, dialect: Dialect): Markdown {
  const values: string[] = [];
  const toSlot = (text: string): string => `\uE000${values.push(text) - 1}\uE000`;
  const pieces =
    traced.plain || !traced.pieces ? [{ text: traced.value as string, plain: traced.plain === true }] : traced.pieces;
  const source = pieces.map(({ text, plain }) => (plain ? toSlot(text) : text.replaceAll('\uE000', toSlot))).join('');

  const key = dialect + source;
  return {
    tokens: parsed.get(key) ?? parseAndKeep(key, source, dialect),
    fill: (text) =>
      values.length === 0 ? text : text.replace(slot, (_, index: string) => values[Number(index)] ?? ''),
  };
}

export function textOf(tokens: readonly Token[]): string {
  return tokens
    .map((token) => (token.children ? textOf(token.children) : token.type.endsWith('break') ? ' ' : token.content))
    .join('');
}

interface MarkdownReference {
  kind: 'link' | 'image' | 'stray';
  target: string;
  label: string;
}

export function referencesIn(traced: Traced, dialect: Dialect): MarkdownReference[] {
  if (typeof traced.value !== 'string' || traced.plain || traced.broken || !/\]\(|<[^\s<>:@]+[:@]/.test(traced.value))
    return [];
  const { tokens, fill } = parseMarkdown(traced, dialect);
  return tokens
    .flatMap((token) => token.children ?? [])
    .flatMap((token): MarkdownReference[] => {
      if (token.type === 'link_open') return [{ kind: 'link', target: fill(attribute(token, 'href')), label: '' }];
      if (token.type === 'stray_link') return [{ kind: 'stray', target: fill(attribute(token, 'href')), label: '' }];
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
