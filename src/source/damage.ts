import type { Finding } from '../compiler/problems/problem.ts';
import { closest } from '../messages/suggest.ts';
import type { SourceFile } from './source-file.ts';

/** The mark that a program leaves where it could not decode a letter, or an escaped control character. */
const damage = /\uFFFD|(?<!\\)\\u00(0[0-8bef]|1[\da-f])/i;

export function damagedText(file: SourceFile): Finding[] {
  const offset = file.value === undefined ? -1 : file.text.search(damage);
  if (offset < 0) return [];
  const message = 'Browsers cannot show this character. It may have been damaged when the text was saved or exported.';
  return [
    { code: 'damaged-text', at: { file, path: [], offset }, message, hint: 'Delete it, and type what belongs here.' },
  ];
}

/** The aliases and redirects that a file with errors seems to declare. Links to them are not a second mistake. */
export function seemingRoutes({ text }: SourceFile): string[] {
  const lists = [...text.matchAll(/\b(\w+)["”]?[\s:[]{1,40}(["“]\/[^\]:]{0,2000})/g)];
  const aliases = lists.flatMap(([, key = '', routes = '']) =>
    closest(key, ['aliases']) ? (routes.match(/\/[a-z0-9/-]*/g) ?? []) : [],
  );
  return [...aliases, ...[...text.matchAll(/"(\/[^"\s]{0,200})"\s*:/g)].map(([, route = '']) => route)];
}
