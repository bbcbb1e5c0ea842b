import { urlOf, type Site } from '../compiler/site/site.ts';
import { versionPath } from '../publish/version.ts';

/** Names that are set aside for examples, and so are nobody's site. */
const standInHost = /(^|\.)(example\.(com|org|net)|example|test|invalid)\.?$/i;
const patience = 8000;
const mostRedirects = 3;
const longestAnswer = 1000;

/** An address that is a stand-in, or is not yet confirmed to be the owner's, is never contacted. */
export function hasOwnAddress({ origin, context }: Site): boolean {
  return !standInHost.test(new URL(origin).hostname) && context.settings.confirm?.['url'] === undefined;
}

async function beginningOf({ body }: Response): Promise<string> {
  let text = '';
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    text += Buffer.from(chunk).toString();
    if (text.length > longestAnswer) break;
  }
  return text;
}

async function ask(url: URL, signal: AbortSignal, redirectsLeft: number): Promise<string | undefined> {
  const response = await fetch(url, { signal, redirect: 'manual', headers: { 'Cache-Control': 'no-cache' } });
  if (response.status === 200) return beginningOf(response);
  await response.body?.cancel();
  const location = response.headers.get('Location');
  const next = location === null ? undefined : new URL(location, url);
  return next?.host === url.host && redirectsLeft > 0 ? ask(next, signal, redirectsLeft - 1) : undefined;
}

/** Whether the site's own address is seen to serve this version. Nothing else of the answer leaves here. */
export async function isServed(site: Site, version: string): Promise<boolean> {
  if (!hasOwnAddress(site)) return false;
  // The query gets past a cache that would keep the last version for a while.
  const url = new URL(`${urlOf(site, `/${versionPath}`)}?at=${Date.now()}`);
  const answer = await ask(url, AbortSignal.timeout(patience), mostRedirects).catch(() => undefined);
  return answer?.trim() === JSON.stringify({ version });
}
