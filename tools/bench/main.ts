import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { dirname, join, relative } from 'node:path';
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
import { astroRebuild, bareFiles, checkAlone, coldBuild, timeBuilds, type Rival } from './parts/build.ts';
import { timeSaves } from './parts/dev.ts';
import { measureGrowth } from './parts/growth.ts';
import { auditSites } from './parts/lighthouse.ts';
import { weighLists } from './parts/lists.ts';
import { measureDevMemory } from './parts/memory.ts';
import { timeKeystrokes } from './parts/studio.ts';
import { timeVisits, weighScripts } from './parts/visit.ts';
import { peerVersion, preparePrograms, programVersion } from './programs.ts';
import { prepareField, workFolder } from './project.ts';
import { report } from './report.ts';
import type { Results, SizeResults } from './results.ts';
import { buildRealSites, type RealSite } from './sites.ts';

const { parts, peers, sizes, nextUpTo, runs, cpu } = readOptions();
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

const file = join(root, 'tools/bench/results', `${results.date.replace(/[:.]/g, '-')}.json`);

/** After every part, so that a run that is cut short keeps what it has. */
function save(): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(results, null, 2)}\n`);
  writeFileSync(file.replace(/json$/, 'md'), `${report(results)}\n`);
}

/** A part that fails is reported, and does not cost the figures of the others. */
async function attempt(part: (typeof parts)[number], run: () => Promise<unknown>): Promise<void> {
  if (!parts.includes(part)) return;
  const start = performance.now();
  await run().catch((error: unknown) => {
    console.error(`The part "${part}" failed.`, error);
    process.exitCode = 1;
  });
  console.error(`The part "${part}" took ${Math.round((performance.now() - start) / 1000)} s.`);
  save();
}

function rivalsAt(pages: number): Rival[] {
  const count = runs ?? 3;
  const isLarge = pages > 1000;
  return [
    ...(isLarge ? [checkAlone(count)] : []),
    bareFiles(count),
    ...buildPeers.filter((peer) => peer !== next).map((peer) => coldBuild(peer, count)),
    ...(isLarge && buildPeers.includes(astro) ? [astroRebuild(count)] : []),
    // No target compares with Next's build, and on a large site it would take longer than all the rest.
    ...(pages <= nextUpTo && buildPeers.includes(next) ? [coldBuild(next, runs ?? (isLarge ? 3 : 1))] : []),
  ];
}

async function measureSize(pages: number): Promise<void> {
  const field = prepareField(pages, programs);
  const size: SizeResults = { pages };
  results.sizes.push(size);
  await attempt('build', async () => (size.builds = await timeBuilds(field, runs ?? 3, rivalsAt(pages))));
  await attempt('growth', async () => {
    if (!size.builds) await field.ours.buildCold();
    size.growth = await withBrowser((browser) => measureGrowth(field, browser));
  });
  if (pages === sizes.at(-1))
    await attempt('dev', () =>
      withBrowser(async (browser) => (results.dev = await timeSaves(field, runs ?? 9, programs, browser))),
    );
}

mkdirSync(workFolder, { recursive: true });
if (parts.some((part) => part === 'build' || part === 'growth')) for (const pages of sizes) await measureSize(pages);
else if (parts.includes('dev')) for (const pages of sizes.slice(-1)) await measureSize(pages);

let realSites: RealSite[] | undefined;
await attempt('browser', () =>
  withBrowser(async (browser) => {
    results.scripts = await weighScripts((realSites ??= await buildRealSites(programs)), browser);
    results.visits = await timeVisits(prepareField(20, programs), browserPeers, runs ?? 5, cpu, browser);
  }),
);
await attempt('lighthouse', async () => {
  results.lighthouse = await auditSites((realSites ??= await buildRealSites(programs)), runs ?? 1, cpu, programs);
});
await attempt('branches', async () => (results.branches = await timeBranches(programs, runs ?? 3, branchPeers)));
await attempt('lists', async () => (results.lists = weighLists(programs)));
await attempt('studio', () =>
  withBrowser(async (browser) => (results.keystrokes = await timeKeystrokes(programs, browser))),
);
await attempt('memory', async () => {
  results.devMemory = await measureDevMemory(prepareField(sizes[0] ?? 1000, programs), programs);
});

console.log(report(results));
console.error(`\nEvery run is in ${relative(root, file)}, and these tables are beside it.`);
