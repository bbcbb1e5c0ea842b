import { Images } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Image } from '../../../format/fields.ts';
import { plural } from '../../../messages/counts.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { SearchBox } from '../parts/search-box.tsx';
import { useCall } from '../parts/use-answer.ts';
import { PictureGrid } from './grid.tsx';
import { descriptionsOf, focusOf, nameOfPicture, Thumbnail } from './thumbnail.tsx';
import { UploadButton, UploadProgress, useIncomingFiles, useUploads } from './uploads.tsx';

interface DescriptionsProps {
  images: readonly Image[];
  onDescribe: (src: string, alt: string) => void;
  onBack: () => void;
  onDone: () => void;
}

/** The button that led here has gone, and took the focus with it. */
function focusFirst(list: HTMLElement | null): void {
  list?.querySelector('input')?.focus();
}

function Descriptions({ images, onDescribe, onBack, onDone }: DescriptionsProps): ReactNode {
  const [isMissed, setMissed] = useState(false);
  const missing = images.findIndex(({ alt }) => alt.trim() === '');
  return (
    <form
      className="fields"
      onSubmit={(event) => {
        event.preventDefault();
        if (missing === -1) return onDone();
        setMissed(true);
        event.currentTarget.querySelectorAll('input')[missing]?.focus();
      }}
    >
      <p className="hint">Say what each shows, for people who cannot see it and for search engines.</p>
      <ul ref={focusFirst} className="picture-descriptions">
        {images.map(({ src, alt }) => (
          <li key={src}>
            <Thumbnail src={src} />
            <input
              aria-label={`Description of ${nameOfPicture(src)}`}
              aria-invalid={isMissed && alt.trim() === ''}
              autoComplete="off"
              value={alt}
              onChange={({ target }) => onDescribe(src, target.value)}
            />
          </li>
        ))}
      </ul>
      {isMissed && missing !== -1 && (
        <p className="fault" role="alert">
          Each picture needs a few words.
        </p>
      )}
      <div className="dialog-buttons">
        <button type="button" className="button" onClick={onBack}>
          Back
        </button>
        <button className="button" data-look="primary">
          Add {plural(images.length, 'picture')}
        </button>
      </div>
    </form>
  );
}

function Chooser({ onAdd, onClose }: { onAdd: (images: Image[]) => void; onClose: () => void }): ReactNode {
  const pictures = useCall('pictures', {});
  const [query, setQuery] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [isDescribing, setDescribing] = useState(false);
  const uploads = useUploads();
  // Each upload is ticked as it arrives, also when another of its batch is refused.
  const [seen, setSeen] = useState(uploads.added);
  if (seen !== uploads.added) {
    setSeen(uploads.added);
    setTicked([...ticked, ...uploads.added.filter((src) => !seen.includes(src))]);
  }
  const isOver = useIncomingFiles(uploads.send, !isDescribing);
  const images = ticked.map((src): Image => {
    const known = pictures?.find((picture) => picture.src === src);
    const focus = focusOf(known);
    return { src, alt: typed[src] ?? descriptionsOf(known)[0] ?? '', ...(focus && { focus }) };
  });
  const toggle = (src: string): void =>
    setTicked(ticked.includes(src) ? ticked.filter((other) => other !== src) : [...ticked, src]);
  return (
    <Dialog title={isDescribing ? 'Describe the pictures' : 'Choose pictures'} isWide onClose={onClose}>
      {isDescribing ? (
        <Descriptions
          images={images}
          onDescribe={(src, alt) => setTyped({ ...typed, [src]: alt })}
          onBack={() => setDescribing(false)}
          onDone={() => onAdd(images.map((image) => ({ ...image, alt: image.alt.trim() })))}
        />
      ) : (
        <div className="picture-chooser" data-dropping={isOver}>
          <div className="picture-tools">
            <SearchBox label="Search pictures" query={query} onChange={setQuery} />
            <UploadButton send={uploads.send} />
          </div>
          <p className="hint">
            Choose as many as you like, in the order that you want. You can also drop or paste them here.
          </p>
          <UploadProgress {...uploads} />
          <PictureGrid pictures={pictures} query={query} added={uploads.added} ticked={ticked} onPick={toggle} />
          <div className="dialog-buttons">
            <button
              type="button"
              className="button"
              data-look="primary"
              disabled={ticked.length === 0 || uploads.waiting.length > 0}
              onClick={() => setDescribing(true)}
            >
              Continue{ticked.length > 0 && ` with ${plural(ticked.length, 'picture')}`}
            </button>
          </div>
        </div>
      )}
    </Dialog>
  );
}

/** Has the editor pick or upload any number of pictures, and describe them on one screen. */
export function AddPicturesButton({ onAdd }: { onAdd: (images: Image[]) => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const add = (images: Image[]): void => {
    setOpen(false);
    onAdd(images);
  };
  return (
    <>
      <button type="button" className="add-button" onClick={() => setOpen(true)}>
        <Glyph of={Images} /> Add pictures
      </button>
      {isOpen && <Chooser onAdd={add} onClose={() => setOpen(false)} />}
    </>
  );
}
