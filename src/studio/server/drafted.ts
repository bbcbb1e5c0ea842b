import { compile, type Compilation } from '../../compiler/compile.ts';
import { requireContentPath } from '../../edit/save.ts';
import type { Snapshot } from '../../server/workspace.ts';
import { withEdits, withPublicEdits, type SiteSource } from '../../store/site-source.ts';
import type { Texts } from '../protocol/calls.ts';
import type { Editor } from '../protocol/session.ts';
import { publicAddressOf, type Tickets } from './tickets.ts';

/** The site as one tab shows it: what is saved, with that tab's unsaved edits. */
export interface Drafted extends Compilation {
  source: SiteSource;
  edits: Texts;
  saved: Snapshot;
  /** Who is asking, in a hosted studio. Under `dev` nobody signs in. */
  editor?: Editor;
}

/** It keeps the latest result, since several calls ask about the same edits, and the next ones differ by a letter. */
export function createDrafter(tickets: Tickets): (saved: Snapshot, edits: Texts) => Promise<Drafted> {
  let latest: Drafted | undefined;
  return async (saved, edits) => {
    if (Object.keys(edits).length === 0) return { ...saved, edits, saved };
    const earlier = latest?.saved === saved ? latest : undefined;
    if (earlier && JSON.stringify(earlier.edits) === JSON.stringify(edits)) return earlier;

    const [texts, files] = [new Map<string, string | null>(), new Map<string, Buffer | null>()];
    for (const [path, text] of Object.entries(edits)) {
      const address = publicAddressOf(path);
      if (address === undefined) texts.set(requireContentPath(path), text);
      else files.set(address, text === null ? null : tickets.redeem(path, text));
    }
    const source = withPublicEdits(withEdits(saved.source, texts, earlier?.source), files);
    return (latest = { ...(await compile(source, { previous: earlier ?? saved })), source, edits, saved });
  };
}
