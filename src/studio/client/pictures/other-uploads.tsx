import { Trash } from 'lucide';
import type { ReactNode } from 'react';
import { IconButton } from '../parts/glyph.tsx';
import { matches } from '../parts/search-box.tsx';
import { onSingleClick } from '../parts/single-click.ts';
import { useCall } from '../parts/use-answer.ts';
import { usage } from './grid.tsx';

interface Props {
  query: string;
  onlyUnused: boolean;
  onDelete: (address: string, name: string) => void;
}

/** The site's videos, captions, PDFs and fonts. One that nothing uses can be deleted. */
export function OtherUploads({ query, onlyUnused, onDelete }: Props): ReactNode {
  const files = useCall('otherUploads', {})?.filter(
    ({ src, isUsed }) => matches(query, src) && !(onlyUnused && isUsed),
  );
  if (!files?.length) return null;
  return (
    <section className="other-uploads" aria-label="Videos and other files">
      <h2>Videos and other files</h2>
      <ul>
        {files.map((file) => {
          const name = file.src.replace(/^.*\//, '');
          return (
            <li key={file.src}>
              <strong title={file.src}>{name}</strong>{' '}
              <small className={file.isUsed ? undefined : 'badge'}>{usage(file)}</small>
              {!file.isUsed && (
                <IconButton
                  icon={Trash}
                  label={`Delete ${name}`}
                  onClick={onSingleClick(() => onDelete(file.src, name))}
                />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
