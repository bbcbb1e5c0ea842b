import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type { Image } from '../../../format/fields.ts';
import type { LibraryPicture } from '../../protocol/pictures.ts';
import { Dialog } from '../parts/dialog.tsx';
import { SearchBox } from '../parts/search-box.tsx';
import { useCall } from '../parts/use-answer.ts';
import { DescriptionForm } from './description-form.tsx';
import { PictureGrid } from './grid.tsx';
import { UploadButton, UploadProgress, useIncomingFiles, useUploads } from './uploads.tsx';

interface PictureOptions {
  title?: string;
  /** `false` where the picture is shown whole, as among paragraphs. */
  withFocus?: boolean;
}

interface ChooserProps extends PictureOptions {
  /** Uploaded at once. */
  file?: File;
  /** `false` ends with the choice, and gives an empty description. */
  describes?: boolean;
  onDone: (image: Image | undefined) => void;
}

function Chooser({
  title = 'Choose a picture',
  withFocus = true,
  describes = true,
  file,
  onDone,
}: ChooserProps): ReactNode {
  const pictures = useCall('pictures', {});
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState<LibraryPicture>();
  const pick = (src: string): void => {
    if (describes) setChosen(pictures?.find((picture) => picture.src === src) ?? { src, uses: [], isUsed: false });
    else onDone({ src, alt: '' });
  };
  const uploads = useUploads(([only, ...others]) => {
    setQuery('');
    if (only !== undefined && others.length === 0) pick(only);
  });
  const isOver = useIncomingFiles((files) => {
    setChosen(undefined);
    uploads.send(files);
  });
  const sendFirst = useEffectEvent(() => file && uploads.send([file]));
  useEffect(() => sendFirst(), []);
  return (
    <Dialog title={chosen ? 'Describe the picture' : title} isWide={!chosen} onClose={() => onDone(undefined)}>
      {chosen ? (
        <DescriptionForm
          key={chosen.src}
          picture={chosen}
          withFocus={withFocus}
          onDone={onDone}
          onBack={() => setChosen(undefined)}
        />
      ) : (
        <div className="picture-chooser" data-dropping={isOver}>
          <div className="picture-tools">
            <SearchBox label="Search pictures" query={query} onChange={setQuery} />
            <UploadButton send={uploads.send} />
          </div>
          <p className="hint">You can also drop or paste pictures here.</p>
          <UploadProgress {...uploads} />
          <PictureGrid pictures={pictures} query={query} added={uploads.added} onPick={pick} />
        </div>
      )}
    </Dialog>
  );
}

/** It has a React root of its own, so that code outside any component can ask. */
function ask(props: Omit<ChooserProps, 'onDone'>): Promise<Image | undefined> {
  const holder = document.body.appendChild(document.createElement('div'));
  const root = createRoot(holder);
  return new Promise((resolve) => {
    const onDone = (image: Image | undefined): void => {
      root.unmount();
      holder.remove();
      resolve(image);
    };
    root.render(<Chooser {...props} onDone={onDone} />);
  });
}

/** Has the editor pick or upload a picture, and describe it. Nothing, if the dialog is closed. */
export function choosePicture(options: PictureOptions = {}): Promise<Image | undefined> {
  return ask(options);
}

/** Uploads a dropped or pasted file, and has the editor describe it. */
export function describeFile(file: File, options: PictureOptions = {}): Promise<Image | undefined> {
  return ask({ ...options, file });
}

/** For a picture that has no description of its own, as the logo has none. */
export async function choosePictureAddress(title?: string): Promise<string | undefined> {
  return (await ask({ title, describes: false }))?.src;
}
