import { Link } from 'lucide';
import type { ReactNode } from 'react';
import { notFoundRoute } from '../../../format/route.ts';
import { isPicture } from '../../protocol/pictures.ts';
import { Glyph } from '../parts/glyph.tsx';
import { useOverview } from '../state/store.ts';
import { FileUpload } from './file-upload.tsx';
import { Picker, type Option } from './picker.tsx';

function option(title: string, value: string): Option {
  return {
    value,
    words: `${title} ${value}`,
    content: () => (
      <>
        <strong>{title}</strong> <small>{value}</small>
      </>
    ),
  };
}

export function LinkPicker({ withFiles, onPick }: { withFiles: boolean; onPick: (href: string) => void }): ReactNode {
  const { pages, publicFiles } = useOverview();
  const options = (): Option[] => [
    ...pages
      .filter(({ route }) => route !== notFoundRoute)
      .map(({ title, route, isDraft }) => option(isDraft ? `${title} (draft)` : title, route)),
    ...publicFiles.filter((address) => withFiles && !isPicture(address)).map((address) => option('File', address)),
  ];
  return (
    <Picker
      title="Choose a page"
      face={<Glyph of={Link} />}
      layout="rows"
      options={options}
      onPick={onPick}
      tool={(pick) => withFiles && <FileUpload onDone={pick} />}
    />
  );
}
