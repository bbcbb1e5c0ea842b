import { compile, type Compilation } from '../../compiler/compile.ts';
import { givingWay } from '../../compiler/giving-way.ts';
import { loadFoundation, type Foundation } from '../../compiler/read/foundation.ts';
import { refusal } from '../../compiler/read/settings.ts';
import type { Site } from '../../compiler/site/site.ts';
import { sketchSite } from '../../compiler/sketch.ts';
import { requireContentPath } from '../../edit/save.ts';
import type { Reading, Snapshot } from '../../server/workspace.ts';
import { isPagePath } from '../../store/paths.ts';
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

interface Drafter {
  /** Checks the whole site. It gives way to other calls meanwhile, and gives up at the signal. */
  check: (saved: Snapshot, edits: Texts, signal?: AbortSignal) => Promise<Drafted>;
  /** Compiles one page only, against a site that was checked before. */
  sketch: (reading: Reading, edits: Texts, page: string, last: Site) => Site | undefined;
}

interface Laid {
  source: SiteSource;
  foundation: Foundation | undefined;
}

/** It keeps the latest result, since several calls ask about the same edits, and the next ones differ by a letter. */
export function createDrafter(tickets: Tickets): Drafter {
  let latest: Drafted | undefined;
  /** A check goes on from the sketch before it, and from the pages that an abandoned check has compiled. */
  let laid: Laid | undefined;

  const lay = (saved: SiteSource, { catalog, foundation: usual }: Snapshot, edits: Texts): Laid => {
    const [texts, files] = [new Map<string, string | null>(), new Map<string, Buffer | null>()];
    for (const [path, text] of Object.entries(edits)) {
      const address = publicAddressOf(path);
      if (address === undefined) texts.set(requireContentPath(path), text);
      else files.set(address, text === null ? null : tickets.redeem(path, text));
    }
    const source = withPublicEdits(withEdits(saved, texts, laid?.source), files);
    const previous = [...texts.keys()].every(isPagePath) ? usual : (laid?.foundation ?? usual);
    return (laid = { source, foundation: refusal(source) ? undefined : loadFoundation(source, catalog, previous) });
  };

  return {
    async check(saved, edits, signal) {
      if (Object.keys(edits).length === 0) return { ...saved, edits, saved };
      const earlier = latest?.saved === saved ? latest : undefined;
      if (earlier && JSON.stringify(earlier.edits) === JSON.stringify(edits)) return earlier;
      const { source, foundation } = lay(saved.source, saved, edits);
      const previous = { ...(earlier ?? saved), foundation };
      return (latest = { ...(await compile(source, { previous, pause: givingWay(signal) })), source, edits, saved });
    },
    sketch(reading, edits, page, last) {
      const { source, foundation } = lay(reading.source, reading.checked, edits);
      return foundation && sketchSite(last, source, foundation, page);
    },
  };
}
