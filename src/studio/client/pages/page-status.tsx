import { useState, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import type { PageEntry } from '../../protocol/calls.ts';
import { pageInFile } from '../../protocol/entries.ts';
import { applyPlan } from '../state/edits.ts';
import { announceFault } from '../state/notices.ts';
import { useSource } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { WithdrawDialog } from './page-dialogs.tsx';
import { canLeave } from './tree.ts';

export function putOnSite({ file }: PageEntry): void {
  applyPlan('publishPage', { file }, 'The page is on the site once you save.').catch(announceFault);
}

function standing({ isDraft, publishOn }: PageEntry, hasDay: boolean): string {
  if (!isDraft) return 'This page is on the site.';
  if (!publishOn) return `This is a draft, which visitors do not see${hasDay ? ', whatever its day' : ''}.`;
  const day = new Date(publishOn).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });
  return `Once published, this page appears by itself on ${day}.`;
}

/** Whether a page is a draft. It is no tick box, since links, menus and visitors must be seen to when that changes. */
export function PageStatus({ file }: { file: string }): ReactNode {
  const page = pageInFile(useOverview().pages, file);
  const [isLeaving, setLeaving] = useState(false);
  const hasDay = valueAt(useSource(file), ['publishOn']) !== undefined;
  if (!page || !(page.isDraft || canLeave(page))) return null;
  return (
    <div className="page-status">
      <p>{standing(page, hasDay)}</p>
      <button type="button" className="button" onClick={() => (page.isDraft ? putOnSite(page) : setLeaving(true))}>
        {page.isDraft ? 'Put on the site' : 'Take off the site'}
      </button>
      {isLeaving && <WithdrawDialog page={page} onClose={() => setLeaving(false)} />}
    </div>
  );
}
