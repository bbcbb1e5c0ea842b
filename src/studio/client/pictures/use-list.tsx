import { ChevronRight } from 'lucide';
import type { ReactNode } from 'react';
import { valueAt, type Json } from '../../../format/json.ts';
import type { LibraryPicture, PictureUse } from '../../protocol/pictures.ts';
import { isLanguageFile } from '../languages/language-of.ts';
import { Glyph } from '../parts/glyph.tsx';
import { kindOfBlock, labelOf, nameOfFile } from '../state/names.ts';
import { open } from '../state/places.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { useOverview } from '../state/store.ts';

function kindOfFile(file: string): string {
  if (file === settingsFile || isLanguageFile(file)) return '';
  return file.startsWith('_templates/') ? 'Template: ' : file.startsWith('_') ? 'Shared part: ' : 'Page: ';
}

function partOf(source: Json | undefined, { path, kind }: PictureUse): string {
  if (kind === 'text') return 'In the text';
  if (kind === 'mention') return 'A link';
  if (path[0] === 'params') return 'On pages that have no picture of their own';
  if (path.includes('card')) return 'Its card in lists';
  const block = path
    .map((_, length) => valueAt(source, path.slice(0, length)))
    .find((part) => typeof valueAt(part, ['type']) === 'string');
  const key = path.findLast((part) => typeof part === 'string') ?? 'image';
  return block
    ? kindOfBlock(block)
    : labelOf(key.replace(/image/i, (word) => (word === 'Image' ? 'Picture' : 'picture')));
}

function Use({ use }: { use: PictureUse }): ReactNode {
  const { file, path } = use;
  const overview = useOverview();
  const source = useSource(file);
  return (
    <button type="button" className="problem-link" onClick={() => open(file, path)}>
      <span>
        <strong>{kindOfFile(file) + nameOfFile(overview, file)}</strong> <small>{partOf(source, use)}</small>
      </span>
      <Glyph of={ChevronRight} />
    </button>
  );
}

/** The places where a picture is used, each leading to its field. */
export function UseList({ picture: { uses, isUsed } }: { picture: LibraryPicture }): ReactNode {
  if (uses.length === 0)
    return (
      <p>
        {isUsed
          ? 'The site’s design or one of its templates asks for it by name.'
          : 'Nowhere. Choose it in any picture field to show it.'}
      </p>
    );
  return (
    <ul className="picture-uses">
      {uses.map((use, index) => (
        <li key={index}>
          <Use use={use} />
        </li>
      ))}
    </ul>
  );
}
