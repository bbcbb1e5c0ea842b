/** Reads one of the build's data files, such as a part of the search index. */
export async function fetchJson<Content>(address: string, timeout: number): Promise<Content> {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), timeout);
  // The names stay the same from one deploy to the next, so a cached copy must be checked.
  const response = await fetch(address, { cache: 'no-cache', signal: abort.signal });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return (await response.json()) as Content;
}
