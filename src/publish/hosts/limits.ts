import { figure } from '../../messages/counts.ts';
import type { Manifest } from '../manifest.ts';
import { headersFile, redirectRules } from './netlify-cloudflare.ts';

const cloudflare = { files: 20_000, fileBytes: 25 * 2 ** 20, redirects: 2000, headerLine: 2000 };
/** Vercel allows 2,048 routes, of which clean addresses and headers take a few. */
const vercel = { redirects: 2040 };

/** A sentence for each host's limit that a build passes. `sizes` holds the length of every file by its path. */
export function passedLimits(manifest: Manifest, sizes: ReadonlyMap<string, number>): string[] {
  const redirects = Object.keys(manifest.redirects).length;
  const rules = redirectRules(manifest).length;
  const longestHeader = Math.max(
    ...headersFile(manifest)
      .split('\n')
      .map((line) => line.length),
  );
  return [
    sizes.size > cloudflare.files &&
      `The build has ${figure(sizes.size)} files. The free plan of Cloudflare Pages takes ${figure(cloudflare.files)}.`,
    ...[...sizes]
      .filter(([, size]) => size > cloudflare.fileBytes)
      .map(
        ([path, size]) => `/${path} is ${Math.ceil(size / 2 ** 20)} MiB. Cloudflare Pages takes no file over 25 MiB.`,
      ),
    rules > cloudflare.redirects &&
      `The ${figure(redirects)} redirects need ${figure(rules)} rules, counting each with and without a trailing slash. Cloudflare Pages reads the first ${figure(cloudflare.redirects)}.`,
    redirects > vercel.redirects &&
      `The site has ${figure(redirects)} redirects. Vercel takes about ${figure(vercel.redirects)}.`,
    longestHeader > cloudflare.headerLine &&
      `The content policy is ${figure(longestHeader)} characters long. Cloudflare Pages drops a header over ${figure(cloudflare.headerLine)}: embed from fewer sites.`,
  ].filter((sentence) => sentence !== false);
}
