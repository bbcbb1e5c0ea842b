import { ChevronLeft, ChevronRight, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { figure } from '../../../messages/counts.ts';
import { IconButton } from '../parts/glyph.tsx';

export const pageSize = 50;

interface PagerProps {
  start: number;
  count: number;
  /** What to say when there are no rows. */
  none: string;
  onTurn: (start: number) => void;
}

export function Pager({ start, count, none, onTurn }: PagerProps): ReactNode {
  const turn = (label: string, icon: IconNode, to: number): ReactNode => {
    const isThere = to >= 0 && to < count;
    return <IconButton icon={icon} label={label} aria-disabled={!isThere} onClick={() => isThere && onTurn(to)} />;
  };
  return (
    <div className="table-pager">
      <p role="status">
        {count === 0 ? none : `${figure(start + 1)}–${figure(Math.min(start + pageSize, count))} of ${figure(count)}`}
      </p>
      {count > pageSize && turn('Previous rows', ChevronLeft, start - pageSize)}
      {count > pageSize && turn('Next rows', ChevronRight, start + pageSize)}
    </div>
  );
}
