import type { ReactNode } from 'react';
import type { Obstacle } from '../../protocol/publishing.ts';

export function isUnconnected(obstacle: Obstacle | undefined): boolean {
  return obstacle?.kind === 'no-repository' || obstacle?.kind === 'no-remote';
}

/** What stands in the way. Git's own words are folded away, for an owner to pass on. */
export function ObstacleNote({ obstacle }: { obstacle: Obstacle }): ReactNode {
  const { message, remedy, detail } = obstacle;
  const isCalm = isUnconnected(obstacle);
  return (
    <div className="callout publish-obstacle" data-severity={isCalm ? undefined : 'warning'} role="alert">
      <p>
        <strong>{message}</strong>{' '}
        {isCalm
          ? 'You can download it, and drop the file on a web host such as Netlify or Cloudflare Pages.'
          : 'Your changes are saved, and nothing is lost.'}
      </p>
      {remedy && (
        <details>
          <summary>For whoever looks after the site</summary>
          <p>{remedy}</p>
          {detail && <pre>{detail}</pre>}
        </details>
      )}
    </div>
  );
}
