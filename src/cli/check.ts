import { Command, Option } from 'commander';
import { hasErrors, isPedantic, type Problem } from '../compiler/problems/problem.ts';
import { compileSite } from '../own-blocks/compile-site.ts';
import { withTeam, type Team } from '../publish/threads/team.ts';
import { existingSite, launchOption, siteOption } from './options.ts';
import { printProblems, type ReportFormat } from './report.ts';

interface Options {
  site: string;
  format: ReportFormat;
  strict?: boolean;
  pedantic?: boolean;
  launch?: boolean;
}

async function report({ source, compiling }: Team, { site, format, strict, pedantic, launch }: Options): Promise<void> {
  const compilation = await compileSite(source, { ...compiling, launch: launch ? process.env : undefined });
  const problems = compilation.problems.map((problem): Problem =>
    pedantic || (strict && !isPedantic(problem)) ? { ...problem, severity: 'error' } : problem,
  );
  printProblems(problems, site, format);
  if (hasErrors(problems)) process.exitCode = 1;
}

export const check = new Command('check')
  .description('report every problem in a site, and write nothing')
  .addOption(siteOption())
  .addOption(
    new Option('--format <format>', 'how to print the problems').choices(['text', 'json', 'github']).default('text'),
  )
  .option('--strict', 'turn warnings into errors, but for those that a newer release has added')
  .option('--pedantic', 'turn every warning into an error')
  .addOption(launchOption())
  .action((options: Options) => withTeam(existingSite(options.site), 'check', (team) => report(team, options)));
