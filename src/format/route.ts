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

export function pagedRoute(route: string, page: number): string {
  return page === 1 ? route : `${route === '/' ? '' : route}/page/${page}`;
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
