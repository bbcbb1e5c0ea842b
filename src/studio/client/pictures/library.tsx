import { Trash } from 'lucide';
import { useRef, useState, type ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import type { LibraryPicture } from '../../protocol/pictures.ts';
import { Glyph } from '../parts/glyph.tsx';
import { SearchBox } from '../parts/search-box.tsx';
import { useCall } from '../parts/use-answer.ts';
import { announce, applyPlan } from '../state/edits.ts';
import { showFault } from '../state/notices.ts';
import { choosePicture, choosePictureAddress } from './choose-picture.tsx';
import { PictureDetails, reasonOf } from './details.tsx';
import { matching, PictureGrid } from './grid.tsx';
import { OtherUploads } from './other-uploads.tsx';
import { nameOfPicture } from './thumbnail.tsx';
import { UploadButton, UploadProgress, useIncomingFiles, useUploads } from './uploads.tsx';

async function replace({ src, uses }: LibraryPicture): Promise<void> {
  const title = `Replace “${nameOfPicture(src)}” with`;
  const image = uses.some(({ alt }) => alt !== undefined)
    ? await choosePicture({ title, withFocus: uses.some(({ kind }) => kind === 'field') })
    : { src: await choosePictureAddress(title) };
  if (image?.src === undefined) return;
  const { notes } = await applyPlan('changePicture', { src, change: { focus: null, ...image } });
  announce(['Replaced the picture wherever it was used.', ...notes].join(' '));
}

function counted(pictures: readonly unknown[]): string {
  return plural(pictures.length, 'unused picture');
}

function showRefusal(error: unknown): void {
  showFault(reasonOf(error));
}

export function PictureLibrary(): ReactNode {
  const pictures = useCall('pictures', {});
  const heading = useRef<HTMLHeadingElement>(null);
  const [query, setQuery] = useState('');
  const [showsUnused, setShowsUnused] = useState(false);
  const [openedSrc, setOpenedSrc] = useState<string>();
  const [isReplacing, setReplacing] = useState(false);
  const uploads = useUploads(() => setQuery(''));
  // The dialog of a replacement takes dropped files itself.
  const isOver = useIncomingFiles(uploads.send, !isReplacing);
  const opened = pictures?.find(({ src }) => src === openedSrc);
  const unused = pictures?.filter(({ isUsed }) => !isUsed);
  const deletable = matching(unused ?? [], query);

  const startReplacing = (picture: LibraryPicture): void => {
    setOpenedSrc(undefined);
    setReplacing(true);
    void replace(picture)
      .catch(showRefusal)
      .finally(() => setReplacing(false));
  };
  const deleteFiles = (addresses: string[], name: string): void => {
    setOpenedSrc(undefined);
    applyPlan('deleteFiles', { addresses }, `Deleted ${name}.`).then(
      // The button that had the keyboard is gone.
      () => heading.current?.focus(),
      showRefusal,
    );
  };
  const remove = (doomed: readonly LibraryPicture[]): void =>
    deleteFiles(
      doomed.map(({ src }) => src),
      counted(doomed),
    );
  return (
    <section className="picture-library" aria-label="Pictures" data-dropping={isOver}>
      <header>
        <div>
          <h1 ref={heading} tabIndex={-1}>
            Pictures
          </h1>
          <p>Choose one to see where it is used, or to describe or replace it. Drop or paste new ones here.</p>
        </div>
        <UploadButton send={uploads.send} />
      </header>
      <div className="picture-tools">
        <SearchBox label="Search pictures" query={query} onChange={setQuery} />
        <label className="picture-filter">
          <input type="checkbox" checked={showsUnused} onChange={({ target }) => setShowsUnused(target.checked)} />
          Only unused{unused && ` (${unused.length})`}
        </label>
        {showsUnused && deletable.length > 0 && (
          <button type="button" className="button" onClick={() => remove(deletable)}>
            <Glyph of={Trash} /> Delete {counted(deletable)}
          </button>
        )}
      </div>
      <UploadProgress {...uploads} />
      <PictureGrid
        pictures={showsUnused ? unused : pictures}
        query={query}
        added={uploads.added}
        whenEmpty={showsUnused ? 'Every picture is in use.' : undefined}
        onPick={setOpenedSrc}
      />
      <OtherUploads query={query} onlyUnused={showsUnused} onDelete={(address, name) => deleteFiles([address], name)} />
      {opened && (
        <PictureDetails
          picture={opened}
          onReplace={() => startReplacing(opened)}
          onDelete={() => remove([opened])}
          onClose={() => setOpenedSrc(undefined)}
        />
      )}
    </section>
  );
}
