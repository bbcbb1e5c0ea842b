import { X } from 'lucide';
import type { ReactNode } from 'react';
import { dismissNotice, useNotice } from '../state/notices.ts';
import { IconButton } from './glyph.tsx';

/** The live region is always in the page, since a screen reader misses one that arrives with its text. */
export function Notice(): ReactNode {
  const notice = useNotice();
  return (
    <div role="status">
      {notice && (
        <p className="notice" data-fault={notice.isFault}>
          {notice.content}
          {notice.action && (
            <button
              type="button"
              className="notice-action"
              onClick={() => {
                dismissNotice();
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismissNotice} />
        </p>
      )}
    </div>
  );
}
