import { Hono } from 'hono';
import { compile } from '../compiler/compile.ts';
import type { Site } from '../compiler/site/site.ts';
import { readOutput } from '../publish/output.ts';
import { publish, type Publication } from '../publish/publish.ts';
import { readSite, withEdits } from '../store/site-source.ts';
import { sendFile } from './bodies.ts';
import { examplePages, exampleSiteFolder } from './example-site.ts';
import { galleryPage, galleryScript } from './gallery-page.ts';
import { withHeadTags } from './host.ts';
import { inboxTag } from './inbox.ts';
import type { Snapshot, Workspace } from './workspace.ts';

const galleryPath = '/_blocks';
const blockOnly = '<style>header,footer,aside{display:none!important}main{flex:none!important}</style>';

async function compileExamples(): Promise<Site> {
  const { site, problems } = await compile(withEdits(readSite(exampleSiteFolder), examplePages()), {
    base: galleryPath,
  });
  const error = problems.find(({ severity }) => severity === 'error');
  if (!site || error) throw new Error(`A block example is wrong. ${error?.file ?? ''}: ${error?.message ?? ''}`);
  return site;
}

/** Shows every block's examples beside their JSON. The examples are a site of their own, in the theme of the one being edited. */
export function createGallery(workspace: Workspace): Hono {
  let examples: Promise<Site> | undefined;
  const published = new WeakMap<Snapshot, Publication>();

  const publication = async (): Promise<Publication> => {
    const [site, snapshot] = await Promise.all([(examples ??= compileExamples()), workspace.current()]);
    // With no environment there are no mail keys, so an example form can only reach the inbox.
    const known =
      published.get(snapshot) ??
      publish({ ...site, settings: { ...site.settings, theme: snapshot.site?.settings.theme } }, { environment: {} });
    published.set(snapshot, known);
    return known;
  };

  return new Hono().all(`${galleryPath}/*`, async (c, next) => {
    const path = c.req.path.slice(galleryPath.length + 1);
    if (path === '') return c.html(galleryPage(galleryPath));
    if (path === 'gallery.js') return sendFile(c, path, galleryScript);
    const { files } = await publication();
    const html = await readOutput(files, `${path}.html`);
    if (html) return c.html(withHeadTags(html, inboxTag + blockOnly));
    const content = await readOutput(files, path);
    return content === undefined ? next() : sendFile(c, path, content);
  });
}
