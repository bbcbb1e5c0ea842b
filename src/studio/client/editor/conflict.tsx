import { useState, type ReactNode } from 'react';
import { Dialog } from '../parts/dialog.tsx';
import { isInConflict, useStudio } from '../state/store.ts';
import { announceFault, settle } from '../state/sync.ts';

function Version({
  title,
  text,
  other,
}: {
  title: string;
  text: string | null | undefined;
  other: string | null | undefined;
}): ReactNode {
  const otherLines = new Set(other?.split(/\r?\n/));
  const differing = text
    ?.split(/\r?\n/)
    .filter((line) => !otherLines.has(line))
    .map((line) => line.trim());
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <pre>{differing ? differing.join('\n') || 'No line that the other lacks.' : 'The file was deleted.'}</pre>
    </section>
  );
}

export function ConflictDialog({ file, onClose }: { file: string; onClose: () => void }): ReactNode {
  const mine = useStudio(({ drafts }) => drafts[file]?.text);
  const onDisk = useStudio(({ disk }) => disk[file]);
  const choose = (winner: 'mine' | 'disk'): void => void settle(file, winner).catch(announceFault).finally(onClose);
  return (
    <Dialog title="This file changed on disk" onClose={onClose} isWide>
      <p>
        {file} was changed elsewhere while you were editing it. Choose the version to go on with. The other is kept in a
        backup file beside it.
      </p>
      <div className="versions">
        <Version title="Only in yours" text={mine} other={onDisk} />
        <Version title="Only on disk" text={onDisk} other={mine} />
      </div>
      <div className="dialog-buttons">
        <button type="button" className="button" onClick={() => choose('disk')}>
          Use the one on disk
        </button>
        <button type="button" className="button" data-look="primary" onClick={() => choose('mine')}>
          Keep mine
        </button>
      </div>
    </Dialog>
  );
}

export function ConflictNotice({ file }: { file: string }): ReactNode {
  const isShown = useStudio((state) => isInConflict(state, file));
  const [isOpen, setOpen] = useState(false);
  return (
    isShown && (
      <div className="callout" data-severity="warning">
        <p role="alert">This file changed on disk while you were editing it.</p>
        <button type="button" className="button" onClick={() => setOpen(true)}>
          Compare the versions
        </button>
        {isOpen && <ConflictDialog file={file} onClose={() => setOpen(false)} />}
      </div>
    )
  );
}
