import type { JsonPath } from '../../format/json.ts';

/** A value in a file. */
export interface Address {
  file: string;
  path: JsonPath;
}

/** Where something on the page was typed. */
export interface Mark extends Address {
  /** How it is edited on the page. Something `other`, such as a date or an icon, opens its field. */
  kind: 'line' | 'plain' | 'body' | 'article' | 'picture' | 'other';
  /** The words as they are shown, for a mark that follows them. Without these it opens the element that holds them. */
  text?: string;
  /** The placeholder or "$use" that brought it here. */
  via?: Address;
  /** Its path below the value that stands at `via`. */
  below?: JsonPath;
}

// A view is handed plain strings, so a mark can reach the page only inside them: as a character that Unicode keeps
// for a program's own use, and one more for its number. The canvas takes both out again.
const markStart = '\uFDD0';
const firstNumber = 0x4e00;

export const mostMarks = 20_000;
export const markPattern = /\uFDD0([^])/g;

export function markOf(number: number): string {
  return markStart + String.fromCharCode(firstNumber + number);
}

export function numberOfMark(character: string): number {
  return character.charCodeAt(0) - firstNumber;
}

/** A fact that is typed once in the settings, and can stand in any text. */
export interface SiteValue {
  /** As a placeholder names it: "site.values.prices.repair". */
  name: string;
  text: string;
  /** Where it is typed. For a value that is worked out, such as the hours, that is not a text. */
  at: Address;
}

export interface RenderedSection {
  at: Address;
  /** The placeholder or "$use" that brought it here. */
  via?: Address;
  /** One with errors is not in the HTML. */
  isShown: boolean;
}

export interface Rendering {
  /** The whole document, with its marks. */
  html: string;
  marks: Mark[];
  sections: RenderedSection[];
  /** The words of each of its template's values, by name. */
  params: Record<string, string>;
  /** The site's values as this page sees them, where its branch or language may change them. */
  values?: SiteValue[] | undefined;
  searchResult: { title: string; description: string; url: string };
}

export type { Reach } from '../../edit/reach.ts';
