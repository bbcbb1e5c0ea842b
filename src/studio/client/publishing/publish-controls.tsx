import { CloudUpload } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Status } from '../../protocol/publishing.ts';
import { Glyph } from '../parts/glyph.tsx';
import { useStudio } from '../state/store.ts';
import { PublishDialog } from './publish-dialog.tsx';
import './publishing.css';
import { useStatus } from './use-status.ts';

const stageWords: Record<Status['stage'], string> = {
  unconnected: '',
  saved: 'Not published yet',
  sent: 'Sent',
  live: 'Live',
};

export function PublishControls(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const status = useStatus();
  const hasUnsaved = useStudio(({ drafts }) => Object.keys(drafts).length > 0);
  // What is on the screen is then neither sent nor live.
  const stage = hasUnsaved && status && status.stage !== 'unconnected' ? 'saved' : status?.stage;
  return (
    <div className="publish-controls">
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Glyph of={CloudUpload} /> <span>Publish</span>
      </button>
      <p className="publish-stage" data-stage={stage} aria-live="polite">
        <span>{stage && stageWords[stage]}</span>
      </p>
      {isOpen && <PublishDialog status={status} onClose={() => setOpen(false)} />}
    </div>
  );
}
