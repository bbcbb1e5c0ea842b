import type { Traced } from '../../source/traced.ts';

const drawnOn = new WeakMap<Traced, Set<string>>();

/** The files that a value's parts were typed in. */
export function filesBehind(traced: Traced | undefined): Set<string> {
  const known = traced && drawnOn.get(traced);
  if (!traced || known) return known ?? new Set();
  const files = new Set<string>();
  const visit = ({ origin, via, valueOrigin, children }: Traced): void => {
    for (const place of [origin, via, valueOrigin]) if (place) files.add(place.file.path);
    for (const inner of Object.values<Traced>(children ?? {})) visit(inner);
  };
  visit(traced);
  drawnOn.set(traced, files);
  return files;
}
