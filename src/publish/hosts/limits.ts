import { group } from 'd3-array';
import { decodePath } from '../../format/old-address.ts';
import { figure } from '../../messages/counts.ts';
import { someOf } from '../../messages/phrases.ts';
import type { Manifest } from '../manifest.ts';
import { deploymentOf, isNeedless, type Deployment, type Obstacle } from './deployment.ts';
import { cloudflareObstacle, headersFile, netlifyObstacle, redirectRules } from './netlify-cloudflare.ts';
import { nginxObstacle } from './nginx.ts';
import { vercelNeedsNoRule, vercelObstacles, vercelRedirects } from './vercel.ts';

const cloudflare = { files: 20_000, fileBytes: 25 * 2 ** 20, redirects: 2000, wildcards: 100, headerLine: 2000 };
/** Vercel allows 2,048 routes, of which clean addresses and headers take a few. */
const vercel = { redirects: 2040 };

function unappliedRedirects(deployment: Deployment): string[] {
  const vercelObstacle = vercelObstacles(deployment);
  const hosts: Record<string, Obstacle> = {
    Netlify: netlifyObstacle,
    // It has no file of its own, so it never sees what is left out for Netlify.
    'Cloudflare Pages': (redirect) => cloudflareObstacle(redirect, deployment) || netlifyObstacle(redirect, deployment),
    Vercel: (redirect) => !vercelNeedsNoRule(redirect) && vercelObstacle(redirect, deployment),
    nginx: nginxObstacle,
  };
  const needed = deployment.redirects.filter((redirect) => !isNeedless(redirect));
  return Object.entries(hosts).flatMap(([host, obstacle]) =>
    [...group(needed, (redirect) => obstacle(redirect, deployment))].flatMap(([reason, redirects]) =>
      reason
        ? `${host} cannot ${reason}, so it will not redirect ${someOf(redirects.map(({ from }) => decodePath(from)))}.`
        : [],
    ),
  );
}

/** A sentence for each thing in a build that some host cannot do. `sizes` holds the length of every file by its path. */
export function passedLimits(manifest: Manifest, sizes: ReadonlyMap<string, number>): string[] {
  const deployment = deploymentOf(manifest, sizes.keys());
  const { exact, wildcards } = redirectRules(deployment);
  const vercelRules = vercelRedirects(deployment).length;
  const longestHeader = Math.max(
    ...headersFile(deployment)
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
    exact.length > cloudflare.redirects &&
      `The redirects need ${figure(exact.length)} rules, counting each with and without a trailing slash, and each page under a wildcard. Cloudflare Pages reads the first ${figure(cloudflare.redirects)}.`,
    wildcards.length > cloudflare.wildcards &&
      `The redirects need ${figure(wildcards.length)} wildcards. Cloudflare Pages reads the first ${figure(cloudflare.wildcards)}.`,
    vercelRules > vercel.redirects &&
      `The site has ${figure(vercelRules)} redirects. Vercel takes about ${figure(vercel.redirects)}.`,
    ...unappliedRedirects(deployment),
    deployment.folders.length > 0 &&
      `Vercel serves ${someOf(deployment.folders.map((path) => `${path}/`))} with no slash at the end, so links there must start with one.`,
    longestHeader > cloudflare.headerLine &&
      `The content policy is ${figure(longestHeader)} characters long. Cloudflare Pages drops a header over ${figure(cloudflare.headerLine)}: embed from fewer sites.`,
  ].filter((sentence) => sentence !== false);
}
