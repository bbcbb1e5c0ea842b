import { canonicalPath } from '../format/route.ts';
import { readOutput } from '../publish/output.ts';
import { createStudio } from '../studio/server/handler.ts';
import { createGallery } from './gallery.ts';
import { serveSite, sitePath, type HostedSite } from './host.ts';
import { listen, respond, type Exchange, type ListenOptions, type RunningServer } from './http.ts';
import { createInbox, inboxTag } from './inbox.ts';
import { createLiveReload, liveReloadTag } from './live-reload.ts';
import { problemsPage, problemsPath } from './problems-page.ts';
import { openWorkspace, type Snapshot, type Workspace } from './workspace.ts';

async function serveSnapshot(exchange: Exchange, snapshot: Snapshot): Promise<true> {
  const { site, publication, problems } = snapshot;
  const showProblems = (status: number): true =>
    respond(exchange, status, 'text/html', problemsPage(problems, liveReloadTag(snapshot, false)));
  if (exchange.url.pathname === problemsPath) return showProblems(200);
  if (!site || !publication) return showProblems(500);

  const path = sitePath(exchange, site.base);
  const pageFile = path === undefined ? undefined : site.routes.files.get(canonicalPath(path));
  if (pageFile && !pageFile.page) return showProblems(500);
  const read: HostedSite['read'] = (file) => readOutput(publication.files, file);
  return serveSite(exchange, {
    manifest: publication.manifest,
    read,
    headTags: inboxTag + liveReloadTag(snapshot, true),
  });
}

/** Serves a site folder live: pages are rendered as they are asked for, and reload when a file changes. */
export async function startDev(
  folder: string,
  options: ListenOptions,
): Promise<RunningServer & { workspace: Workspace }> {
  const workspace = await openWorkspace(folder);
  try {
    const handlers = [
      createInbox(),
      createLiveReload(workspace),
      createStudio(workspace),
      createGallery(workspace),
      async (exchange: Exchange) => serveSnapshot(exchange, await workspace.current()),
    ];
    const { origin, close } = await listen(handlers, options, 5173);
    return { origin, workspace, close: () => close().then(workspace.close) };
  } catch (error) {
    await workspace.close();
    throw error;
  }
}
