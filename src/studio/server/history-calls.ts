import { Type } from '@sinclair/typebox';
import { compile, type Compilation } from '../../compiler/compile.ts';
import { historyOf, sourceAt } from '../../deploy/history.ts';
import { createNaming } from '../../deploy/naming.ts';
import { Edits } from '../../edit/plan.ts';
import { dropRedirectsFrom } from '../../edit/redirects.ts';
import { routeOfFile } from '../../format/route.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { BlockFault } from '../../own-blocks/fault.ts';
import { fileType } from '../../publish/file-types.ts';
import { readOutput, type Output } from '../../publish/output.ts';
import { publish } from '../../publish/publish.ts';
import { isPagePath } from '../../store/paths.ts';
import type { SiteSource } from '../../store/site-source.ts';
import type { Planned } from '../protocol/calls.ts';
import type { History, OldPage } from '../protocol/publishing.ts';
import { markPattern } from '../protocol/rendering.ts';
import { isMedia, keepGuardedSettings } from './boundaries.ts';
import { defineCall, type Call } from './define-call.ts';
import type { Drafted } from './drafted.ts';
import { renderPage } from './rendering.ts';
import type { Tickets } from './tickets.ts';

export interface HistoryCalls {
  history: Call<{ count: number; file?: string }, History>;
  oldPage: Call<{ version: string; file: string }, OldPage>;
  oldPicture: Call<{ version: string; address: string }, { url?: string }>;
  /** The whole site, or the page that was at `page.from` and now belongs at `page.to`. */
  restore: Call<{ version: string; page?: { from: string; to: string } }, Planned>;
}

interface OldSite extends Compilation {
  source: SiteSource;
  files: Output | undefined;
}

/** Old content is drawn with today's blocks, so no old code runs. One of those may not get on with it. */
async function openOld(source: SiteSource, { catalog }: Compilation): Promise<OldSite> {
  const compilation = await compile(source, { catalog }).catch((error: unknown) => {
    if (error instanceof BlockFault) return compile(source);
    throw error;
  });
  return { ...compilation, source, files: compilation.site && publish(compilation.site, { withDrafts: true }).files };
}

function showPage(old: OldSite, wanted: string): OldPage {
  const { place } = createNaming(old);
  const pages = [...old.source.files.values()]
    .filter(({ path }) => isPagePath(path))
    .map(({ path, value }) => ({ file: path, title: place(path, value), route: routeOfFile(path) }))
    .toSorted((a, b) => (a.route < b.route ? -1 : 1));
  const file = (pages.find((page) => page.file === wanted) ?? pages[0])?.file ?? wanted;
  try {
    const rendering = old.site && renderPage(old.site, file);
    const isWhole = rendering?.sections.every(({ isShown }) => isShown) ?? true;
    return { pages, file, html: rendering?.html.replace(markPattern, ''), isWhole };
  } catch (error) {
    if (!(error instanceof BlockFault)) throw error;
    return { pages, file, isWhole: true };
  }
}

function siteEdits(old: SiteSource, now: SiteSource): Edits {
  const edits = new Edits(now);
  for (const path of new Set([...old.files.keys(), ...now.files.keys()])) {
    const text = old.files.get(path)?.text;
    if (text !== now.files.get(path)?.text) edits.set(path, text ?? null);
  }
  return edits;
}

export function createHistoryCalls(tickets: Tickets): HistoryCalls {
  let latest: { version: string; catalog: unknown; site: Promise<OldSite> } | undefined;
  /** One is kept, since a page's pictures are asked for one by one. */
  const oldSite = (version: string, drafted: Drafted): Promise<OldSite> => {
    const { catalog, saved } = drafted;
    if (latest?.version !== version || latest.catalog !== catalog)
      latest = { version, catalog, site: openOld(sourceAt(saved.source.store, version), drafted) };
    return latest.site;
  };

  /** Pictures that are newer than the version stay in the library. */
  const withMedia = (
    edits: Edits,
    addresses: readonly string[],
    old: SiteSource,
    now: SiteSource,
  ): Planned['edits'] => {
    for (const path of addresses.filter(isMedia).map((at) => `_public${at}`)) {
      const ticket = tickets.textOf(old, path);
      if (ticket === null || ticket === tickets.textOf(now, path)) continue;
      tickets.keep(old, path);
      edits.set(path, ticket);
    }
    return Object.fromEntries(edits);
  };

  const restorePage = (old: OldSite, from: string, to: string, { source, site }: Drafted): Planned => {
    const file = old.source.files.get(from);
    if (!file || !isPagePath(from) || !isPagePath(to)) throw new UsageError('That version has no such page.');
    const summary = old.foundation?.pages.compile(file).summary;
    const edits = new Edits(source);
    if (file.text !== source.files.get(to)?.text) edits.set(to, file.text);
    const notes = site && !summary?.isDraft ? dropRedirectsFrom(site, edits, routeOfFile(to)) : [];
    // A picture that is still there may be on other pages too, so it stays as it is.
    const missing = (summary?.references ?? []).map(({ target }) => target).filter((at) => !source.publicFiles.has(at));
    return { edits: withMedia(edits, missing, old.source, source), notes };
  };

  const version = Type.String();
  return {
    history: defineCall(
      Type.Object({ count: Type.Integer({ minimum: 1, maximum: 1000 }), file: Type.Optional(Type.String()) }),
      ({ count, file }, drafted): History => {
        if (file !== undefined && !drafted.source.files.has(file))
          return { isKept: true, versions: [], hasMore: false };
        return historyOf(drafted.source.store.folder, drafted, count, file);
      },
    ),
    oldPage: defineCall(Type.Object({ version, file: Type.String() }), async (input, drafted) =>
      showPage(await oldSite(input.version, drafted), input.file),
    ),
    oldPicture: defineCall(Type.Object({ version, address: Type.String() }), async (input, drafted) => {
      const { site, files } = await oldSite(input.version, drafted);
      const path = input.address.slice(site?.base.length);
      const content = files && fileType(path).startsWith('image/') ? await readOutput(files, path) : undefined;
      return content ? { url: `data:${fileType(path)};base64,${Buffer.from(content).toString('base64')}` } : {};
    }),
    restore: defineCall(
      Type.Object({ version, page: Type.Optional(Type.Object({ from: Type.String(), to: Type.String() })) }),
      async ({ page, ...input }, drafted): Promise<Planned> => {
        const old = await oldSite(input.version, drafted);
        if (page) return restorePage(old, page.from, page.to, drafted);
        const edits = siteEdits(old.source, drafted.source);
        const notes = drafted.editor ? keepGuardedSettings(edits, drafted.saved, old) : [];
        return { edits: withMedia(edits, [...old.source.publicFiles], old.source, drafted.source), notes };
      },
    ),
  };
}
