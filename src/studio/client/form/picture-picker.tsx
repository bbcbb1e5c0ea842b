import { Image, Upload } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Glyph } from '../parts/glyph.tsx';
import { asRefused, upload } from '../state/api.ts';
import { useOverview } from '../state/store.ts';
import { refresh } from '../state/sync.ts';
import { Picker, type Option } from './picker.tsx';

export function isPicture(address: string): boolean {
  return /\.(avif|gif|jpe?g|png|svg|webp)$/i.test(address);
}

export function Thumbnail({ address }: { address: string }): ReactNode {
  const { base, publicFiles } = useOverview();
  if (!publicFiles.includes(address) || !isPicture(address)) return null;
  return (
    <img
      className="thumbnail"
      src={base + address.slice(1).split('/').map(encodeURIComponent).join('/')}
      alt=""
      loading="lazy"
    />
  );
}

function UploadButton({ onDone }: { onDone: (address: string) => void }): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  const send = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    try {
      const { address } = await upload(file);
      await refresh();
      onDone(address);
    } catch (error) {
      setFault(asRefused(error).message);
    }
    input.value = '';
    setBusy(false);
  };
  return (
    <>
      <label className="button" data-look="primary">
        <Glyph of={Upload} /> {isBusy ? 'Uploading…' : 'Upload a picture'}
        <input
          type="file"
          className="visually-hidden"
          accept=".jpg,.jpeg,.png,.webp,.avif,.gif"
          disabled={isBusy}
          onChange={({ target }) => void send(target)}
        />
      </label>
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}

export function PicturePicker({ onPick }: { onPick: (address: string) => void }): ReactNode {
  const { publicFiles } = useOverview();
  const options = (): Option[] =>
    publicFiles.filter(isPicture).map((value) => ({
      value,
      words: value,
      content: () => (
        <>
          <Thumbnail address={value} />
          <small>{value.split('/').at(-1)}</small>
        </>
      ),
    }));
  return (
    <Picker
      title="Choose a picture"
      face={<Glyph of={Image} />}
      layout="pictures"
      options={options}
      onPick={onPick}
      beside={(pick) => <UploadButton onDone={pick} />}
    />
  );
}
