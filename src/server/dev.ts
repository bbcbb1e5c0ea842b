import type { Context, Hono } from 'hono';
import { canonicalPath } from '../format/route.ts';
import { readOutput } from '../publish/output.ts';
import { createGallery } from './gallery.ts';
import { createHost, sitePath, type HostedSite } from './host.ts';
import { listen, type ListenOptions, type RunningServer } from './http.ts';
import { createInbox, inboxTag } from './inbox.ts';
import { createLiveReload, liveReloadTag } from './live-reload.ts';
import { problemsPage, problemsPath } from './problems-page.ts';
import { openWorkspace, type Snapshot, type Workspace } from './workspace.ts';

function siteOrProblems(c: Context, snapshot: Snapshot): HostedSite | Response {
  const { site, publication, problems } = snapshot;
  const showProblems = (status: 200 | 500): Response =>
    c.html(problemsPage(problems, liveReloadTag(snapshot, false)), status);
  if (c.req.path === problemsPath) return showProblems(200);
  if (!site || !publication) return showProblems(500);

  const path = sitePath(c, site.base);
  const pageFile = path === undefined ? undefined : site.routes.files.get(canonicalPath(path));
  if (pageFile && !pageFile.page) return showProblems(500);
  return {
    manifest: publication.manifest,
    read: (file) => readOutput(publication.files, file),
    headTags: inboxTag + liveReloadTag(snapshot, true),
  };
}

/** Serves a site folder live: pages are rendered as they are asked for, and reload when a file changes. */
export async function startDev(
  folder: string,
  options: ListenOptions,
  createStudio: (workspace: Workspace) => Hono,
): Promise<RunningServer & { workspace: Workspace }> {
  const workspace = await openWorkspace(folder);
  try {
    const parts = [
      createInbox(),
      createLiveReload(workspace),
      createStudio(workspace),
      createGallery(workspace),
      createHost(async (c) => siteOrProblems(c, await workspace.current())),
    ];
    const { origin, close } = await listen(parts, options, 5173);
    return { origin, workspace, close: () => close().then(workspace.close) };
  } catch (error) {
    await workspace.close();
    throw error;
  }
}
