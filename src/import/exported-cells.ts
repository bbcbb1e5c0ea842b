import { bareName } from './columns.ts';
import { numberWith } from './sheet/numbers.ts';

// What an exported sheet has that others do not. The address column is how import knows one.

export const addressColumn = 'Address on the site';

export function isAddressColumn(name: string): boolean {
  return bareName(name) === bareName(addressColumn);
}

/** Stands for a value that its columns cannot hold, which import then leaves alone. */
export const keptCell = '(kept as it is)';

const formulaStart = /^[=+\-@\t\r＝＋－＠]/;
const dateOrTime = /^\d+([-/.:]\d+){1,2}( ?[ap]m)?$|^\d+ [ap]m$|^(\d+[ -])?\p{L}{3,9}[ -]\d+(, \d+)?$/iu;
const monthOrNoWord = /^\P{L}*((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[ap]m$|$)/iu;

/** Whether a spreadsheet program would run this text, or save it in another spelling: 01730, 1.50, 3/4, true. */
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  if (/^[1-9]\d{0,10}$/.test(text)) return false;
  return (
    formulaStart.test(bare) ||
    /^(true|false)$/i.test(bare) ||
    (dateOrTime.test(bare) && monthOrNoWord.test(bare)) ||
    /^\d+$/.test(bare) ||
    numberWith('.', bare.replace(/%$/, '')) !== undefined
  );
}

export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

export function unguarded(text: string): string {
  return text.startsWith("'") && needsGuard(text.slice(1)) ? text.slice(1) : text;
}
