export const notFoundRoute = '/404';

/** The folder of the engine's own files in a build. */
export const engineFolderName = '_mainstreet';

const spelledOut: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  '&': ' and ',
};

/** "Land O' Lakes" becomes "land-o-lakes". */
export function slugify(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’ʻ‘`]/gu, '')
    .replace(/[ßæœøłđðþı&]/g, (letter) => spelledOut[letter] ?? letter)
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

export function routeOfFile(path: string): string {
  return `/${path.replace(/\.json$/, '').replace(/(^|\/)index$/, '')}`;
}

export function fileOfRoute(route: string, extension: 'json' | 'html' = 'json'): string {
  return `${route === '/' ? 'index' : route.slice(1)}.${extension}`;
}

/** One of the files that a page's lists run to: a page of them, under a chip or under none. */
export interface ListPart {
  chip?: string | undefined;
  number: number;
}

export const firstPart: ListPart = { number: 1 };

/** A segment of "-" is in no page's route, so a chip's address can never be taken. */
export function routeOfPart(route: string, { chip, number }: ListPart): string {
  const suffix = (chip === undefined ? '' : `/-/${chip}`) + (number === 1 ? '' : `/page/${number}`);
  return route === '/' ? suffix || route : route + suffix;
}

/** The route of the page that an address is a part of. */
export function withoutPart(route: string): string {
  return route.replace(/(\/-\/[a-z0-9-]+)?(\/page\/\d+)?$/, '') || '/';
}

export function isReservedRoute(route: string): boolean {
  return /\/page\/\d+$|\/index$/.test(route) || route === notFoundRoute;
}

/** The one spelling of an address: without a trailing slash, ".html" or "index". */
export function canonicalPath(path: string): string {
  return path.replace(/(\/index)?\.html$/, '').replace(/\/+$/, '') || '/';
}

/** What someone means who types "Our Story/The Team" for a route. */
export function tidyRoute(typed: string): string {
  return `/${typed
    .split('/')
    .map((name) => slugify(name))
    .filter(Boolean)
    .join('/')}`;
}
