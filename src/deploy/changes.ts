import type { Compilation } from '../compiler/compile.ts';
import { isSameJson, parseText } from '../edit/json-text.ts';
import { identify } from '../edit/merge.ts';
import { reachOf } from '../edit/reach.ts';
import { isObject, own, type Json, type JsonPath } from '../format/json.ts';
import { routeOfFile } from '../format/route.ts';
import type { Repository } from '../store/git/repository.ts';
import { readBlobs, type Difference, type Entry } from '../store/git/trees.ts';
import { isContentPath, isPagePath } from '../store/paths.ts';
import { decodeText } from '../store/text-encoding.ts';
import { createNaming, withoutMarkdown, type Naming } from './naming.ts';
import type { Change, Changes } from './sentences.ts';

type Value = Json | undefined;

/** The path is that of the new version, unless the field was removed. */
interface FieldDifference {
  path: JsonPath;
  oldPath: JsonPath;
  kind: Change['kind'];
  before?: Value;
  after?: Value;
}

function listDifferences(before: Json[], after: Json[], path: JsonPath, oldPath: JsonPath): FieldDifference[] {
  const origins = [...identify(before, after).keys()].map((id) => (id.startsWith('+') ? -1 : Number(id)));
  const kept = origins.filter((origin) => origin >= 0);
  const isReordered = kept.some((origin, index) => origin < (kept[index - 1] ?? 0));
  return [
    ...origins.flatMap((origin, index) =>
      fieldDifferences(before[origin], after[index], [...path, index], [...oldPath, origin]),
    ),
    ...before.flatMap((item, origin) =>
      kept.includes(origin) ? [] : fieldDifferences(item, undefined, path, [...oldPath, origin]),
    ),
    ...(isReordered ? [{ path, oldPath, kind: 'reordered' as const }] : []),
  ];
}

function fieldDifferences(before: Value, after: Value, path: JsonPath, oldPath: JsonPath): FieldDifference[] {
  if (isSameJson(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) return listDifferences(before, after, path, oldPath);
  if (isObject(before) && isObject(after))
    return Object.keys({ ...after, ...before }).flatMap((key) =>
      fieldDifferences(own(before, key), own(after, key), [...path, key], [...oldPath, key]),
    );
  const kind = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
  return [{ path, oldPath, kind, before, after }];
}

const longestExcerpt = 90;
const leadingWords = 3;

/** Two texts, each cut down to where they start to differ. */
function excerpts(before: string | undefined, after: string | undefined, isPlain: boolean): (string | undefined)[] {
  const plain = [before, after].map((text) => text && (withoutMarkdown(text) || text));
  // A link's address, say, shows only in the text as it was typed.
  const texts = isPlain || plain[0] === plain[1] ? [before, after] : plain;
  const [old = [], fresh = []] = texts.map((text) => text?.split(/\s+/));
  const firstOther = old.findIndex((word, index) => word !== fresh[index]);
  const isLong = texts.some((text = '') => text.length > longestExcerpt);
  const start = isLong ? Math.max(0, (firstOther < 0 ? old.length : firstOther) - leadingWords) : 0;
  return texts.map((text) => {
    const letters = text === undefined ? undefined : Array.from(text.split(/\s+/).slice(start).join(' '));
    if (!letters) return undefined;
    const shown = letters.slice(0, longestExcerpt).join('');
    const cut = letters.length > longestExcerpt ? `${shown.replace(/ \S*$/, '')}…` : shown;
    return `${start > 0 ? '…' : ''}${cut}` || '(empty)';
  });
}

function changesIn(
  naming: Naming,
  { path: file, movedFrom, before, after }: Difference,
  read: (entry: Entry | undefined) => Value,
): Change[] {
  const [old, fresh] = isContentPath(file) ? [read(before), read(after)] : [];
  const whole = { file, path: [], place: naming.place(file, fresh ?? old), field: '' };
  const named = (kind: Change['kind']): Change => ({ ...whole, place: whole.place || 'Site settings', kind });
  if (!before || !after) return [named(before ? 'removed' : 'added')];

  const addressOf = (path: string): string => (isPagePath(path) ? routeOfFile(path) : path.replace(/^_public/, ''));
  const move =
    movedFrom === undefined ? [] : [{ ...named('moved'), before: addressOf(movedFrom), after: addressOf(file) }];
  const fields = old === undefined || fresh === undefined ? [] : fieldDifferences(old, fresh, [], []);
  const changes = fields.map(({ path, oldPath, kind, ...values }): Change => {
    const { name, isPlain } = kind === 'removed' ? naming.field(file, old, oldPath) : naming.field(file, fresh, path);
    const [was, is] = excerpts(naming.words(values.before), naming.words(values.after), isPlain);
    return { ...whole, path, field: name, kind, ...(was !== is && { before: was, after: is }) };
  });
  return move.length + changes.length > 0 ? [...move, ...changes] : [named('changed')];
}

/** Puts what git found in the site folder into words. `compilation` lends its names for pages and fields. */
export function describeChanges(
  repository: Repository,
  differences: readonly Difference[],
  compilation: Compilation,
  most: number,
): Changes {
  const inSite = (path: string): string => path.slice(repository.prefix.length);
  const shown = differences.slice(0, most).map((difference) => ({
    ...difference,
    path: inSite(difference.path),
    movedFrom: difference.movedFrom && inSite(difference.movedFrom),
  }));
  const blobs = readBlobs(
    repository,
    shown.flatMap(({ path, before, after }) => (isContentPath(path) ? [before, after] : [])),
  );
  const read = (entry: Entry | undefined): Value => {
    const bytes = entry && blobs.get(entry.id);
    return bytes && parseText(decodeText(bytes));
  };
  const naming = createNaming(compilation);
  // Pictures are uploaded for the sake of a page, so they come last.
  const changes = shown
    .toSorted((a, b) => Number(!isContentPath(a.path)) - Number(!isContentPath(b.path)))
    .flatMap((difference) => changesIn(naming, difference, read));
  const first = changes.slice(0, most);
  return { first, more: changes.length - first.length + differences.length - shown.length };
}

/** Adds the pages that each change shows on, in the site as it now stands. */
export function withReach({ first, more }: Changes, { site }: Compilation): Changes {
  const isShared = ({ file, kind }: Change): boolean => isContentPath(file) && !isPagePath(file) && kind !== 'removed';
  return {
    first: first.map((change) => (site && isShared(change) ? { ...change, reach: reachOf(site, change) } : change)),
    more,
  };
}
