import { Upload } from 'lucide';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import { Glyph } from '../parts/glyph.tsx';
import { asRefused, upload } from '../state/api.ts';
import { refresh } from '../state/sync.ts';

interface Uploads {
  send: (files: readonly File[]) => void;
  /** The files that are not yet answered. The first is on its way. */
  waiting: readonly File[];
  added: readonly string[];
  refusals: readonly string[];
}

/** Uploads files one after another. `onDone` gets the addresses of a batch of which none was refused. */
export function useUploads(onDone?: (addresses: string[]) => void): Uploads {
  const [progress, setProgress] = useState<Omit<Uploads, 'send'>>({ waiting: [], added: [], refusals: [] });
  const queue = useRef(Promise.resolve());
  const sendInTurn = async (files: readonly File[]): Promise<void> => {
    const addresses: string[] = [];
    for (const file of files) {
      try {
        const { address } = await upload(file);
        await refresh();
        addresses.push(address);
        setProgress((now) => ({ ...now, waiting: now.waiting.slice(1), added: [...now.added, address] }));
      } catch (error) {
        const refusal = `“${file.name}” was not added. ${asRefused(error).message}`;
        setProgress((now) => ({ ...now, waiting: now.waiting.slice(1), refusals: [...now.refusals, refusal] }));
      }
    }
    if (addresses.length === files.length) onDone?.(addresses);
  };
  const send = (files: readonly File[]): void => {
    setProgress((now) =>
      now.waiting.length > 0
        ? { ...now, waiting: [...now.waiting, ...files] }
        : { waiting: files, added: [], refusals: [] },
    );
    queue.current = queue.current.then(() => sendInTurn(files));
  };
  return { ...progress, send };
}

/** Takes the files that are dropped or pasted anywhere in the window. Says whether some are being dragged over it. */
export function useIncomingFiles(onFiles: (files: File[]) => void, isOn = true): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    setOver(false);
    if (!data?.files.length) return;
    event.preventDefault();
    onFiles([...data.files]);
  });
  useEffect(() => {
    if (!isOn) return undefined;
    const listening = new AbortController();
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    };
    addEventListener('dragover', hover, listening);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget === null && setOver(false), listening);
    addEventListener('drop', (event) => take(event, event.dataTransfer), listening);
    addEventListener('paste', (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, [isOn]);
  return isOver;
}

export function UploadButton({ send }: Pick<Uploads, 'send'>): ReactNode {
  return (
    <label className="button" data-look="primary">
      <Glyph of={Upload} /> Upload pictures
      <input
        type="file"
        multiple
        className="visually-hidden"
        accept="image/jpeg,image/png,image/webp,image/avif,image/gif,image/svg+xml,.heic,.heif"
        onChange={({ target }) => {
          if (target.files?.length) send([...target.files]);
          target.value = '';
        }}
      />
    </label>
  );
}

export function UploadProgress({ waiting, added, refusals }: Uploads): ReactNode {
  const answered = added.length + refusals.length;
  const total = answered + waiting.length;
  return (
    <div className="upload-progress">
      <p role="status">
        {waiting.length > 0
          ? `Uploading ${answered + 1} of ${total}…`
          : added.length > 0 && `Added ${plural(added.length, 'picture')}.`}
      </p>
      {waiting.length > 0 && <progress aria-label="Uploads" max={total} value={answered || undefined} />}
      {refusals.map((refusal, index) => (
        <p key={index} className="fault" role="alert">
          {refusal}
        </p>
      ))}
    </div>
  );
}
