import { readFileSync, statSync } from 'node:fs';
import type { SingleBar } from 'cli-progress';
import { Command } from 'commander';
import type { EditableSite } from '../edit/plan.ts';
import type { BranchImportOptions } from '../import/branches/import.ts';
import type { ImportPlan } from '../import/outcome.ts';
import { requireFileSize, UnreadableSheet, type SheetError } from '../import/sheet/grid.ts';
import { figure, plural } from '../messages/counts.ts';
import { UsageError } from '../messages/usage-error.ts';
import { openSite, printLines, printOutcome, refuse, routeArgument, writePlan } from './editing.ts';
import { siteOption } from './options.ts';
import { printProblems } from './report.ts';

interface Options extends BranchImportOptions {
  site: string;
  branches?: boolean;
  dryRun?: boolean;
}

const mostErrors = 100;

function readSpreadsheet(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError(`There is no file at ${file}.`);
  requireFileSize(stats.size);
  return readFileSync(file);
}

function printSheetErrors(file: string, errors: readonly SheetError[]): void {
  for (const { line, message } of errors.slice(0, mostErrors))
    printLines([
      `${file}${line === undefined ? '' : `:${line}`}  error`,
      ...message.split('\n').map((part) => `  ${part}`),
      '',
    ]);
  const cut = errors.length > mostErrors ? `; the first ${mostErrors} are shown` : '';
  if (errors.length > 0) printLines([`${plural(errors.length, 'error')} in ${file}${cut}.`]);
}

function tally(names: ImportPlan['routes'], created: string): string {
  const counts = (['updated', 'unchanged', 'skipped'] as const)
    .filter((kind) => names[kind].length > 0)
    .map((kind) => `${figure(names[kind].length)} ${kind}`);
  return [`${created} created`, ...counts].join(', ');
}

function summaryOf({ routes, branches }: ImportPlan, options: Options): string {
  const summary = [
    ...(options.branches ? [tally(branches, plural(branches.created.length, 'branch', 'branches'))] : []),
    ...(options.template === undefined ? [] : [tally(routes, plural(routes.created.length, 'page'))]),
  ].join('; ');
  return options.dryRun ? `Nothing was written. Without --dry-run: ${summary}.` : `${summary}.`;
}

async function planFor(editable: EditableSite, bytes: Buffer, options: Options): Promise<ImportPlan> {
  const { branches, template = '' } = options;
  if (branches) return (await import('../import/branches/import.ts')).planBranchImport(editable, bytes, options);
  return (await import('../import/import.ts')).planImport(editable, bytes, { ...options, template });
}

/** It draws on a terminal only, and clears itself. */
async function progressBar(): Promise<SingleBar> {
  const { default: progress } = await import('cli-progress');
  // Line wrapping is left on, so that Ctrl-C cannot leave the terminal without it.
  const options = { format: '{step} {bar} {value}/{total}', barsize: 30, clearOnComplete: true, linewrap: true };
  return new progress.SingleBar(options, progress.Presets.shades_classic);
}

async function run(file: string, options: Options): Promise<void> {
  if (options.template === undefined && !options.branches)
    throw new UsageError('Say what the rows become: pages with --template <name>, branches with --branches, or both.');
  const bar = await progressBar();
  const onProgress = (done: number, total: number): void =>
    done === 1 ? bar.start(total, done, { step: 'Checking' }) : bar.update(done);
  try {
    const bytes = readSpreadsheet(file);
    const editable = await openSite(options.site);
    if (!editable) return;
    const plan = await planFor(editable, bytes, { ...options, onProgress });
    bar.stop();
    if (plan.errors.length + plan.sheetErrors.length > 0) {
      if (plan.errors.length > 0) printProblems(plan.errors, options.site);
      printSheetErrors(file, plan.sheetErrors);
      printLines(plan.notes);
      refuse();
      return;
    }
    if (options.dryRun) {
      printLines(plan.branches.created.map((id) => `New branch: ${id}`));
      printLines(plan.routes.created.map((route) => `New page: ${route}`));
    } else {
      bar.start(plan.edits.size, 0, { step: 'Writing' });
      writePlan(editable, plan, () => bar.increment());
      bar.stop();
    }
    printOutcome(plan, options.site, summaryOf(plan, options));
  } catch (error) {
    bar.stop();
    if (!(error instanceof UnreadableSheet)) throw error;
    printSheetErrors(file, [error]);
    refuse();
  }
}

export const importPages = new Command('import')
  .description('add a page or a branch for each row of a spreadsheet, or none if any row is wrong')
  .argument('<file>', 'a CSV file or an .xlsx workbook')
  .option('--template <name>', 'the template of the pages')
  .option(
    '--branches',
    'make a branch of each row of a Google Business Profile spreadsheet, and with --template its page too',
  )
  .option(
    '--route <pattern>',
    'their routes, such as "/locations/{{city}}"; an exported sheet has its own',
    routeArgument,
  )
  .addOption(siteOption())
  .option('--sheet <name>', 'the sheet to read, if a workbook has several that fit')
  .option('--dry-run', 'say what would happen, and write nothing')
  .option('--update', 'change the values of existing pages and branches to match their rows')
  .action(run);
