import { valueAt, type Json, type JsonPath } from '../../../format/json.ts';

function kindOf(item: Json | undefined): Json | undefined {
  return valueAt(item, ['type']) ?? (valueAt(item, ['$use']) === undefined ? undefined : '$use');
}

/** The second FAQ answers to the second FAQ, whatever other sections either page has gained or lost. */
function indexAmong(theirs: readonly Json[], own: readonly Json[], index: number): number {
  const indexesIn = (items: readonly Json[]): number[] =>
    items.flatMap((item, at) => (kindOf(item) === kindOf(own[index]) ? at : []));
  return indexesIn(theirs)[indexesIn(own).indexOf(index)] ?? -1;
}

/** Where an original has what its translation has at `path`. Nothing may be there. */
export function counterpartOf(path: JsonPath, translation: Json | undefined, original: Json | undefined): JsonPath {
  let [own, theirs] = [translation, original];
  return path.map((key) => {
    const theirKey = Array.isArray(own) && Array.isArray(theirs) ? indexAmong(theirs, own, Number(key)) : key;
    [own, theirs] = [valueAt(own, [key]), valueAt(theirs, [theirKey])];
    return theirKey;
  });
}
