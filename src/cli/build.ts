import { Command, InvalidArgumentError } from 'commander';
import { hasErrors, toProblems } from '../compiler/problems/problem.ts';
import { plural } from '../messages/counts.ts';
import { compileSite } from '../own-blocks/compile-site.ts';
import { BlockFault } from '../own-blocks/fault.ts';
import { PictureFault } from '../pictures/draw.ts';
import { unreadablePicture } from '../pictures/measure.ts';
import { passedLimits } from '../publish/hosts/limits.ts';
import { withTeam, type Team } from '../publish/threads/team.ts';
import { claimOutFolder, writeOutput } from '../publish/write.ts';
import { locatorOf } from '../store/site-source.ts';
import { existingSite, launchOption, outOption, siteOption } from './options.ts';
import { printProblems } from './report.ts';

interface Options {
  site: string;
  out: string;
  base?: string;
  launch?: boolean;
}

function parseBase(text: string): string {
  if (!text.split('/').every((segment) => /^([A-Za-z0-9_~-][A-Za-z0-9._~-]*)?$/.test(segment)))
    throw new InvalidArgumentError('A base is a path like /shop/.');
  return text;
}

function giveUp({ out }: Options): void {
  console.log(`Nothing was built, and ${out} is as it was.`);
  process.exitCode = 1;
}

async function buildInto(folder: string, { source, compiling, publish }: Team, options: Options): Promise<void> {
  const { site, problems } = await compileSite(source, {
    ...compiling,
    base: options.base,
    launch: options.launch ? process.env : undefined,
  });
  if (problems.length > 0) printProblems(problems, options.site);
  if (!site || hasErrors(problems)) return giveUp(options);

  const { manifest, write } = await publish(site);
  try {
    const sizes = await writeOutput(write, folder);
    for (const sentence of passedLimits(manifest, sizes)) console.log(`Warning: ${sentence}`);
    console.log(`Built ${plural(site.index.all.length, 'page')} into ${options.out}.`);
  } catch (error) {
    if (!(error instanceof PictureFault || error instanceof BlockFault)) throw error;
    const findings = error instanceof BlockFault ? error.findings : [unreadablePicture(error.address)];
    printProblems(toProblems(findings, locatorOf(source)), options.site);
    giveUp(options);
  }
}

async function run(options: Options): Promise<void> {
  const folder = claimOutFolder(options.out, existingSite(options.site));
  await withTeam(options.site, 'build', (team) => buildInto(folder, team, options));
}

export const build = new Command('build')
  .description('check a site, then write it as static files')
  .addOption(siteOption())
  .addOption(outOption())
  .option('--base <path>', 'the path that the site lives under, in place of the one in its url', parseBase)
  .addOption(launchOption())
  .action(run);
