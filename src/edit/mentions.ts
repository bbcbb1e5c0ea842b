import { visit } from 'jsonc-parser';
import type { JsonPath } from '../format/json.ts';
import { literalPattern } from '../format/pattern.ts';
import type { SourceFile } from '../source/source-file.ts';

/** A route as it is typed somewhere in a string. It may be a link, or only look like one. */
export interface Mention {
  file: SourceFile;
  path: JsonPath;
  route: string;
  /** Offsets into the file's text: of the route, of the end of its path, and of its "#anchor". */
  start: number;
  pathEnd: number;
  anchorStart: number;
  end: number;
  /** What follows the route in its path: "/page/2", "/-/TAG", "/" or ".html". */
  suffix: string;
  anchor: string;
}

function patternFor(routes: readonly string[], siteUrl: string): RegExp {
  const before = `(?:(?<![\\w/-])|(?<=${literalPattern(siteUrl)}))`;
  const suffix = '(?:/?-/[a-z0-9-]+)?(?:/?page/\\d+)?(?:/?index\\.html|\\.html|/)?';
  const stop = '(?=$|[\\s?#)>]|\\{\\{)';
  return new RegExp(
    `${before}(${routes.map(literalPattern).join('|')})(${suffix})${stop}(\\?[^\\s#)>]*)?(#[^\\s)>]*)?`,
    'g',
  );
}

/** The offset in a quoted string of each character that it stands for, and of its closing quote. */
export function characterOffsets(quoted: string): number[] {
  return [...quoted.matchAll(/\\u[\da-f]{4}|\\.|./gis)].slice(1).map(({ index }) => index);
}

/** Every mention of these routes in the string values of a file. Keys and comments are passed over. */
export function mentionsIn(files: Iterable<SourceFile>, routes: readonly string[], siteUrl: string): Mention[] {
  const pattern = patternFor(routes, siteUrl);
  const mentions: Mention[] = [];
  for (const file of files) {
    const mayMention = routes.some((route) => file.text.includes(route)) || /\\[u/]/.test(file.text);
    if (file.value === undefined || !mayMention) continue;
    const onLiteralValue = (
      value: unknown,
      offset: number,
      length: number,
      _line: number,
      _column: number,
      pathOf: () => JsonPath,
    ): void => {
      if (typeof value !== 'string') return;
      let offsets: number[] | undefined;
      const inFile = (index: number): number =>
        offset + ((offsets ??= characterOffsets(file.text.slice(offset, offset + length)))[index] ?? 0);
      for (const match of value.matchAll(pattern)) {
        const [whole, route = '', suffix = '', , anchor = ''] = match;
        const end = match.index + whole.length;
        mentions.push({
          file,
          path: pathOf(),
          route,
          start: inFile(match.index),
          pathEnd: inFile(match.index + route.length + suffix.length),
          anchorStart: inFile(end - anchor.length),
          end: inFile(end),
          suffix: route === '/' && suffix !== '' ? `/${suffix}` : suffix,
          anchor: anchor.slice(1),
        });
      }
    };
    visit(file.text, { onLiteralValue }, { allowTrailingComma: true });
  }
  return mentions;
}
