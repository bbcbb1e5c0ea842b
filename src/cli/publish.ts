import { Command, Option } from 'commander';
import type { Clash, Side } from '../deploy/join.ts';
import type { Obstacle } from '../deploy/obstacles.ts';
import type { Review, Status } from '../deploy/publisher.ts';
import type { Outcome } from '../deploy/send.ts';
import { nameOf, sentenceOf } from '../deploy/sentences.ts';
import { plural } from '../messages/counts.ts';
import { UsageError } from '../messages/usage-error.ts';
import { printLines } from './editing.ts';
import { existingSite, siteOption } from './options.ts';
import { isTerminal, prompt } from './prompt.ts';
import { printable, printProblems } from './report.ts';

interface Options {
  site: string;
  message?: string;
  keep?: Side;
  dryRun?: boolean;
}

const nothingLost = 'Nothing was published. Your changes are still in the site folder.';

function printReview({ changes, checklist }: Review): void {
  const lines = changes.first.map((change) => `  ${sentenceOf(change)}`);
  if (changes.more > 0) lines.push(`  and ${plural(changes.more, 'more change')}`);
  if (lines.length > 0) printLines(['Changes:', ...lines]);
  if (checklist.length === 0) return;
  printLines([
    `The launch checklist still holds ${plural(checklist.length, 'item')}, so a build with --launch will refuse the site:`,
    ...checklist.slice(0, 5).map(({ file, line, message }) => `  ${file}:${line}  ${message}`),
    ...(checklist.length > 5 ? ['  Run "mainstreet check --launch" for the rest.'] : []),
  ]);
}

function printClash(clash: Clash): void {
  const { file, mine = '(deleted)', theirs = '(deleted)' } = clash;
  printLines([`${nameOf(clash)} (${file})`, `  mine:   ${mine}`, `  theirs: ${theirs}`]);
}

async function askAbout(clash: Clash): Promise<Side> {
  printClash(clash);
  const faultIn = (text: string): string | undefined =>
    /^(m|mine|t|theirs)$/i.test(text.trim()) ? undefined : 'Type mine or theirs.';
  const answer = await prompt('Keep mine or theirs?', faultIn, nothingLost);
  return /^m/i.test(answer.trim()) ? 'mine' : 'theirs';
}

function stop({ message, remedy, detail }: Obstacle): never {
  const lines = [message, remedy, ...detail.split('\n').map((line) => line && `  ${line}`), nothingLost];
  throw new UsageError(lines.filter(Boolean).map(printable).join('\n'));
}

function statusInWords({ stage, url }: Status): string {
  if (stage === 'live') return `It is live at ${url}`;
  if (stage !== 'sent') return 'The site has been changed again since.';
  return url ? `It is not live at ${url} yet.` : 'The site\'s "url" is a stand-in, so it was not contacted.';
}

function refuse(outcome: Outcome, folder: string): void {
  if (outcome.kind === 'stopped') stop(outcome.obstacle);
  if (outcome.kind === 'errors') printProblems(outcome.problems, folder);
  if (outcome.kind === 'clashes') {
    console.log('Someone else has changed these too:');
    outcome.clashes.forEach(printClash);
    console.log('Choose for each in a terminal or in the studio, or for all with --keep mine or --keep theirs.');
  }
  console.log(nothingLost);
  process.exitCode = 1;
}

async function run({ site, message, keep, dryRun }: Options): Promise<void> {
  const { createPublisher } = await import('../deploy/publisher.ts');
  const publisher = createPublisher(existingSite(site));
  const review = await publisher.review();
  if (review.errors.length > 0) return refuse({ kind: 'errors', problems: review.errors }, site);
  printReview(review);
  if (dryRun) return review.obstacle ? stop(review.obstacle) : console.log('This was a dry run: nothing was sent.');

  const isInteractive = isTerminal();
  const chosen = new Map<string, Side>();
  const attempt = (): Promise<Outcome> =>
    publisher.publish({
      note: message,
      mayAsk: isInteractive,
      choices: ({ id }) => chosen.get(id) ?? keep,
      onTakenIn: (files) =>
        console.log(`Took in others' commits, which change ${plural(files.length, 'file')} of the site.`),
    });
  let outcome = await attempt();
  while (outcome.kind === 'clashes' && isInteractive) {
    console.log('Someone else has changed these too:');
    for (const clash of outcome.clashes) chosen.set(clash.id, await askAbout(clash));
    outcome = await attempt();
  }
  if (outcome.kind !== 'sent' && outcome.kind !== 'up-to-date') return refuse(outcome, site);
  const done = outcome.kind === 'sent' ? 'Sent.' : 'There is nothing new to send.';
  printLines([`${done} ${statusInWords(await publisher.status())}`]);
}

export const publish = new Command('publish')
  .description("check the site, commit its folder, take in others' commits, and push")
  .addOption(siteOption())
  .option('--message <text>', "the commit's message, in place of a summary of the changes")
  .addOption(
    new Option('--keep <side>', 'whose version stays in each field that both changed').choices(['mine', 'theirs']),
  )
  .option('--dry-run', 'show what would change, and send nothing')
  .action(run);
