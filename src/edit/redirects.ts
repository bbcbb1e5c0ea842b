import { withinSite } from '../compiler/site/redirects.ts';
import type { Site } from '../compiler/site/site.ts';
import { parseOldAddress, spellOldAddress } from '../format/old-address.ts';
import { canonicalPath } from '../format/route.ts';
import type { Origin } from '../source/finding.ts';
import { child, entriesOf } from '../source/traced.ts';
import { removeValue, setValue } from './json-text.ts';
import type { Edits } from './plan.ts';

/** Where the redirects are typed, which may be in a shared part. */
function tableOf({ context: { traced } }: Site): Origin {
  const { file, path } = traced.origin;
  return child(traced, 'redirects')?.origin ?? { file, path: [...path, 'redirects'] };
}

export function addRedirect(site: Site, edits: Edits, from: string, to: string): void {
  const { file, path } = tableOf(site);
  edits.update(file, (text) => setValue(text, [...path, from], to));
}

/** Removes the redirects that would hide a page at this route, and returns a note on each. */
export function dropRedirectsFrom(site: Site, edits: Edits, route: string): string[] {
  const { file, path } = tableOf(site);
  const { traced } = site.context;
  const hiding = entriesOf(child(traced, 'redirects')).filter(
    ([from]) => canonicalPath(spellOldAddress(parseOldAddress(withinSite(from, traced)))) === route,
  );
  return hiding.map(([from, to]) => {
    edits.update(file, (text) => removeValue(text, [...path, from]));
    return `${from} no longer redirects to ${to.value as string}.`;
  });
}
