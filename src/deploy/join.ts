import { isUtf8 } from 'node:buffer';
import type { Compilation } from '../compiler/compile.ts';
import { parseText } from '../edit/json-text.ts';
import { mergeLines, mergeTexts, type Choose } from '../edit/merge.ts';
import { valueAt, type Json } from '../format/json.ts';
import { routeOfFile } from '../format/route.ts';
import { shortHash } from '../pictures/inspect.ts';
import type { Repository } from '../store/git/repository.ts';
import { differences, readBlobs, treeWith, writeBlob, type Difference, type Entry } from '../store/git/trees.ts';
import { isContentPath, isPagePath, settingsPath } from '../store/paths.ts';
import { decodeText, encodeLike, strayLetterIn } from '../store/text-encoding.ts';
import { createNaming } from './naming.ts';
import { Obstructed } from './obstacles.ts';

export type Side = 'mine' | 'theirs';

/** A field, or a whole file, that was changed differently here and by someone else. */
export interface Clash {
  /** Stands for both versions too, so that a choice never applies to one that was not seen. */
  id: string;
  file: string;
  place: string;
  field: string;
  /** Each version in words. One without any was deleted. */
  mine: string | undefined;
  theirs: string | undefined;
}

export type Choices = (clash: Clash) => Side | undefined;

interface Joined {
  tree: string;
  /** Those that no choice settles. With any, the tree is not to be used. */
  open: Clash[];
  hadClashes: boolean;
}

interface Trees {
  base: string;
  mine: string;
  theirs: string;
}

interface Versions {
  base: Entry | undefined;
  mine: Entry | undefined;
  theirs: Entry | undefined;
}

/** Pages of one template look alike to git, so a page has moved only if it is unchanged or its address redirects. */
function movesIn(repository: Repository, base: string, tree: string): Map<string, string> {
  const { git, prefix } = repository;
  const settings = parseText(git.ask(['cat-file', 'blob', `${tree}:${prefix}${settingsPath}`]));
  const routeOf = (path: string): string => routeOfFile(path.slice(prefix.length));
  const isMove = ({ path, movedFrom = '', before, after }: Difference): boolean =>
    isPagePath(path.slice(prefix.length)) &&
    (before?.id === after?.id || valueAt(settings, ['redirects', routeOf(movedFrom)]) === routeOf(path));
  return new Map(
    differences(repository, base, tree, { inSite: true, withMoves: true }).flatMap((difference): [string, string][] =>
      difference.movedFrom !== undefined && isMove(difference) ? [[difference.movedFrom, difference.path]] : [],
    ),
  );
}

/** Each path that the other side changed, in all three versions. An edit follows a page that either side moved. */
function versionsOf(repository: Repository, { base, mine, theirs }: Trees): Map<string, Versions> {
  const byPath = (tree: string): Map<string, Difference> =>
    new Map(differences(repository, base, tree).map((difference) => [difference.path, difference]));
  const [ours, others] = [byPath(mine), byPath(theirs)];
  const files = new Map<string, Versions>();
  for (const { path, before, after } of others.values())
    files.set(path, { base: before, mine: ours.has(path) ? ours.get(path)?.after : before, theirs: after });

  for (const [from, to] of movesIn(repository, base, mine)) {
    const edited = files.get(from);
    if (!edited?.theirs || others.has(to)) continue;
    files.set(to, { ...edited, mine: ours.get(to)?.after }).delete(from);
  }
  for (const [from, to] of movesIn(repository, base, theirs)) {
    const edited = files.get(from);
    if (!edited?.mine || ours.has(to)) continue;
    files.set(to, { ...edited, theirs: others.get(to)?.after }).set(from, { ...edited, base: edited.mine });
  }
  return files;
}

function isSame(one: Entry | undefined, other: Entry | undefined): boolean {
  return one?.id === other?.id && one?.mode === other?.mode;
}

/** Joins two versions of a repository: content field by field, other text line by line. It changes no file. */
export function joinTrees(repository: Repository, trees: Trees, compilation: Compilation, choices: Choices): Joined {
  const files = versionsOf(repository, trees);
  const isContested = ({ base, mine, theirs }: Versions): boolean => !isSame(mine, base) && !isSame(mine, theirs);
  const blobs = readBlobs(
    repository,
    [...files.values()].filter(isContested).flatMap(({ base, mine, theirs }) => [base, mine, theirs]),
  );
  const naming = createNaming(compilation);
  const seen = new Set<string>();
  const open: Clash[] = [];

  const settle = (clash: Omit<Clash, 'id'>, versions: unknown): Side | undefined => {
    let id = shortHash(JSON.stringify([clash.file, versions]));
    while (seen.has(id)) id += '+';
    seen.add(id);
    const side = choices({ ...clash, id });
    if (!side) open.push({ ...clash, id });
    return side;
  };

  const joinContent = (file: string, [base, mine, theirs]: Buffer[]): Uint8Array => {
    const [original = null, ours = null, others = null] = [base, mine, theirs].map((bytes) =>
      bytes?.length ? decodeText(bytes) : null,
    );
    const root = parseText(mergeTexts(original, ours, others).text);
    const choose: Choose = ({ path = [], mine: my, theirs: their }) => {
      const words = (value: Json | undefined): string | undefined =>
        value === undefined ? undefined : (naming.words(value) ?? '');
      const names = { file, place: naming.place(file, root), field: naming.field(file, root, path).name };
      // An item's position depends on the choices before it.
      const keys = path.filter((key) => typeof key === 'string');
      return settle({ ...names, mine: words(my), theirs: words(their) }, [keys, my, their]);
    };
    return encodeLike(mine, mergeTexts(original, ours, others, choose).text ?? '');
  };

  const join = (path: string, versions: Versions): Entry | undefined => {
    const { mine, theirs } = versions;
    if (!isContested(versions)) return theirs;
    const file = path.startsWith(repository.prefix) ? path.slice(repository.prefix.length) : '';
    const contents = [versions.base, mine, theirs].map((entry) => (entry && blobs.get(entry.id)) ?? Buffer.alloc(0));
    const isReadable = (bytes: Buffer): boolean =>
      parseText(decodeText(bytes)) !== undefined && strayLetterIn(bytes) === undefined;

    if (mine && isContentPath(file) && contents.slice(1).every(isReadable))
      return { ...mine, id: writeBlob(repository, joinContent(file, contents)) };
    if (isContentPath(file) || file.startsWith('_public/')) {
      const place = naming.place(file, parseText(contents[0]?.toString())) || 'Site settings';
      const clash = { file, place, field: '', mine: mine && 'Your version', theirs: theirs && 'Their version' };
      return settle(clash, [mine?.id, theirs?.id]) === 'theirs' ? theirs : mine;
    }
    const [base = '', ours = '', others = ''] = contents.map(String);
    const lines =
      mine && theirs && contents.every((bytes) => isUtf8(bytes)) ? mergeLines(base, ours, others) : undefined;
    if (!mine || lines === undefined) throw new Obstructed('needs-git', `Both sides changed ${path}.`);
    return { ...mine, id: writeBlob(repository, Buffer.from(lines)) };
  };

  const entries = new Map([...files].map(([path, versions]) => [path, join(path, versions)]));
  return { tree: treeWith(repository, trees.mine, entries), open, hadClashes: seen.size > 0 };
}
