import type { Mark, Node } from 'prosemirror-model';
import { isSpace, lettersOf, linesOf, lookAlike, type Letter } from './letters.ts';
import { readMarkdown } from './read.ts';
import { spellings, spellLine } from './spell.ts';

/** A line with the marks that Markdown can give it, and how it is written. */
interface FittedLine {
  letters: readonly Letter[];
  written: string;
}

/** The rules of emphasis are too intricate to foretell, so each spelling is read back to see whether it holds. */
function spelled(letters: readonly Letter[]): FittedLine | undefined {
  const schema = letters[0]?.node.type.schema;
  const isMarked = letters.some(({ marks }) => marks.length > 0);
  for (const spelling of spellings) {
    const written = spellLine(letters, spelling);
    if (!schema || !isMarked) return { letters, written };
    const [block] = readMarkdown(written, schema);
    if (block && lookAlike(letters, lettersOf(block.node))) return { letters, written };
  }
  return undefined;
}

interface Run {
  mark: Mark;
  letters: Letter[];
}

function runsOf(letters: readonly Letter[]): Run[] {
  const runs: Run[] = [];
  letters.forEach((letter, index) => {
    for (const mark of letter.marks) {
      const run = runs.findLast((other) => other.mark.eq(mark) && other.letters.at(-1) === letters[index - 1]);
      if (run) run.letters.push(letter);
      else runs.push({ mark, letters: [letter] });
    }
  });
  const rank = ({ mark }: Run): number => ['code', 'link'].indexOf(mark.type.name);
  return runs.sort((one, other) => rank(other) - rank(one));
}

/** The run, and then the run without the punctuation at its end, at its start, and at both. */
function shortenings(letters: readonly Letter[]): Letter[][] {
  const isWord = (letter: Letter): boolean => !isSpace(letter) && !/[\p{P}\p{S}]/u.test(letter.node.text ?? '');
  const [from, to] = [Math.max(0, letters.findIndex(isWord)), letters.findLastIndex(isWord) + 1];
  return [[...letters], letters.slice(0, to), letters.slice(from), letters.slice(from, to)];
}

/** Markdown cannot say everything, as in **Note:**this. Then as many marks are kept as it can say. */
function fitLine(letters: readonly Letter[]): FittedLine {
  const whole = spelled(letters);
  if (whole) return whole;
  let best = spelled(letters.map((letter) => ({ ...letter, marks: [] }))) ?? { letters, written: '' };
  for (const { mark, letters: run } of runsOf(letters)) {
    for (const shortened of shortenings(run)) {
      const offsets = new Set(shortened.map(({ offset }) => offset));
      const tried = spelled(
        best.letters.map((letter) =>
          offsets.has(letter.offset) ? { ...letter, marks: mark.addToSet(letter.marks) } : letter,
        ),
      );
      if (!tried) continue;
      best = tried;
      break;
    }
  }
  return best;
}

export function fit(paragraph: Node): FittedLine[] {
  return linesOf(lettersOf(paragraph)).map(fitLine);
}
