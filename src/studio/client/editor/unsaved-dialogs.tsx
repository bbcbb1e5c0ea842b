import type { ReactNode } from 'react';
import { Dialog } from '../parts/dialog.tsx';
import { ProblemList } from '../parts/problem-list.tsx';
import type { Refused } from '../state/api.ts';
import { announce, discard } from '../state/edits.ts';
import { nameOfFile } from '../state/names.ts';
import { open } from '../state/places.ts';
import { useOverview, useStudio } from '../state/store.ts';

const mostListed = 100;

export function UnsavedDialog({ onClose }: { onClose: () => void }): ReactNode {
  const overview = useOverview();
  const [drafts, disk] = [useStudio((state) => state.drafts), useStudio((state) => state.disk)];
  const files = Object.keys(drafts);
  const drop = (dropped: readonly string[], name: string): void => {
    discard(dropped);
    announce(`Discarded ${name}.`);
    if (dropped.length === files.length) onClose();
  };
  return (
    <Dialog title="Unsaved changes" onClose={onClose}>
      <ul className="items">
        {files.slice(0, mostListed).map((file) => {
          const name = nameOfFile(overview, file);
          const openIt = (): void => {
            open(file);
            onClose();
          };
          return (
            <li key={file} className="row outline-row">
              <button type="button" className="row-main" disabled={drafts[file] === null} onClick={openIt}>
                <span className="row-title">
                  <small>{drafts[file] === null ? 'Deleted' : disk[file] === null ? 'New' : 'Changed'}</small> {name}
                </span>
              </button>
              <button
                type="button"
                className="button"
                aria-label={`Discard changes to ${name}`}
                onClick={() => drop([file], `the changes to ${name}`)}
              >
                Discard
              </button>
            </li>
          );
        })}
      </ul>
      {files.length > mostListed && <p className="hint">And {files.length - mostListed} more.</p>}
      {files.length > 1 && (
        <div className="dialog-buttons">
          <button type="button" className="button" onClick={() => drop(files, 'all unsaved changes')}>
            Discard all
          </button>
        </div>
      )}
    </Dialog>
  );
}

interface RefusalProps {
  refusal: Refused;
  onSave: (files: readonly string[]) => void;
  onClose: () => void;
}

export function RefusalDialog({ refusal: { message, problems }, onSave, onClose }: RefusalProps): ReactNode {
  const [drafts, past] = [useStudio((state) => state.drafts), useStudio((state) => state.past)];
  const held = new Set(problems.map(({ file }) => file));
  const isAllEdited = [...held].every((file) => file in drafts);
  // Files that one step changed belong together: a moved page must not be saved as only deleted.
  for (const { after } of [...past, ...past.toReversed()])
    if (Object.keys(after).some((file) => held.has(file))) for (const file of Object.keys(after)) held.add(file);
  const sound = Object.keys(drafts).filter((file) => !held.has(file) && drafts[file] !== null);
  return (
    <Dialog title="Not saved yet" onClose={onClose}>
      <p>{message}</p>
      {problems.length > 0 && <ProblemList problems={problems} onOpen={onClose} />}
      <p className="hint">
        Your site is as it was. Your unfinished work is kept in this browser, also if you close it.
      </p>
      <div className="dialog-buttons">
        {problems.length > 0 && isAllEdited && sound.length > 0 && (
          <button type="button" className="button" onClick={() => onSave(sound)}>
            Save the other changes
          </button>
        )}
        <button type="button" className="button" data-look="primary" onClick={onClose}>
          Keep editing
        </button>
      </div>
    </Dialog>
  );
}
