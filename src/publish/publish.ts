import type { Site } from '../compiler/site/site.ts';
import { completeTheme } from '../theme/tokens.ts';
import { loadEngine } from './engine.ts';
import { feedFiles } from './feed.ts';
import { frameOf, type Circumstances } from './frame.ts';
import { hostFiles } from './hosts/files.ts';
import { securityHeaders } from './hosts/headers.ts';
import { createHtmlWriter, type HtmlWriter } from './html-writer.ts';
import type { Manifest } from './manifest.ts';
import type { Output } from './output.ts';
import { pageFiles } from './pages.ts';
import { iconFiles } from './pictures/icons.ts';
import { photographFiles } from './pictures/photographs.ts';
import { createSharePictures } from './pictures/share-pictures.ts';
import { publicFiles } from './public-files.ts';
import type { RenderThread } from './render-thread.ts';
import { searchFiles } from './search/files.ts';
import { sitemapFiles } from './sitemap.ts';

export interface Publication {
  files: Output;
  manifest: Manifest;
  /** Renders a page that is not one of the files, as the studio's canvas is. */
  writeHtml: HtmlWriter;
}

export interface PublishOptions extends Partial<Circumstances> {
  withDrafts?: boolean;
  thread?: RenderThread | undefined;
}

/** Every file of a site. Nothing is rendered or written until a file is asked for. */
export function publish(site: Site, options: PublishOptions = {}): Publication {
  const {
    engine = loadEngine(),
    environment = process.env,
    year = new Date().getFullYear(),
    withDrafts = false,
  } = options;
  const frame = frameOf(site, { engine, environment, year });
  const writeHtml = createHtmlWriter(frame);
  const manifest = {
    base: site.base,
    redirects: Object.fromEntries(site.routes.redirects),
    headers: securityHeaders(
      site.origin,
      frame.shell,
      site.pages.filter(({ content }) => withDrafts || !content.draft),
    ),
  };
  const theme = completeTheme(site.settings.theme);
  const files: Output = new Map([
    ...sitemapFiles(site),
    ...feedFiles(site),
    ...iconFiles(site, theme),
    // A file in _public replaces a generated one above, such as robots.txt.
    ...publicFiles(site),
    ...hostFiles(site, manifest),
    ...photographFiles(site),
    ...searchFiles(site),
    ...engine.files,
    ...pageFiles(site, options.thread?.writerFor(frame) ?? writeHtml, createSharePictures(site, theme), withDrafts),
  ]);
  return { files, manifest, writeHtml };
}
