import { Upload } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { UploadKind } from '../../protocol/pictures.ts';
import { Glyph } from '../parts/glyph.tsx';
import { asRefused, upload } from '../state/api.ts';
import { refresh } from '../state/sync.ts';

interface Props {
  kind?: UploadKind;
  words?: string;
  /** For screen readers, where several have the same words. */
  label?: string;
  onDone: (address: string) => void;
}

/** For a font, or something to link to, such as a price list as a PDF. */
export function FileUpload({ kind = 'file', words = 'Upload a file', label, onDone }: Props): ReactNode {
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const send = async (file: File): Promise<void> => {
    setSending(true);
    setRefusal(undefined);
    try {
      const { address } = await upload(file, kind);
      await refresh();
      onDone(address);
    } catch (error) {
      setRefusal(`“${file.name}” was not added. ${asRefused(error).message}`);
    }
    setSending(false);
  };
  return (
    <>
      <label className="button">
        <Glyph of={Upload} /> {isSending ? 'Uploading…' : words}
        <input
          type="file"
          aria-label={label}
          className="visually-hidden"
          onChange={({ target }) => {
            if (target.files?.[0] && !isSending) void send(target.files[0]);
            target.value = '';
          }}
        />
      </label>
      {refusal && (
        <p className="fault" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}
