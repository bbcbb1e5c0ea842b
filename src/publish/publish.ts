import { languagesOf } from '../compiler/languages/site-languages.ts';
import { resolveHref } from '../compiler/resolve/addresses.ts';
import { createDirectories } from '../compiler/resolve/directories.ts';
import { outsideServices } from '../compiler/resolve/outside.ts';
import { mailKeys } from '../compiler/resolve/recipient.ts';
import { sendingContexts } from '../compiler/site/delivery.ts';
import type { Site } from '../compiler/site/site.ts';
import { mainLanguage } from '../format/language.ts';
import { loadEngine } from '../store/engine-files.ts';
import { canonicalPath } from '../format/route.ts';
import { feedFiles } from './feed.ts';
import type { Circumstances } from './frame.ts';
import { hostFiles } from './hosts/files.ts';
import { securityHeaders } from './hosts/headers.ts';
import type { Manifest } from './manifest.ts';
import type { Output } from './output.ts';
import { ownScripts } from './own-scripts.ts';
import { createPageWriter } from './page-writer.ts';
import { pageFiles } from './pages.ts';
import { iconFiles } from './pictures/icons.ts';
import { photographFiles } from './pictures/photographs.ts';
import { createSharePictures } from './pictures/share-pictures.ts';
import { publicFiles } from './public-files.ts';
import { searchFiles, type Readings } from './search/files.ts';
import { sitemapFiles } from './sitemap.ts';
import { versionFile } from './version.ts';

export interface Publication {
  files: Output;
  manifest: Manifest;
  /** The page file that each HTML file is made from, by path. */
  madeFrom: ReadonlyMap<string, string>;
}

interface PublishOptions extends Partial<Circumstances> {
  withDrafts?: boolean;
  /** What has been read for search already. Any other page is opened for it. */
  readings?: Readings;
}

/** Every file of a site. Nothing is rendered or written until a file is asked for. */
export function publish(site: Site, options: PublishOptions = {}): Publication {
  const { engine = loadEngine(), environment = process.env, withDrafts = false, readings } = options;
  const { catalog } = site.foundation;
  const directories = createDirectories(site);
  const writePage = createPageWriter(site, { engine, environment }, directories);

  const pages = site.pages.filter(({ content }) => withDrafts || !content.draft);
  const services = {
    mail: [site.context, ...sendingContexts(site, pages)].flatMap((context) => mailKeys(context, environment) ?? []),
    outside: outsideServices(site, environment),
  };
  const languages = languagesOf(site, pages);
  // Where drafts are shown, one takes the place of a redirect from its address.
  const redirects = [...site.routes.redirects].filter(
    ([from]) => !withDrafts || !site.routes.files.get(canonicalPath(from))?.isDraft,
  );
  const atRoot = { ...site, base: '/' };
  const manifest = {
    base: site.base,
    redirects: Object.fromEntries(
      redirects.map(([from, to]) => [
        from,
        resolveHref(atRoot, site.context, to).replace(/[^!-~]+/g, encodeURIComponent),
      ]),
    ),
    languages: languages.filter((code) => code !== mainLanguage),
    headers: securityHeaders(site, services, pages),
  };
  const ofPages = pageFiles(site, writePage, createSharePictures(site), directories, { withDrafts, languages });
  const files: Output = new Map([
    ...sitemapFiles(site),
    ...feedFiles(site),
    ...iconFiles(site),
    // A file in _public replaces a generated one above, such as robots.txt.
    ...publicFiles(site),
    ...versionFile(site),
    ...photographFiles(site),
    ...languages.flatMap((code) => [...searchFiles(site, code, readings)]),
    ...directories.filesOf(pages),
    ...engine.files,
    ...ownScripts(catalog).map(({ path, text }) => [path, () => text] as const),
    ...ofPages.files,
  ]);
  for (const [path, make] of hostFiles(site, manifest, files)) files.set(path, make);
  return { files, manifest, madeFrom: ofPages.madeFrom };
}
