import type { ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import type { LibraryPicture } from '../../protocol/pictures.ts';
import { matches } from '../parts/search-box.tsx';
import { descriptionsOf, nameOfPicture, Thumbnail } from './thumbnail.tsx';

interface GridProps {
  /** Absent while they are being fetched. */
  pictures: readonly LibraryPicture[] | undefined;
  query: string;
  /** Those just uploaded, which come first. */
  added: readonly string[];
  /** What to say when there are none to search. */
  whenEmpty?: string;
  /** Where several may be chosen: those that are. */
  ticked?: readonly string[];
  onPick: (src: string) => void;
}

export function usage({ uses, isUsed }: LibraryPicture): string {
  if (uses.length === 0) return isUsed ? 'In use' : 'Unused';
  return `Used in ${plural(uses.length, 'place')}`;
}

export function matching(pictures: readonly LibraryPicture[], query: string): LibraryPicture[] {
  return pictures.filter((picture) =>
    matches(query, [nameOfPicture(picture.src), picture.src, ...descriptionsOf(picture)].join(' ')),
  );
}

export function PictureGrid({ pictures, query, added, whenEmpty, ticked, onPick }: GridProps): ReactNode {
  if (!pictures) return <p className="picture-note">Loading the pictures…</p>;
  if (pictures.length === 0)
    return <p className="picture-note">{whenEmpty ?? 'There are no pictures yet. Upload the first.'}</p>;
  const found = matching(pictures, query).toSorted((a, b) => added.indexOf(b.src) - added.indexOf(a.src));
  if (found.length === 0) return <p className="picture-note">No picture has those words in its name or description.</p>;
  return (
    <ul className="picture-grid">
      {found.map((picture) => (
        <li key={picture.src}>
          <button type="button" aria-pressed={ticked?.includes(picture.src)} onClick={() => onPick(picture.src)}>
            <Thumbnail src={picture.src} />
            <strong>{nameOfPicture(picture.src)}</strong>{' '}
            <small className={picture.isUsed ? undefined : 'badge'}>{usage(picture)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
