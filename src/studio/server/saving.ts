import { movesIn, obstaclesToSaving } from '../../edit/save.ts';
import type { Workspace } from '../../server/workspace.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { applyChange, EditConflict, type Change } from '../../store/transaction.ts';
import type { Texts } from '../protocol/calls.ts';
import { requireEditorsFiles, requireGuardedSettingsKept } from './boundaries.ts';
import type { Drafted } from './drafted.ts';
import { ContentRefusal } from './refusal.ts';
import { publicAddressOf, type Tickets } from './tickets.ts';

export function write(workspace: Workspace, source: SiteSource, change: Change): void {
  try {
    applyChange(source, change);
  } finally {
    // After a conflict too, since it shows that the snapshot is behind.
    if (change.edits.size > 0) workspace.touch([...change.edits.keys()]);
  }
}

/** Writes a tab's edits, or none of them. `bases` are the texts that they were made to. */
export function saveEdits(workspace: Workspace, tickets: Tickets, drafted: Drafted, bases: Texts): void {
  const { source } = drafted.saved;
  const edits = new Map<string, string | Buffer | null>();
  for (const [path, text] of Object.entries(drafted.edits)) {
    const current = tickets.textOf(source, path);
    if (text === current) continue;
    if (bases[path] !== current) throw new EditConflict('Someone else has just changed the same page.');
    edits.set(path, text !== null && publicAddressOf(path) ? tickets.redeem(path, text) : text);
  }
  if (drafted.editor) {
    requireEditorsFiles(source, [...edits.keys()]);
    requireGuardedSettingsKept(drafted.saved, drafted);
  }
  const obstacles = obstaclesToSaving(drafted.saved, drafted, [...edits.keys()]);
  if (obstacles.length > 0) throw new ContentRefusal('This needs mending before it can be saved.', obstacles);
  for (const path of edits.keys()) tickets.keep(source, path);
  write(workspace, source, { edits, movedFrom: movesIn(source, edits) });
}
