import { Redo2, Undo2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import { Dialog } from '../parts/dialog.tsx';
import { IconButton } from '../parts/glyph.tsx';
import { ProblemList } from '../parts/problem-list.tsx';
import { asRefused, type Refused } from '../state/api.ts';
import { discard, redo, setField, undo } from '../state/edits.ts';
import { nameOfFile } from '../state/names.ts';
import { open } from '../state/places.ts';
import { parseText } from '../state/source.ts';
import { getState, isInConflict, useOverview, useStudio } from '../state/store.ts';
import { announceFault, refresh, save } from '../state/sync.ts';
import { ConflictDialog } from './conflict.tsx';

function UnsavedDialog({ files, onClose }: { files: readonly string[]; onClose: () => void }): ReactNode {
  const overview = useOverview();
  const then = (action: (file: string) => void, file: string): void => {
    action(file);
    onClose();
  };
  return (
    <Dialog title="Unsaved changes" onClose={onClose}>
      <ul className="items">
        {files.map((file) => (
          <li key={file} className="row outline-row">
            <button type="button" className="row-main" onClick={() => then(open, file)}>
              <span className="row-title">
                <small>{file}</small> {nameOfFile(overview, file)}
              </span>
            </button>
            <button
              type="button"
              className="button"
              aria-label={`Discard changes to ${file}`}
              onClick={() => then(discard, file)}
            >
              Discard
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function RefusalDialog({
  refusal,
  onRetry,
  onClose,
}: {
  refusal: Refused;
  onRetry: () => void;
  onClose: () => void;
}): ReactNode {
  const drafts = useStudio((state) => state.drafts);
  const files = [...new Set(refusal.problems.map(({ file }) => file))];
  const canBeDrafts =
    files.length > 0 && files.every((file) => !file.startsWith('_') && parseText(drafts[file]?.text) !== undefined);
  const saveAsDrafts = (): void => {
    for (const file of files) setField(file, ['draft'], true);
    onRetry();
  };
  return (
    <Dialog title="Not saved yet" onClose={onClose}>
      <p>{refusal.message}</p>
      <ProblemList problems={refusal.problems} onOpen={onClose} />
      {canBeDrafts && <p className="hint">A draft may have errors, because it is left out of the published site.</p>}
      <div className="dialog-buttons">
        {canBeDrafts && (
          <button type="button" className="button" onClick={saveAsDrafts}>
            Save as a draft
          </button>
        )}
        <button type="button" className="button" data-look="primary" onClick={onClose}>
          Keep editing
        </button>
      </div>
    </Dialog>
  );
}

type Shown = { kind: 'unsaved' } | { kind: 'conflict'; file: string } | { kind: 'refusal'; refusal: Refused };

export function SaveControls(): ReactNode {
  const files = Object.keys(useStudio(({ drafts }) => drafts));
  const canUndo = useStudio(({ past }) => past.length > 0);
  const canRedo = useStudio(({ future }) => future.length > 0);
  const errorCount = useStudio(({ preview }) => preview?.obstacles.length ?? 0);
  const [shown, setShown] = useState<Shown>();
  const close = (): void => setShown(undefined);
  const trySave = async (): Promise<void> => {
    close();
    try {
      await save();
    } catch (error) {
      await refresh().catch(announceFault);
      const file = files.find((candidate) => isInConflict(getState(), candidate));
      setShown(file === undefined ? { kind: 'refusal', refusal: asRefused(error) } : { kind: 'conflict', file });
    }
  };
  return (
    <div className="save-controls">
      <IconButton icon={Undo2} label="Undo" aria-disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" aria-disabled={!canRedo} onClick={redo} />
      {files.length === 0 ? (
        <span className="save-state">All saved</span>
      ) : (
        <button type="button" className="save-state" onClick={() => setShown({ kind: 'unsaved' })}>
          <span className="mark" data-severity={errorCount > 0 ? 'error' : undefined} />
          <span>
            {plural(files.length, 'unsaved file')}
            {errorCount > 0 && <span className="error-count">, {plural(errorCount, 'error')}</span>}
          </span>
        </button>
      )}
      <button type="button" id="save" className="button" data-look="primary" onClick={() => void trySave()}>
        Save
      </button>
      {shown?.kind === 'unsaved' && <UnsavedDialog files={files} onClose={close} />}
      {shown?.kind === 'conflict' && <ConflictDialog file={shown.file} onClose={close} />}
      {shown?.kind === 'refusal' && (
        <RefusalDialog refusal={shown.refusal} onRetry={() => void trySave()} onClose={close} />
      )}
    </div>
  );
}
