import { Check, ExternalLink } from 'lucide';
import type { ReactNode } from 'react';
import type { Status } from '../../protocol/publishing.ts';
import { Glyph } from '../parts/glyph.tsx';

function explanation(status: Status | undefined): string {
  if (!status) return 'Looking at your site…';
  if (status.stage === 'live') return 'Visitors now see this version.';
  if (status.stage !== 'sent') return 'More has been saved since. Publish again to send that too.';
  if (!status.url)
    return 'Your changes are sent. Once the site has its real web address, you will see here when they are live.';
  return status.isHeldByChecklist
    ? 'Your changes are sent, but visitors do not see them yet. They may be held back until the launch checklist is done.'
    : 'Your changes are sent, but visitors do not see them yet. That usually takes a few minutes, and you can close this.';
}

/** How far a version that was sent has got. */
export function Progress({ status }: { status: Status | undefined }): ReactNode {
  const isLive = status?.stage === 'live';
  const steps: [name: string, isDone: boolean][] = [
    ['Saved', true],
    ['Sent', true],
    [isLive ? 'Seen on your site' : 'Not on your site yet', isLive],
  ];
  return (
    <>
      <ol className="publish-steps">
        {steps.map(([name, isDone]) => (
          <li key={name} data-done={isDone}>
            <span>{isDone && <Glyph of={Check} />}</span> {name}
          </li>
        ))}
      </ol>
      <p role="status">{explanation(status)}</p>
      {status?.url && (
        <a className="publish-link" href={status.url} target="_blank" rel="noreferrer">
          Open your site <Glyph of={ExternalLink} />
        </a>
      )}
    </>
  );
}
