import { Mark, type Node } from 'prosemirror-model';

/** One character, placeholder, picture or line break of a paragraph. */
export interface Letter {
  /** Without its marks. */
  node: Node;
  marks: readonly Mark[];
  /** Where it stands in its paragraph. */
  offset: number;
}

function isBreak({ node }: Letter): boolean {
  return node.type.name === 'hard_break';
}

export function isSpace(letter: Letter): boolean {
  return isBreak(letter) || letter.node.text?.trim() === '';
}

export function isEmphasis({ type }: Mark): boolean {
  return type.name !== 'link' && type.name !== 'code';
}

export function isCode({ marks }: Letter): boolean {
  return marks.some(({ type }) => type.name === 'code');
}

/** Whether emphasis on it cannot be seen. */
export function isBlank(letter: Letter): boolean {
  return isSpace(letter) && !isCode(letter);
}

function trimmed(letters: readonly Letter[]): Letter[] {
  const isInk = (letter: Letter): boolean => !isSpace(letter);
  return letters.slice(Math.max(0, letters.findIndex(isInk)), letters.findLastIndex(isInk) + 1);
}

export function linesOf(letters: readonly Letter[]): Letter[][] {
  const lines: Letter[][] = [[]];
  for (const letter of trimmed(letters)) {
    if (isBreak(letter)) lines.push([]);
    else lines.at(-1)?.push(letter);
  }
  return lines.map(trimmed);
}

export function lettersOf(paragraph: Node): Letter[] {
  const letters: Letter[] = [];
  paragraph.forEach((child, start) => {
    let offset = start;
    // Markdown marks code points, so these are the unit even where several make one sign.
    const nodes = child.text ? Array.from(child.text, (text) => child.type.schema.text(text)) : [child.mark([])];
    for (const node of nodes) {
      letters.push({ node, marks: child.marks, offset });
      offset += node.nodeSize;
    }
  });
  return letters;
}

export function lookAlike(one: readonly Letter[], other: readonly Letter[]): boolean {
  const seen = (letter: Letter): readonly Mark[] =>
    isBlank(letter) ? letter.marks.filter((mark) => !isEmphasis(mark)) : letter.marks;
  return (
    one.length === other.length &&
    one.every((letter, index) => {
      const twin = other[index];
      return twin !== undefined && letter.node.eq(twin.node) && Mark.sameSet(seen(letter), seen(twin));
    })
  );
}
