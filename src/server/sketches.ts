import { isDeepStrictEqual } from 'node:util';
import type { Context } from 'hono';
import { loadFoundation, type Foundation } from '../compiler/read/foundation.ts';
import { refusal } from '../compiler/read/settings.ts';
import { createDirectories } from '../compiler/resolve/directories.ts';
import type { Site } from '../compiler/site/site.ts';
import { sketchSite } from '../compiler/sketch.ts';
import { fileOfRoute, firstPart } from '../format/route.ts';
import { BlockFault } from '../own-blocks/fault.ts';
import { immutableFolders } from '../publish/hosts/headers.ts';
import { readOutput } from '../publish/output.ts';
import { createPageWriter } from '../publish/page-writer.ts';
import { createSharePictures } from '../publish/pictures/share-pictures.ts';
import { loadEngine } from '../store/engine-files.ts';
import { sitePath, type HostedSite } from './host.ts';
import { inboxTag } from './inbox.ts';
import { liveReloadTag } from './live-reload.ts';
import type { Reading } from './workspace.ts';

/** None if the theme has changed, since drawings are then repainted. */
function foundationOf({ source, checked: { site, catalog, foundation } }: Reading): Foundation | undefined {
  const laid = refusal(source) ? undefined : loadFoundation(source, catalog, foundation);
  return isDeepStrictEqual(laid?.context?.settings.theme, site?.context.settings.theme) ? laid : undefined;
}

function sketchPage(last: Site, { source }: Reading, foundation: Foundation, route: string): string | undefined {
  const file = source.files.get(last.routes.files.get(route)?.file ?? '');
  if (!file) return undefined;
  const site = sketchSite(last, source, foundation, file.path);
  const { page, summary } = foundation.pages.compile(file);
  if (!site || !page) return undefined;
  const circumstances = { engine: loadEngine(), environment: process.env };
  try {
    const write = createPageWriter(site, circumstances, createDirectories(site));
    return write(page, firstPart, createSharePictures(site).of(summary.page)).join('');
  } catch (error) {
    // The check reports it.
    if (error instanceof BlockFault) return undefined;
    throw error;
  }
}

/** Answers for a large site while its check is under way: with a sketch of a page, and with the files that it shows. */
export function createSketcher(): (c: Context, reading: Reading) => HostedSite | undefined {
  const foundations = new WeakMap<Reading, Foundation | undefined>();
  return (c, reading) => {
    const { site, publication, problems } = reading.checked;
    if (!reading.invitesSketch || !site || !publication) return undefined;
    if (!foundations.has(reading)) foundations.set(reading, foundationOf(reading));
    const [foundation, path] = [foundations.get(reading), sitePath(c, site.base)];
    if (!foundation || path === undefined) return undefined;

    const { manifest, files } = publication;
    const shown = { version: reading.version, problems };
    const isLasting = site.source.publicFiles.has(path) || immutableFolders.some((folder) => path.startsWith(folder));
    if (isLasting && files.has(path.slice(1)))
      return { manifest, read: (file) => readOutput(files, file), headTags: inboxTag + liveReloadTag(shown, true) };

    const html = sketchPage(site, reading, foundation, path);
    if (html === undefined) return undefined;
    const file = fileOfRoute(path, 'html');
    return {
      manifest,
      read: (asked) => Promise.resolve(asked === file ? html : undefined),
      headTags: inboxTag + liveReloadTag(shown, true, { file, html, manifest }),
    };
  };
}
