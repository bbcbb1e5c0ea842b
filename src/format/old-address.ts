/** A key of `redirects`: an address of an earlier site. Its parts are decoded. */
export interface OldAddress {
  /** Without a slash at its end, unless it is a prefix. */
  path: string;
  /** It ended in "*", and stands for every address that starts like it and has no page or file. */
  isPrefix: boolean;
  /** A request must have all of these, and may have more. */
  query: [name: string, value: string][];
}

/** Decodes what was copied from a browser, and leaves alone what was not, such as "100% juice". */
export function decodePath(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** A path as a browser asks for it. */
export function encodePath(path: string): string {
  return encodeURI(path).replace(/[?#*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function parseOldAddress(written: string): OldAddress {
  const [path = '', ...query] = written.trim().split('?');
  const isPrefix = path.endsWith('*');
  return {
    path: decodePath(isPrefix ? path.slice(0, -1) : path.replace(/\/+$/, '') || '/'),
    isPrefix,
    query: [...new URLSearchParams(query.join('?'))].toSorted(([a], [b]) => Number(a > b) - Number(a < b)),
  };
}

/** The one spelling of an old address, which `parseOldAddress` reads back. That of a route is the route. */
export function spellOldAddress({ path, isPrefix, query }: OldAddress): string {
  return (
    encodePath(path) + (isPrefix ? '*' : '') + (query.length > 0 ? `?${new URLSearchParams(query).toString()}` : '')
  );
}

/** The order in which old addresses are tried: more of a query first, and then prefixes, from the longest. */
export function narrowestFirst(a: OldAddress, b: OldAddress): number {
  return (
    Number(a.isPrefix) - Number(b.isPrefix) ||
    (a.isPrefix ? b.path.length - a.path.length : b.query.length - a.query.length)
  );
}

export function covers({ path: prefix }: OldAddress, path: string): boolean {
  return `${path}/`.startsWith(prefix);
}

/** Each takes a decoded path, and gives the spelling of an old address. */
interface OldAddressFinder {
  exact: (path: string, search: string) => string | undefined;
  byPrefix: (path: string) => string | undefined;
}

export function oldAddressFinder(spellings: Iterable<string>): OldAddressFinder {
  const all = Array.from(spellings, (spelling) => ({ spelling, ...parseOldAddress(spelling) })).toSorted(
    narrowestFirst,
  );
  const prefixes = all.filter(({ isPrefix }) => isPrefix);
  const byPath = new Map<string, typeof all>(all.map(({ path }) => [path, []]));
  for (const old of all) if (!old.isPrefix) byPath.get(old.path)?.push(old);
  return {
    exact: (path, search) =>
      byPath
        .get(path.replace(/\/+$/, '') || '/')
        ?.find(({ query }) => query.every(([name, value]) => new URLSearchParams(search).getAll(name).includes(value)))
        ?.spelling,
    byPrefix: (path) => prefixes.find((old) => covers(old, path))?.spelling,
  };
}

/** Where a redirect sends a request. Its query goes along, unless the old address or the target has one. */
export function withQuery(from: string, to: string, search: string): string {
  return `${from}${to}`.includes('?') || !/^(\/|https?:)/i.test(to) ? to : to.replace(/#|$/, (mark) => search + mark);
}
