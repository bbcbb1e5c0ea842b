import { InvalidArgumentError } from 'commander';
import { errorsOf, isEditable, type EditableSite, type Plan } from '../edit/plan.ts';
import { plural } from '../messages/counts.ts';
import { compileSite } from '../own-blocks/compile-site.ts';
import { readSite } from '../store/site-source.ts';
import { applyChange } from '../store/transaction.ts';
import { existingSite } from './options.ts';
import { printable, printProblems } from './report.ts';

// What the commands that change a site's pages have in common.

const mostWarnings = 5;

/** A route may be typed without its first slash, which Git Bash would turn into a folder, or with one at its end. */
export function routeArgument(typed: string): string {
  if (/^[A-Za-z]:[/\\]/.test(typed))
    throw new InvalidArgumentError('Git Bash turns a / at the start of a route into a folder: leave the slash out.');
  return `/${typed.replace(/^\/|\/$/g, '')}`;
}

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) console.log(lines.map(printable).join('\n'));
}

export function refuse(): void {
  console.log('Nothing was changed.');
  process.exitCode = 1;
}

/** The site, unless errors in _site.json leave nothing to build on. */
export async function openSite(folder: string): Promise<EditableSite | undefined> {
  const compilation = await compileSite(readSite(existingSite(folder)));
  if (isEditable(compilation)) return compilation;
  printProblems(errorsOf(compilation), folder);
  refuse();
  return undefined;
}

/** Ctrl-C waits for a listener, and a listener waits for the writing to end, so a change is never cut in half. */
export function writePlan({ site }: EditableSite, plan: Plan, onFile?: () => void): void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  const wait = (): void => undefined;
  for (const signal of signals) process.on(signal, wait);
  try {
    applyChange(site.source, plan, onFile);
  } finally {
    for (const signal of signals) process.off(signal, wait);
  }
}

export function printOutcome({ notes, warnings }: Plan, folder: string, summary: string): void {
  if (warnings.length > mostWarnings)
    console.log(`This adds ${plural(warnings.length, 'warning')}. Run check to read them.`);
  else if (warnings.length > 0) printProblems(warnings, folder);
  printLines([...notes, summary]);
}

/** Writes a plan and says what it did, or says why it is refused. */
export function carryOut(editable: EditableSite, plan: Plan, folder: string, summary: string): void {
  if (plan.errors.length > 0) {
    printProblems(plan.errors, folder);
    refuse();
    return;
  }
  writePlan(editable, plan);
  printOutcome(plan, folder, summary);
}
