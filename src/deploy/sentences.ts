import type { Reach } from '../edit/reach.ts';
import type { JsonPath } from '../format/json.ts';
import { plural } from '../messages/counts.ts';

// This also runs in the browser.

/** One thing that differs between two versions of a site, in an owner's words. */
export interface Change {
  file: string;
  path: JsonPath;
  /** The page, picture or part. Empty for the settings, whose fields speak for themselves. */
  place: string;
  /** The way to the field. Empty if the whole of `place` is meant. */
  field: string;
  kind: 'added' | 'removed' | 'changed' | 'moved' | 'reordered';
  before?: string | undefined;
  after?: string | undefined;
  /** For something that is typed once and shown on other pages. */
  reach?: Reach | undefined;
}

export interface Changes {
  /** As many as a person would read. */
  first: Change[];
  /** How many more there are at least. */
  more: number;
}

export function nameOf({ place, field }: Pick<Change, 'place' | 'field'>): string {
  return [place, field].filter(Boolean).join(' › ');
}

export function reachInWords({ reach }: Change): string {
  if (!reach) return '';
  return reach.isEverywhere ? 'on every page' : reach.count === 0 ? '' : `on ${plural(reach.count, 'page')}`;
}

function quoted(words: string): string {
  return /^\S+$/.test(words) ? words : `“${words}”`;
}

/** "Prices › Haircut, $25 to $28, on 4 pages". */
export function sentenceOf(change: Change): string {
  const { kind, before, after } = change;
  const words = after ?? before;
  const what =
    before !== undefined && after !== undefined
      ? `${kind === 'moved' ? 'moved from ' : ''}${quoted(before)} to ${quoted(after)}`
      : `${kind}${words === undefined ? '' : ` ${quoted(words)}`}`;
  return [nameOf(change), what, reachInWords(change)].filter(Boolean).join(', ');
}
