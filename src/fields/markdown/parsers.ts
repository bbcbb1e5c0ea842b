import MarkdownIt, { type Token } from 'markdown-it';
import { limits } from '../../format/limits.ts';
import { paddedCellsIn } from './padding.ts';

/** Body text is 'inline', and an article is 'full'. */
export type Dialect = 'inline' | 'full';

function configured(parser: InstanceType<typeof MarkdownIt>): InstanceType<typeof MarkdownIt> {
  // Every link is kept as typed, so that the link check can refuse a bad one by name.
  parser.validateLink = () => true;
  parser.normalizeLink = (address) => address;
  return parser;
}

const inlineRules = ['emphasis', 'link', 'backticks', 'escape', 'newline'];
const oneLine = configured(new MarkdownIt('zero').enable(inlineRules));
const lines = configured(new MarkdownIt('zero', { maxNesting: 100 }).enable([...inlineRules, 'list']));
const full = configured(new MarkdownIt({ html: false }).disable(['entity', 'reference', 'code', 'lheading']));

/** The one reading of Markdown, which the compiler and the studio's editor share. */
export function tokensOf(source: string, dialect: Dialect): Token[] {
  // The compiler refuses tables that run away, but a page with errors is still read for its links and by the editor.
  if (dialect === 'full' && paddedCellsIn(source) <= limits.paddedCells) return full.parse(source, {});
  // A text of one line, such as "1. Call us" or "- The owner", is a sentence and not a list.
  const tokens = (source.includes('\n') ? lines : oneLine).parse(source, {});
  for (const token of tokens.flatMap(({ children }) => children ?? []))
    if (token.type === 'softbreak') token.type = 'hardbreak';
  return tokens;
}

export function attribute(token: Token, name: string): string {
  return String(token.attrGet(name) ?? '');
}
