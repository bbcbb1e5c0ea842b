import type { Site } from '../../compiler/site/site.ts';
import { readPublicFile } from '../../store/site-source.ts';
import { decodeText } from '../../store/text-encoding.ts';
import { hostFilePaths as paths, type Manifest } from '../manifest.ts';
import type { Output } from '../output.ts';
import { deploymentOf, type Deployment } from './deployment.ts';
import { headersFile, redirectsFile } from './netlify-cloudflare.ts';
import { nginxFile } from './nginx.ts';
import { vercelIgnoreFile, vercelSettings } from './vercel.ts';

/** Every host's configuration for these files, so that one build deploys to any of them. */
export function hostFiles({ source }: Site, manifest: Manifest, files: Output): Output {
  const ownFile = (path: string): string | undefined =>
    source.publicFiles.has(`/${path}`) ? decodeText(readPublicFile(source, `/${path}`)) : undefined;
  const deployment = (): Deployment => deploymentOf(manifest, files.keys());
  return new Map([
    [paths.headers, () => ownFile(paths.headers) ?? headersFile(deployment())],
    [paths.redirects, () => redirectsFile(deployment(), ownFile(paths.redirects) ?? '')],
    [paths.vercel, () => ownFile(paths.vercel) ?? `${JSON.stringify(vercelSettings(deployment()), null, 2)}\n`],
    [paths.vercelIgnore, vercelIgnoreFile],
    [paths.nginx, () => nginxFile(deployment())],
    [paths.noJekyll, () => ''],
    [paths.manifest, () => JSON.stringify(manifest)],
  ]);
}
