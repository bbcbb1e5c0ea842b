import { Hono, type Context } from 'hono';
import { canonicalPath } from '../format/route.ts';
import { readOutput } from '../publish/output.ts';
import { createGallery } from './gallery.ts';
import { createHost, sitePath, type HostedSite } from './host.ts';
import { listen, originOnPort, type ListenOptions, type RunningServer } from './http.ts';
import { createInbox, inboxTag } from './inbox.ts';
import { createLiveReload, liveReloadTag } from './live-reload.ts';
import { problemsPage, problemsPath } from './problems-page.ts';
import { createSketcher } from './sketches.ts';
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

/** The same from run to run, since a browser keeps unsaved work by origin, and clear of the ports of other sites. */
function studioPortFor(sitePort: number): number {
  return sitePort < 65_000 ? sitePort + 100 : sitePort - 100;
}

function leadToStudio(studioPort: () => number): Hono {
  return new Hono().all('/_studio/*', (c) =>
    ['GET', 'HEAD'].includes(c.req.method)
      ? c.redirect(originOnPort(c, studioPort()) + c.req.path)
      : c.text('The studio takes no calls at the address of the site.', 403),
  );
}

interface DevServer extends RunningServer {
  studioOrigin: string;
  workspace: Workspace;
}

/**
 * Serves a site folder live: pages are rendered as they are asked for, and reload when a file changes. The studio gets
 * a port of its own, so that to a browser the site's scripts are strangers there.
 */
export async function startDev(
  folder: string,
  options: ListenOptions,
  createStudio: (workspace: Workspace, sitePort: number) => Hono,
): Promise<DevServer> {
  const workspace = await openWorkspace(folder);
  let site: RunningServer | undefined;
  let studio: RunningServer | undefined;
  const close = async (): Promise<void> => {
    await Promise.all([site?.close(), studio?.close()]);
    await workspace.close();
  };
  try {
    const sketch = createSketcher();
    const parts = [
      createInbox(),
      createLiveReload(workspace),
      leadToStudio(() => studio?.port ?? 0),
      createGallery(workspace),
      createHost(async (c) => sketch(c, workspace.reading()) ?? siteOrProblems(c, await workspace.current())),
    ];
    site = await listen(parts, options, 5173);
    studio = await listen([createStudio(workspace, site.port)], { host: options.host }, studioPortFor(site.port));
    return { ...site, studioOrigin: studio.origin, workspace, close };
  } catch (error) {
    await close();
    throw error;
  }
}
