import { Replace, Trash } from 'lucide';
import { useId, useState, type ReactNode } from 'react';
import { isSameJson } from '../../../edit/json-text.ts';
import type { LibraryPicture } from '../../protocol/pictures.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { inOwnersWords } from '../problems/wording.ts';
import { asRefused } from '../state/api.ts';
import { applyPlan } from '../state/edits.ts';
import { FocusPicker } from './focus-picker.tsx';
import { descriptionsOf, focusOf, isCropped, nameOfPicture, Thumbnail } from './thumbnail.tsx';
import { UseList } from './use-list.tsx';

interface DetailsProps {
  picture: LibraryPicture;
  onReplace: () => void;
  onDelete: () => void;
  onClose: () => void;
}

export function reasonOf(error: unknown): string {
  const { message, problems } = asRefused(error);
  return [message, ...new Set(problems.map((problem) => inOwnersWords(problem).message))].join(' ');
}

/** One picture of the library: where it is used, and what can be changed in all those places at once. */
export function PictureDetails({ picture, onReplace, onDelete, onClose }: DetailsProps): ReactNode {
  const { src, uses, isUsed } = picture;
  const id = useId();
  const [usual = '', ...others] = descriptionsOf(picture);
  const [typed, setTyped] = useState<string>();
  const [moved, setMoved] = useState<{ focus: number[] | undefined }>();
  const [fault, setFault] = useState<string>();
  const described = uses.filter(({ alt }) => alt !== undefined);
  const hasFocus = isCropped(src) && uses.some(({ kind }) => kind === 'field');
  const differs = described.some(({ alt }) => alt !== usual);

  const apply = async (): Promise<void> => {
    // Descriptions that differ on purpose are kept when only the focus was moved.
    const alt = (typed ?? (moved ? '' : usual)).trim() || undefined;
    if (typed !== undefined && alt === undefined) return setFault('Say in a few words what the picture shows.');
    const isChanged = described.some(
      (use) =>
        (alt !== undefined && use.alt !== alt) ||
        (moved && use.kind === 'field' && !isSameJson(use.focus, moved.focus)),
    );
    const change = { alt, focus: moved && (moved.focus ?? null) };
    if (isChanged) await applyPlan('changePicture', { src, change }, 'Changed the picture wherever it is used.');
    onClose();
  };
  return (
    <Dialog title={nameOfPicture(src)} isWide onClose={onClose}>
      <form
        className="picture-details"
        onSubmit={(event) => {
          event.preventDefault();
          apply().catch((error: unknown) => setFault(reasonOf(error)));
        }}
      >
        {hasFocus ? (
          <FocusPicker
            src={src}
            focus={moved ? moved.focus : focusOf(picture)}
            onChange={(focus) => setMoved({ focus })}
          />
        ) : (
          <Thumbnail src={src} data-large />
        )}
        <div className="fields">
          {described.length > 0 && (
            <div className="field">
              <label htmlFor={id} className="field-label">
                Description of the picture
              </label>
              <input
                id={id}
                value={typed ?? usual}
                autoComplete="off"
                aria-describedby={`${id}-hint`}
                onChange={({ target }) => setTyped(target.value)}
              />
              <p id={`${id}-hint`} className="hint">
                What it shows, for people who cannot see it.
                {differs && ' Some places describe it differently'}
                {differs && (others.length > 0 ? `, such as “${others[0]}”.` : '.')}
              </p>
            </div>
          )}
          <div className="field">
            <h3 className="field-label">Where it is used</h3>
            <UseList picture={picture} />
          </div>
        </div>
        {fault && (
          <p className="fault" role="alert">
            {fault}
          </p>
        )}
        <div className="dialog-buttons">
          {!isUsed && (
            <button type="button" className="button" data-look="danger" onClick={onDelete}>
              <Glyph of={Trash} /> Delete
            </button>
          )}
          {uses.some(({ kind }) => kind !== 'mention') && (
            <button type="button" className="button" onClick={onReplace}>
              <Glyph of={Replace} /> Replace everywhere
            </button>
          )}
          {described.length > 0 && (
            <button className="button" data-look="primary">
              {described.length === 1 ? 'Apply' : `Apply in ${described.length} places`}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
