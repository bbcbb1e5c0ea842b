import { Upload } from 'lucide';
import { useState, type ReactNode } from 'react';
import { largestBody, type UploadKind } from '../../protocol/pictures.ts';
import { Glyph } from '../parts/glyph.tsx';
import { asRefused, upload } from '../state/api.ts';
import { refresh } from '../state/sync.ts';

interface Props {
  kind?: UploadKind;
  words?: string;
  /** For screen readers, where several have the same words. */
  label?: string;
  accept?: string;
  onDone: (address: string) => void;
}

/** For a font, a video, its captions, or something to link to, such as a price list as a PDF. */
export function FileUpload({ kind = 'file', words = 'Upload a file', label, accept, onDone }: Props): ReactNode {
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const send = async (file: File): Promise<void> => {
    if (file.size > largestBody) {
      const advice = kind === 'footage' ? ' Put it on YouTube or Vimeo, and paste its address.' : '';
      setRefusal(`“${file.name}” was not added. This is larger than ${largestBody / 1e6} MB.${advice}`);
      return;
    }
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
          accept={accept}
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
