import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchOptions } from '../../setup/browser.js';
import { host } from '../host.ts';
import { measure } from '../measure.ts';
import { environmentFor, peerScript, type Programs } from '../programs.ts';
import { workFolder } from '../project.ts';
import type { RealSite } from '../sites.ts';

export interface Audit {
  performance: number;
  accessibility: number;
  bestPractices: number;
  seo: number;
  layoutShift: number;
  /** Lighthouse's own rating of the machine, for choosing a CPU multiplier. */
  benchmarkIndex: number;
}

interface LighthouseReport {
  categories: Record<string, { score: number | null }>;
  audits: Record<string, { numericValue?: number; errorMessage?: string }>;
  environment: { benchmarkIndex: number };
}

async function audit(url: string, cpu: number, programs: Programs): Promise<Audit> {
  const { executablePath, args = [] } = launchOptions();
  const flags = ['--headless', ...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const path = join(workFolder, 'lighthouse.json');
  await measure(
    [
      programs.node,
      peerScript('lighthouse', 'lighthouse'),
      url,
      '--quiet',
      '--no-enable-error-reporting',
      '--only-categories=performance,accessibility,best-practices,seo',
      '--disable-full-page-screenshot',
      '--throttling-method=devtools',
      `--throttling.cpuSlowdownMultiplier=${cpu}`,
      `--chrome-flags=${flags.join(' ')}`,
      '--output=json',
      `--output-path=${path}`,
    ],
    workFolder,
    { ...environmentFor(programs), CHROME_PATH: executablePath },
  );
  const { categories, audits, environment } = JSON.parse(readFileSync(path, 'utf8')) as LighthouseReport;
  const fault = Object.values(audits).find(({ errorMessage }) => errorMessage)?.errorMessage;
  if (fault) console.error(`Lighthouse could not score all of ${url}: ${fault}`);
  const score = (category: string): number => Math.round((categories[category]?.score ?? NaN) * 100);
  return {
    performance: score('performance'),
    accessibility: score('accessibility'),
    bestPractices: score('best-practices'),
    seo: score('seo'),
    layoutShift: audits['cumulative-layout-shift']?.numericValue ?? NaN,
    benchmarkIndex: environment.benchmarkIndex,
  };
}

/** Lighthouse's mobile audits, by the site and the kind of page. */
export async function auditSites(
  sites: RealSite[],
  runs: number,
  cpu: number,
  programs: Programs,
): Promise<Record<string, Audit[]>> {
  const audits: Record<string, Audit[]> = {};
  for (let round = 0; round < runs; round++) {
    for (const { name, out, audited } of sites) {
      for (const [kind, route] of Object.entries(audited)) {
        const server = await host(out);
        const result = await audit(server.origin + route, cpu, programs).finally(server.close);
        (audits[`${name}, ${kind}`] ??= []).push(result);
        console.error(`Lighthouse, ${name}, ${kind}: performance ${result.performance}`);
      }
    }
  }
  return audits;
}
