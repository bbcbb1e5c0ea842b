import type { Version } from '../../protocol/publishing.ts';
import { announce, applyPlan } from '../state/edits.ts';
import { announceFault, showNotice } from '../state/notices.ts';
import { open } from '../state/places.ts';

export function timeOf({ time }: Version): string {
  return new Date(time).toLocaleString('en', { dateStyle: 'long', timeStyle: 'short' });
}

/** Takes a version of the site, or of one page, as unsaved changes. */
export async function restore({ id }: Version, page?: { from: string; to: string }): Promise<void> {
  const what = page ? 'page' : 'site';
  try {
    const { edits, notes } = await applyPlan('restore', { version: id, page });
    if (Object.keys(edits).length === 0) return showNotice(`The ${what} is already like this.`);
    if (page) open(page.to);
    announce([`The ${what} is as it was then.`, ...(page ? [] : notes), 'Publish to show it to visitors.'].join(' '));
  } catch (error) {
    announceFault(error);
  }
}
