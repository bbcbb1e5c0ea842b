import { group } from 'd3-array';
import { useEffect, type ReactNode } from 'react';
import { casedLike } from '../../../edit/replace-text.ts';
import { plural } from '../../../messages/counts.ts';
import type { Found } from '../../protocol/find.ts';
import { isLanguageFile } from '../languages/language-of.ts';
import { loadFiles } from '../state/disk.ts';
import { nameOfFile, nameOfPath } from '../state/names.ts';
import { announceFault } from '../state/notices.ts';
import { open } from '../state/places.ts';
import { holdsSettings, settingsFile, sourceOf } from '../state/source.ts';
import { useOverview, useStudio } from '../state/store.ts';

interface ResultsProps {
  found: readonly Found[];
  phrase: string;
  /** Absent while the owner only looks. */
  replacement: string | undefined;
  skipped: ReadonlySet<string>;
  onTick: (ids: readonly string[], isTicked: boolean) => void;
}

function reachOf({ pageCount }: Found): string {
  if (pageCount === undefined) return 'Whole site';
  return pageCount === 0 ? 'On no page now' : `On ${plural(pageCount, 'page')}`;
}

/** The way to a field, without the steps that only say how it is stored. */
function placeOf({ file, path }: Found): string {
  if (!file.startsWith('_') && sourceOf(file) !== undefined) return nameOfPath(path, file);
  const isTemplate = file.startsWith('_templates/');
  const isDefault = isTemplate && path[0] === 'params';
  const steps = isDefault ? path.slice(1).toSpliced(1, 1) : isTemplate || path[0] === 'values' ? path.slice(1) : path;
  const [first, index, ...rest] = steps;
  const names = first === 'blocks' ? [`Section ${Number(index) + 1}`, nameOfPath(rest)] : [nameOfPath(steps)];
  return names.join(' › ') + (isDefault ? ' (unless a page has its own)' : '');
}

/** The matches by page or part, each as it reads now and as it would read. */
export function Results({ found, phrase, replacement, skipped, onTick }: ResultsProps): ReactNode {
  const overview = useOverview();
  // A place has the names of its form once its file has been read.
  useStudio(({ disk }) => disk);
  useEffect(() => void loadFiles([...new Set(found.map(({ file }) => file))]).catch(announceFault), [found]);
  const row = (match: Found, name: string, isShared: boolean): ReactNode => {
    const { id, file, path, before, words, after } = match;
    const isTicked = replacement !== undefined && !skipped.has(id);
    return (
      <li key={id}>
        {replacement !== undefined && (
          <label className="find-tick">
            <input type="checkbox" checked={isTicked} onChange={({ target }) => onTick([id], target.checked)} />
            <span className="visually-hidden">{`Replace in ${name}: ${before}${words}${after}`}</span>
          </label>
        )}
        <button type="button" onClick={() => open(file, path)}>
          <span>
            {before}
            {isTicked ? <del>{words}</del> : <mark>{words}</mark>}
            {isTicked && replacement !== '' && <ins>{casedLike(words, phrase, replacement)}</ins>}
            {after}
          </span>
          <small>
            {placeOf(match)} {isShared && <span className="badge">{reachOf(match)}</span>}
          </small>
        </button>
      </li>
    );
  };
  return [...group(found, ({ file }) => file)].map(([file, matches]) => {
    const name = nameOfFile(overview, file);
    const route = overview.pages.find((page) => page.file === file)?.route;
    const kind =
      file === settingsFile || isLanguageFile(file)
        ? ''
        : file.startsWith('_templates/')
          ? 'Template'
          : holdsSettings(file)
            ? 'Branch'
            : 'Shared section';
    return (
      <section key={file} className="find-group">
        <h2>
          {name} <small>{route ?? kind}</small>
        </h2>
        <ul>{matches.map((match) => row(match, name, route === undefined))}</ul>
      </section>
    );
  });
}
