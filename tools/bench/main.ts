import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { join, relative } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { launchOptions } from '../setup/browser.js';
import { root } from '../setup/run.js';
import { astro, astroInline } from './contenders/astro.ts';
import { eleventy } from './contenders/eleventy.ts';
import { hugo } from './contenders/hugo.ts';
import { commandLine } from './contenders/mainstreet.ts';
import { next } from './contenders/next.ts';
import { readOptions } from './options.ts';
import { timeBranches } from './parts/branches.ts';
import { timeBuilds } from './parts/build.ts';
import { timeSaves } from './parts/dev.ts';
import { measureGrowth } from './parts/growth.ts';
import { auditShop } from './parts/lighthouse.ts';
import { weighLists } from './parts/lists.ts';
import { measureDevMemory } from './parts/memory.ts';
import { timeVisits, weighScripts } from './parts/visit.ts';
import { peerVersion, preparePrograms, programVersion } from './programs.ts';
import { prepareField, workFolder } from './project.ts';
import { report } from './report.ts';
import type { Results, SizeResults } from './results.ts';
import { hostShop, shopPages } from './shop.ts';

const { parts, peers, sizes, runs, cpu } = readOptions();
const load = loadavg()[0] ?? 0;
const buildPeers = parts.includes('build') ? peers.map((name) => ({ astro, next, eleventy, hugo })[name]) : [];
// Next would take longer over 3,000 pages than all the rest.
const branchPeers = parts.includes('branches')
  ? peers.flatMap((name) => (name === 'next' ? [] : { astro, eleventy, hugo }[name]))
  : [];
const browserPeers = parts.includes('browser')
  ? [...(peers.includes('astro') ? [astro, astroInline] : []), ...(peers.includes('next') ? [next] : [])]
  : [];
const entered = new Set([...buildPeers, ...branchPeers, ...browserPeers]);
const programs = preparePrograms({
  packages: parts.includes('lighthouse') || [...entered].some((peer) => peer !== hugo),
  hugo: entered.has(hugo),
});

const results: Results = {
  date: new Date().toISOString(),
  hardware: `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown CPU'}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`,
  load,
  versions: {
    Mainstreet: programVersion(programs.node, commandLine, '--version'),
    Node: programVersion(programs.node, '--version'),
    ...(entered.has(astro) && { Astro: peerVersion('astro') }),
    ...(entered.has(next) && { Next: peerVersion('next') }),
    ...(entered.has(eleventy) && { Eleventy: peerVersion('@11ty/eleventy') }),
    ...(programs.hugo && { Hugo: programVersion(programs.hugo, 'version') }),
    ...(parts.includes('lighthouse') && { Lighthouse: peerVersion('lighthouse') }),
  },
  cpuMultiplier: cpu,
  sizes: [],
};

/** A browser lives only for its own part, so that it takes nothing from a timed build. */
async function withBrowser<Result>(task: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch(launchOptions());
  results.versions['Chromium'] = browser.version();
  return task(browser).finally(() => browser.close());
}

/** A part that fails is reported, and does not cost the figures of the others. */
async function attempt(part: (typeof parts)[number], run: () => Promise<unknown>): Promise<void> {
  if (!parts.includes(part)) return;
  await run().catch((error: unknown) => {
    console.error(`The part "${part}" failed.`, error);
    process.exitCode = 1;
  });
}

async function measureSize(pages: number): Promise<void> {
  const field = prepareField(pages, programs);
  const size: SizeResults = { pages };
  results.sizes.push(size);
  const isLarge = pages > 1000;
  const entrants = buildPeers
    // No target compares with Next on a large site, and it would take longer than all the rest.
    .filter((peer) => peer !== next || !isLarge)
    .map((peer) => ({ peer, runs: runs ?? (isLarge || peer === next ? 1 : 3) }));
  await attempt('build', async () => (size.builds = await timeBuilds(field, runs ?? 3, entrants)));
  await attempt('growth', async () => {
    if (!size.builds) await field.ours.buildCold();
    size.growth = await withBrowser((browser) => measureGrowth(field, browser));
  });
  if (pages === sizes[0])
    await attempt('dev', () =>
      withBrowser(async (browser) => (results.dev = await timeSaves(field, runs ?? 9, programs, browser))),
    );
}

mkdirSync(workFolder, { recursive: true });
if (parts.some((part) => part === 'build' || part === 'growth')) for (const pages of sizes) await measureSize(pages);
else if (parts.includes('dev')) for (const pages of sizes.slice(0, 1)) await measureSize(pages);

await attempt('memory', async () => {
  results.devMemory = await measureDevMemory(prepareField(sizes[0] ?? 1000, programs), programs);
});
await attempt('lists', async () => (results.lists = weighLists(programs)));
await attempt('branches', async () => (results.branches = await timeBranches(programs, runs ?? 3, branchPeers)));
await attempt('browser', () =>
  withBrowser(async (browser) => {
    const shop = await hostShop(programs);
    results.shopScripts = await weighScripts(shop, shopPages['local page'], browser).finally(shop.close);
    results.visits = await timeVisits(prepareField(20, programs), browserPeers, runs ?? 5, cpu, browser);
  }),
);
await attempt('lighthouse', async () => {
  const shop = await hostShop(programs);
  results.lighthouse = await auditShop(shop.origin, runs ?? 3, cpu, programs).finally(shop.close);
});

const folder = join(root, 'tools/bench/results');
const file = join(folder, `${results.date.replace(/[:.]/g, '-')}.json`);
mkdirSync(folder, { recursive: true });
writeFileSync(file, `${JSON.stringify(results, null, 2)}\n`);
console.log(report(results));
console.error(`\nEvery run is in ${relative(root, file)}.`);
