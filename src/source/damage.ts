import { closest } from '../messages/suggest.ts';
import type { Finding } from './finding.ts';
import type { SourceFile } from './source-file.ts';

/** The mark that a program leaves where it could not decode a letter, or an escaped control character. */
const damage = /\uFFFD|(?<!\\)\\u00(0[0-8bef]|1[\da-f])/i;

export function damagedText({ path, text, value, findings }: SourceFile): Finding[] {
  const offset = value === undefined ? -1 : text.search(damage);
  if (offset < 0 || findings.some(({ code }) => code === 'mixed-encoding')) return [];
  const message = 'Browsers cannot show this character. It may have been damaged when the text was saved or exported.';
  const hint = 'Delete it, and type what belongs here.';
  return [{ code: 'damaged-text', at: { file: path, path: [], offset }, message, hint }];
}

/** The aliases and redirects that a file with errors seems to declare. Links to them are not a second mistake. */
export function seemingRoutes(text: string): string[] {
  const lists = [...text.matchAll(/\b(\w+)["”]?[\s:[]{1,40}(["“]\/[^\]:]{0,2000})/g)];
  const aliases = lists.flatMap(([, key = '', routes = '']) =>
    closest(key, ['aliases']) ? (routes.match(/\/[a-z0-9/-]*/g) ?? []) : [],
  );
  return [...aliases, ...[...text.matchAll(/"(\/[^"\s]{0,200})"\s*:/g)].map(([, route = '']) => route)];
}
