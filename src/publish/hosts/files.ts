import type { Site } from '../../compiler/site/site.ts';
import { readPublicFile } from '../../store/site-source.ts';
import { decodeText } from '../../store/text-encoding.ts';
import { hostFilePaths as paths, type Manifest } from '../manifest.ts';
import type { Output } from '../output.ts';
import { headersFile, redirectsFile } from './netlify-cloudflare.ts';
import { nginxFile } from './nginx.ts';
import { vercelIgnoreFile, vercelSettings } from './vercel.ts';

/** Every host's configuration, so that one build deploys to any of them. */
export function hostFiles({ source, routes }: Site, manifest: Manifest): Output {
  const ownFile = (path: string): string | undefined =>
    source.publicFiles.has(`/${path}`) ? decodeText(readPublicFile(source, `/${path}`)) : undefined;
  const vercelFile = (): string =>
    `${JSON.stringify(
      vercelSettings(manifest, (route) => routes.files.get(route)?.isDraft === false),
      null,
      2,
    )}\n`;
  return new Map([
    [paths.headers, () => ownFile(paths.headers) ?? headersFile(manifest)],
    [paths.redirects, () => redirectsFile(manifest, ownFile(paths.redirects) ?? '')],
    [paths.vercel, () => ownFile(paths.vercel) ?? vercelFile()],
    [paths.vercelIgnore, vercelIgnoreFile],
    [paths.nginx, () => nginxFile(manifest)],
    [paths.manifest, () => JSON.stringify(manifest)],
  ]);
}
