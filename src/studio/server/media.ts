import type { Context } from 'hono';
import { followBrand } from '../../pictures/brand-colors.ts';
import { immutableFolders } from '../../publish/hosts/headers.ts';
import { readOutput, type Output } from '../../publish/output.ts';
import { fileType } from '../../publish/file-types.ts';
import { sendFile } from '../../server/bodies.ts';
import { sitePath } from '../../server/host.ts';
import type { Snapshot } from '../../server/workspace.ts';
import { readPublicFile } from '../../store/site-source.ts';

/** What a page shows. No script or page of the site is ever served from the studio's origin. */
const shownTypes = /^(image|font|video|audio)\/|^text\/(css|vtt)$/;

/** The site's pictures and fonts, at the paths by which the canvas asks. `unsaved` has those of the latest preview. */
export async function serveMedia(
  c: Context,
  { site, publication }: Snapshot,
  unsaved: () => Output | undefined,
): Promise<Response> {
  const path = sitePath(c, site?.base ?? '/')?.slice(1);
  if (path === undefined || !shownTypes.test(fileType(path))) return c.text('Not found', 404);
  const files = publication?.files.has(path) ? publication.files : unsaved();
  // The canvas shows a brand colour that may not be saved yet.
  const brand = /^[\da-f]{6}$/i.exec(c.req.query('brand') ?? '')?.[0];
  const content =
    site?.source.publicFiles.has(`/${path}`) && path.endsWith('.svg')
      ? followBrand(readPublicFile(site.source, `/${path}`), brand && `#${brand}`)
      : files && (await readOutput(files, path));
  if (content === undefined) return c.text('Not found', 404);
  const isImmutable = immutableFolders.some((folder) => `/${path}`.startsWith(folder));
  c.header('Cache-Control', isImmutable ? 'private, max-age=31536000, immutable' : 'private, no-cache');
  return sendFile(c, path, content);
}
