import { GitCompareArrows, Redo2, Undo2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import { IconButton } from '../parts/glyph.tsx';
import { asRefused, type Refused } from '../state/api.ts';
import { redo, undo } from '../state/edits.ts';
import { showNotice } from '../state/notices.ts';
import { useStudio } from '../state/store.ts';
import { save } from '../state/sync.ts';
import { ClashDialog } from './clashes.tsx';
import { RefusalDialog, UnsavedDialog } from './unsaved-dialogs.tsx';

export function SaveControls(): ReactNode {
  const unsaved = useStudio(({ drafts }) => Object.keys(drafts).length);
  const canUndo = useStudio(({ past }) => past.length > 0);
  const canRedo = useStudio(({ future }) => future.length > 0);
  const clashes = useStudio((state) => state.clashes);
  const errorCount = useStudio(({ preview }) => preview?.obstacles.length ?? 0);
  const [shown, setShown] = useState<'saving' | 'unsaved' | 'clashes' | Refused>();
  const close = (): void => setShown(undefined);
  const trySave = async (files?: readonly string[]): Promise<void> => {
    setShown('saving');
    try {
      const isSaved = await save(files);
      setShown(isSaved ? undefined : 'clashes');
      if (isSaved) showNotice(files ? 'Saved all but the unfinished work.' : 'Saved.');
    } catch (error) {
      setShown(asRefused(error));
    }
  };
  const isClashing = clashes.some(({ isSettled }) => !isSettled);
  return (
    <div className="save-controls">
      {clashes.length > 0 && (
        <IconButton
          icon={GitCompareArrows}
          label={isClashing ? 'Changed in two places' : 'Versions set aside'}
          data-urgent={isClashing}
          onClick={() => setShown('clashes')}
        />
      )}
      <IconButton icon={Undo2} label="Undo" aria-disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" aria-disabled={!canRedo} onClick={redo} />
      {unsaved === 0 || shown === 'saving' ? (
        <span className="save-state">{shown === 'saving' ? 'Saving…' : 'All saved'}</span>
      ) : (
        <button type="button" className="save-state" onClick={() => setShown('unsaved')}>
          <span className="mark" data-severity={errorCount > 0 ? 'error' : undefined} />
          <span>
            Unsaved changes
            {errorCount > 0 && <span className="error-count">, {plural(errorCount, 'thing')} to mend</span>}
          </span>
        </button>
      )}
      <button type="button" id="save" className="button" data-look="primary" onClick={() => void trySave()}>
        Save
      </button>
      {shown === 'unsaved' && <UnsavedDialog onClose={close} />}
      {shown === 'clashes' && <ClashDialog onClose={close} />}
      {typeof shown === 'object' && (
        <RefusalDialog refusal={shown} onSave={(files) => void trySave(files)} onClose={close} />
      )}
    </div>
  );
}
