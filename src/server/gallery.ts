import { Hono } from 'hono';
import { readOutput } from '../publish/output.ts';
import { publish, type Publication } from '../publish/publish.ts';
import { sendFile } from './bodies.ts';
import { compileExamples } from './example-site.ts';
import { galleryPage, galleryScript } from './gallery-page.ts';
import { withHeadTags } from './host.ts';
import { inboxTag } from './inbox.ts';
import { liveReloadTag } from './live-reload.ts';
import type { Snapshot, Workspace } from './workspace.ts';

const galleryPath = '/_blocks';
const blockOnly = '<style>header,footer,aside{display:none!important}main{flex:none!important}</style>';

/** Shows every block's examples beside their JSON. The examples are a site of their own, in the theme of the one being edited. */
export function createGallery(workspace: Workspace): Hono {
  let latest: { snapshot: Snapshot; publication: Promise<Publication> } | undefined;
  const publicationOf = (snapshot: Snapshot): Promise<Publication> => {
    if (latest?.snapshot !== snapshot) {
      // With no environment there are no mail keys, so an example form can only reach the inbox.
      const publication = compileExamples(snapshot, galleryPath).then((site) => publish(site, { environment: {} }));
      latest = { snapshot, publication };
    }
    return latest.publication;
  };

  return new Hono().all(`${galleryPath}/*`, async (c, next) => {
    const path = c.req.path.slice(galleryPath.length + 1);
    const snapshot = await workspace.current();
    if (path === '') return c.html(galleryPage(galleryPath, snapshot.catalog, liveReloadTag(snapshot, true)));
    if (path === 'gallery.js') return sendFile(c, path, galleryScript);
    const { files } = await publicationOf(snapshot);
    const html = await readOutput(files, `${path}.html`);
    if (html) return c.html(withHeadTags(html, inboxTag + blockOnly));
    const content = await readOutput(files, path);
    return content === undefined ? next() : sendFile(c, path, content);
  });
}
