import { useState, type ReactNode } from 'react';
import { visuallyHidden } from '../../theme/base.styles.ts';

/** Tells a screen reader the title of each page after the first, as a page load would. */
export function RouteAnnouncer({ title }: { title: string }): ReactNode {
  const [first, setFirst] = useState<string | undefined>(title);
  if (first !== undefined && title !== first) setFirst(undefined);
  return (
    <p className={visuallyHidden} aria-live="assertive" aria-atomic="true">
      {first === undefined && title}
    </p>
  );
}
