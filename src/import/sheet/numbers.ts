import type { Cell } from './grid.ts';

export type DecimalMark = '.' | ',';

const spellings: Record<DecimalMark, RegExp> = {
  '.': /^([1-9]\d{0,2}([, '’]\d{3})+|\d*)(\.\d+)?(e[+-]?\d+)?$/i,
  ',': /^([1-9]\d{0,2}([. '’]\d{3})+|\d*)(,\d+)?(e[+-]?\d+)?$/i,
};

/** The number that text spells if this is its decimal mark. */
export function numberWith(mark: DecimalMark, text: string): number | undefined {
  const plain = text
    .replace(/[０-９．，＋－]|\s/g, (letter) => letter.normalize('NFKC'))
    .replace(/[−–]/, '-')
    .replace(/^\((.*)\)$|^(.*)-$/, '-$1$2')
    .replace(/^([+-]?)[$€£¥] ?| ?[$€£¥]$/, '$1');
  const digits = plain.replace(/^[+-]/, '');
  if (!/^[.,]?\d/.test(digits) || !spellings[mark].test(digits)) return undefined;
  const value = Number(plain.replace(mark === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}

/** The marks of thousands and of decimals in a language, by the marks that English has for them. */
export function numberMarksOf(language = 'en'): Record<string, string> {
  const parts = new Intl.NumberFormat([language, 'en'], { numberingSystem: 'latn' }).formatToParts(1_000_000.5);
  const markOf = (kind: string): string => parts.find(({ type }) => type === kind)?.value ?? '';
  return { ',': markOf('group'), '.': markOf('decimal') };
}

/** The decimal mark that these cells show, unless they show both or neither. "1,234" shows neither. */
export function decimalMarkOf(cells: readonly Cell[]): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    if (typeof cell !== 'string') continue;
    const [withPoint, withComma] = [numberWith('.', cell), numberWith(',', cell)];
    if ((withPoint === undefined) !== (withComma === undefined)) marks.add(withPoint === undefined ? ',' : '.');
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}
