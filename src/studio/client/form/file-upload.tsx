import { Upload } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Glyph } from '../parts/glyph.tsx';
import { asRefused, upload } from '../state/api.ts';
import { refresh } from '../state/sync.ts';

/** For something to link to, such as a menu or a price list as a PDF. */
export function FileUpload({ onDone }: { onDone: (address: string) => void }): ReactNode {
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const send = async (file: File): Promise<void> => {
    setSending(true);
    setRefusal(undefined);
    try {
      const { address } = await upload(file, 'file');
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
        <Glyph of={Upload} /> {isSending ? 'Uploading…' : 'Upload a file'}
        <input
          type="file"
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
