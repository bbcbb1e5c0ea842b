import { Download } from 'lucide';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import type { Clash, Review, Status } from '../../protocol/publishing.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { ProblemList } from '../parts/problem-list.tsx';
import { hashOfScreen } from '../state/places.ts';
import { useStudio } from '../state/store.ts';
import { ChangeList } from './change-list.tsx';
import { Choice } from './choices.tsx';
import { isUnconnected, ObstacleNote } from './obstacle.tsx';
import { Progress } from './progress.tsx';
import { usePublishing, type Publishing } from './use-publishing.ts';

interface PublishDialogProps {
  status: Status | undefined;
  onClose: () => void;
}

interface StepProps {
  publishing: Publishing;
  note: string;
  onClose: () => void;
}

const mostListed = 100;

/** It keeps the focus while it waits, which a disabled button would lose. */
function Button({
  isOff,
  isMain,
  onClick,
  children,
}: ComponentProps<'button'> & { isOff?: boolean; isMain?: boolean }): ReactNode {
  const look = isMain ? 'primary' : undefined;
  return (
    <button
      type="button"
      className="button"
      data-look={look}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      {children}
    </button>
  );
}

function Clashes({ clashes, publishing, note, onClose }: StepProps & { clashes: Clash[] }): ReactNode {
  const { attempt, chosen, choose, run, working } = publishing;
  const action = attempt?.action ?? 'publish';
  return (
    <>
      <p role="alert">
        Someone else has published changes to the same things. Choose what to keep; all other changes are joined, and
        History keeps both versions.
      </p>
      {clashes.map((clash) => (
        <Choice key={clash.id} clash={clash} side={chosen[clash.id]} onChoose={(side) => choose(clash.id, side)} />
      ))}
      <div className="dialog-buttons">
        <Button onClick={onClose}>Decide later</Button>
        <Button isMain isOff={!!working || clashes.some(({ id }) => !chosen[id])} onClick={() => run(action, note)}>
          {working ? 'Working…' : action === 'publish' ? 'Publish with these' : 'Keep these'}
        </Button>
      </div>
    </>
  );
}

function Cautions({ review, publishing, onClose }: Omit<StepProps, 'note'> & { review: Review }): ReactNode {
  const { errors, checklist } = review;
  const { action, outcome } = publishing.attempt ?? {};
  const obstacle = outcome?.kind === 'stopped' ? outcome.obstacle : review.obstacle;
  const hasUnsaved = useStudio(({ drafts }) => Object.keys(drafts).length > 0);
  return (
    <>
      {obstacle && <ObstacleNote obstacle={obstacle} />}
      {outcome?.kind === 'stale' && (
        <p className="callout" role="alert">
          More was saved just now, so nothing was published. Look the list over again.
        </p>
      )}
      {action === 'takeIn' && outcome?.kind === 'up-to-date' && (
        <p className="callout" role="alert">
          You now have all that others have published.
        </p>
      )}
      {hasUnsaved && (
        <p className="callout" data-severity="warning">
          Some of your changes could not be saved, and are left out. Close this and press Save to see why.
        </p>
      )}
      {errors.length > 0 && (
        <>
          <p role="alert">
            {outcome?.kind === 'errors' && 'Nothing was published. Others’ changes may have come in. '}
            The site cannot be published until {errors.length === 1 ? 'this is' : 'these are'} mended:
          </p>
          <ProblemList problems={errors.slice(0, mostListed)} onOpen={onClose} />
        </>
      )}
      {checklist.length > 0 && (
        <div className="callout" data-severity="warning">
          <p>
            The{' '}
            <a href={hashOfScreen('launch')} onClick={onClose}>
              launch checklist
            </a>{' '}
            still has {plural(checklist.length, 'thing')} to settle.
            {!isUnconnected(obstacle) && ' Your web host may hold the site back until then.'}
          </p>
          <details className="publish-checklist">
            <summary>What is left</summary>
            <ProblemList problems={checklist.slice(0, mostListed)} onOpen={onClose} />
          </details>
        </div>
      )}
    </>
  );
}

function Buttons({
  review: { obstacle, errors, changes },
  publishing,
  note,
  onClose,
}: StepProps & { review: Review }): ReactNode {
  const { working, run, download } = publishing;
  const [hasChanges, isOff] = [changes.first.length > 0, !!working || errors.length > 0];
  if (isUnconnected(obstacle))
    return (
      <div className="dialog-buttons">
        {hasChanges && (
          <Button isOff={isOff} onClick={() => run('publish', note)}>
            Keep in History
          </Button>
        )}
        <Button isMain isOff={isOff} onClick={download}>
          <Glyph of={Download} /> {working === 'download' ? 'Building the site…' : 'Download the site'}
        </Button>
      </div>
    );
  return (
    <div className="dialog-buttons">
      <Button isOff={!!working} onClick={() => run('takeIn', note)}>
        {working === 'takeIn' ? 'Looking…' : 'Get others’ changes'}
      </Button>
      <Button isMain isOff={hasChanges && isOff} onClick={hasChanges ? () => run('publish', note) : onClose}>
        {!hasChanges ? 'Done' : working === 'publish' ? 'Publishing…' : 'Publish now'}
      </Button>
    </div>
  );
}

export function PublishDialog({ status, onClose }: PublishDialogProps): ReactNode {
  const publishing = usePublishing();
  const [note, setNote] = useState('');
  const { review, attempt, fault } = publishing;
  const step = { publishing, note, onClose };

  const body = (): ReactNode => {
    if (!review) return !fault && <p role="status">Checking the site…</p>;
    if (attempt?.outcome.kind === 'clashes') return <Clashes {...step} clashes={attempt.outcome.clashes} />;
    if (attempt?.outcome.kind === 'sent')
      return (
        <>
          <Progress status={status} />
          <div className="dialog-buttons">
            <Button isMain onClick={onClose}>
              Done
            </Button>
          </div>
        </>
      );
    const hasChanges = review.changes.first.length > 0;
    return (
      <>
        <Cautions {...step} review={review} />
        {hasChanges && (
          <>
            <h3 className="publish-heading">What will change</h3>
            <ChangeList changes={review.changes} />
            <label className="publish-note">
              <span>Note for History (optional)</span>
              <input type="text" maxLength={200} value={note} onChange={({ target }) => setNote(target.value)} />
            </label>
          </>
        )}
        {!hasChanges && !review.obstacle && (
          <>
            <h3 className="publish-heading">There is nothing new to publish</h3>
            <Progress status={status} />
          </>
        )}
        <Buttons {...step} review={review} />
      </>
    );
  };

  return (
    <Dialog title="Publish" onClose={onClose}>
      {fault && (
        <p className="fault" role="alert">
          {fault.message}
        </p>
      )}
      {body()}
    </Dialog>
  );
}
