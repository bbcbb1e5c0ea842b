import type { Token } from 'markdown-it';
import { tokensOf, type Dialect } from '../fields/markdown/parsers.ts';

/** How a string is shown: as Markdown, as it stands, or as a phrase of the engine with {slots} in it. */
export type Manner = Dialect | 'plain' | 'phrase';

export interface Range {
  start: number;
  end: number;
}

/** The two marks around emphasis, code or a link, and the part of the reading between them. */
export interface Marked extends Range {
  marks: Range[];
  isLink: boolean;
}

/** A typed string as a visitor reads it. */
export interface Reading {
  text: string;
  /** Where each character of `text` was typed. */
  typedAt: Range[];
  marked: Marked[];
}

/** Stands in a reading for each character of a placeholder, so that no phrase is found in one. */
export const blank = '\uE001';
/** Ends a paragraph or a cell in a reading, so that no phrase is found across two. */
export const boundary = '\uE002';
/** The second half of {{{{, which shows nothing. */
const padding = '\uE003';

const placeholder = /\{\{\{\{|\{\{\s*[A-Za-z][\w.-]*\s*\}\}|\{\{/g;
const linkEnd =
  /\]\(\s*(?:<[^>\n]*>|(?:\\.|[^\s()\\]|\((?:\\.|[^\s()\\])*\))*)(?:\s+(?:"[^"]*"|'[^']*'|\([^)]*\)))?\s*\)/gs;

function masked(typed: string, manner: Manner): string {
  const hide = (found: string): string => (found === '{{{{' ? `{${padding}{${padding}` : blank.repeat(found.length));
  const text = typed.replace(placeholder, hide);
  return manner === 'phrase' ? text.replace(/\{[a-z]+\}/g, hide) : text;
}

/** The parser keeps no positions, so its tokens are followed through the typed string one by one. */
export function readingOf(typed: string, manner: Manner): Reading {
  const source = masked(typed, manner);
  const reading: Reading = { text: '', typedAt: [], marked: [] };
  const opened: Marked[] = [];
  let cursor = 0;

  const pass = (mark: string): Range => {
    const start = source.indexOf(mark, cursor);
    if (start < 0) return { start: cursor, end: cursor };
    cursor = start + mark.length;
    return { start, end: cursor };
  };
  const passLinkEnd = (): Range => {
    linkEnd.lastIndex = cursor;
    return pass(linkEnd.exec(source)?.[0] ?? ']');
  };
  const add = (character: string, at: Range): void => {
    reading.text += character;
    reading.typedAt.push(at);
  };
  const addWords = (words: string, hasEscapes: boolean): void => {
    for (const character of words.split('')) {
      const isEscaped = hasEscapes && /[!-/:-@[-`{-~]/.test(character) && source.startsWith(`\\${character}`, cursor);
      const isFoldedLine = character === ' ' && source[cursor] === '\n';
      const at = pass(isEscaped ? `\\${character}` : isFoldedLine ? '\n' : character);
      if (character !== padding) add(character, { start: at.start, end: at.end + Number(source[at.end] === padding) });
    }
  };
  const open = (mark: string, isLink: boolean): void => {
    opened.push({ start: reading.text.length, end: 0, marks: [pass(mark)], isLink });
  };
  const close = (mark: Range): void => {
    const span = opened.pop();
    if (span) reading.marked.push({ ...span, end: reading.text.length, marks: [...span.marks, mark] });
  };
  const endPart = (): void => add(boundary, { start: cursor, end: cursor });

  const follow = (token: Token, index: number, siblings: readonly Token[]): void => {
    const { type, markup, content } = token;
    if (type === 'inline') {
      cursor = Math.max(cursor, source.indexOf(content.charAt(0), cursor));
      token.children?.forEach(follow);
      endPart();
    } else if (markup === 'autolink') {
      pass(token.nesting > 0 ? '<' : '>');
      if (token.nesting > 0) endPart();
    } else if (type === 'text') {
      const isAddress = siblings[index - 1]?.markup === 'autolink' && siblings[index - 1]?.nesting === 1;
      if (!isAddress) addWords(content, true);
    } else if (type === 'softbreak' || type === 'hardbreak') {
      const start = cursor;
      pass('\n');
      while (/[ \t]/.test(source.charAt(cursor))) cursor++;
      add('\n', { start, end: cursor });
    } else if (type === 'code_inline') {
      open(markup, false);
      addWords(content, false);
      close(pass(markup));
    } else if (type === 'image' || type === 'fence') {
      pass(type === 'image' ? '![' : markup + token.info);
      endPart();
      addWords(content, false);
      endPart();
      if (type === 'image') passLinkEnd();
      else pass(markup);
    } else if (type === 'link_open') open('[', true);
    else if (type === 'link_close') close(passLinkEnd());
    else if (type === 'list_item_open' || type === 'heading_open') pass(token.info + markup);
    else if (!token.block && token.nesting > 0) open(markup, false);
    else if (!token.block && token.nesting < 0) close(pass(markup));
  };

  if (manner === 'plain' || manner === 'phrase') addWords(source, false);
  else tokensOf(source, manner).forEach(follow);
  return reading;
}
