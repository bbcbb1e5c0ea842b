import type { Mark } from 'prosemirror-model';
import { isBlank, isCode, isEmphasis, type Letter } from './letters.ts';
import { partOf, readParts, writeParts } from './placeholders.ts';
import { attr, schemas } from './schema.ts';

/** One of the ways in which Markdown can write the same marks. */
interface Spelling {
  signs: Record<string, string>;
  /** Whether emphasis stops at a link and starts again inside it. */
  isLinkOutside: boolean;
}

export const spellings: readonly Spelling[] = [false, true].flatMap((isLinkOutside) =>
  [
    { strong: '**', em: '*', s: '~~' },
    { strong: '**', em: '_', s: '~~' },
    { strong: '__', em: '*', s: '~~' },
  ].map((signs) => ({ signs, isLinkOutside })),
);

const bodySigns = /[\\*`[\]]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu;
const articleSigns = new RegExp(`${bodySigns.source}|[<~]`, 'gu');

function isInArticle([first]: readonly Letter[]): boolean {
  return first?.node.type.schema === schemas.article;
}

function spellAddress(written: string): string {
  const escaped = writeParts(readParts(written), (words) => words.replace(/[\\<>()]|&(?=#?\w+;)/g, '\\$&'));
  return /[^!-~]|^$/.test(escaped) ? `<${escaped}>` : escaped;
}

function spellCode(letters: readonly Letter[]): string {
  const code = writeParts(letters.map(({ node }) => partOf(node)));
  const ticks = '`'.repeat(Math.max(0, ...(code.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const padding = /^`|`$|^ .*[^ ].* $/s.test(code) ? ' ' : '';
  return ticks + padding + code + padding + ticks;
}

function spellWords(letters: readonly Letter[]): string {
  const signs = isInArticle(letters) ? articleSigns : bodySigns;
  return writeParts(
    letters.map(({ node }) => partOf(node)),
    (words) => words.replace(signs, '\\$&'),
  );
}

function linkOf(letter: Letter | undefined): Mark | undefined {
  return letter?.marks.find(({ type }) => type.name === 'link');
}

/** The marks that can open at this letter: emphasis cannot at a space, and code is always innermost. */
function openable(letter: Letter): Mark[] {
  return letter.marks.filter((mark) => mark.type.name === 'link' || (isEmphasis(mark) && !isBlank(letter)));
}

function endOfRun(letters: readonly Letter[], start: number, goesOn: (letter: Letter) => boolean): number {
  const end = letters.findIndex((letter, index) => index > start && !goesOn(letter));
  return end < 0 ? letters.length : end;
}

function endOfMark(letters: readonly Letter[], start: number, mark: Mark, { isLinkOutside }: Spelling): number {
  if (!isEmphasis(mark)) return endOfRun(letters, start, ({ marks }) => mark.isInSet(marks));
  let end = endOfRun(letters, start, (letter) => mark.isInSet(letter.marks) && !(isLinkOutside && linkOf(letter)));
  const cannotEndAfter = (last: Letter | undefined, next: Letter | undefined): boolean =>
    last !== undefined && (isBlank(last) || linkOf(last)?.isInSet(next?.marks ?? []) === true);
  while (end > start && cannotEndAfter(letters[end - 1], letters[end])) end--;
  return end;
}

function spellMarked(letters: readonly Letter[], spelling: Spelling): string {
  let written = '';
  for (let start = 0, first = letters[0]; first; first = letters[start]) {
    const [longest] = openable(first)
      .map((mark) => ({ mark, end: endOfMark(letters, start, mark, spelling) }))
      .sort((one, other) => other.end - one.end);
    const isPicture = ({ node }: Letter): boolean => node.type.name === 'picture';
    const inCode = isCode(first);
    const isAlike = (letter: Letter): boolean =>
      openable(letter).length === 0 && isCode(letter) === inCode && !isPicture(letter);
    const end = longest?.end ?? (isPicture(first) ? start + 1 : endOfRun(letters, start, isAlike));
    const run = letters.slice(start, end);
    start = end;
    if (longest) {
      const { mark } = longest;
      const inner = spellMarked(
        run.map((letter) => ({ ...letter, marks: mark.removeFromSet(letter.marks) })),
        spelling,
      );
      const sign = spelling.signs[mark.type.name];
      if (sign) written += sign + inner + sign;
      else written = `${written.replace(/!$/, '\\!')}[${inner}](${spellAddress(attr(mark, 'href'))})`;
    } else if (isPicture(first)) written += `![${attr(first.node, 'alt')}](${spellAddress(attr(first.node, 'src'))})`;
    else written += inCode ? spellCode(run) : spellWords(run);
  }
  return written;
}

/** One line as Markdown, with nothing at its start that would begin a list, a heading, a quotation or a table. */
export function spellLine(letters: readonly Letter[], spelling: Spelling): string {
  return spellMarked(letters, spelling)
    .replace(isInArticle(letters) ? /^[-+#>|:]/ : /^[-+](?=\s|$)/, '\\$&')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}
