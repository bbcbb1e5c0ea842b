import type { Foundation } from '../../compiler/read/foundation.ts';
import { isObject, type Json } from '../../format/json.ts';
import { child } from '../../source/traced.ts';
import { settingsPath } from '../../store/paths.ts';
import type { SiteValue } from '../protocol/calls.ts';

const details = ['name', 'phone', 'email', 'addressText', 'hoursText', 'description', 'url'];

function namesIn(value: Json | undefined, name: string): string[] {
  if (!isObject(value) && !Array.isArray(value)) return [name];
  return Object.entries(value).flatMap(([key, inner]) =>
    /^[\w-]+$/.test(key) ? namesIn(inner, `${name}.${key}`) : [],
  );
}

/** The site's values that can stand in a sentence. */
export function siteValuesOf(
  { scope, traced }: Pick<Foundation, 'scope' | 'traced'>,
  hasBranches: boolean,
): SiteValue[] {
  const groups = ['address', 'values'].flatMap((key) => namesIn(traced && child(traced, key)?.value, key));
  return [...details, ...(hasBranches ? ['branch'] : []), ...groups].flatMap((name) => {
    const found = scope.site(name, { file: settingsPath, path: [] }, () => undefined);
    if (!found || found.broken || (typeof found.value !== 'string' && typeof found.value !== 'number')) return [];
    const { file, path } = found.origin;
    return { name: `site.${name}`, text: String(found.value), at: { file, path } };
  });
}
