import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { isSystemError } from '../messages/system-error.ts';
import { UsageError } from '../messages/usage-error.ts';
import { block } from './block.ts';
import { build } from './build.ts';
import { check } from './check.ts';
import { dev } from './dev.ts';
import { exportPages } from './export.ts';
import { importPages } from './import.ts';
import { init } from './init.ts';
import { invite } from './invite.ts';
import { refuseLostOptions } from './lost-options.ts';
import { move } from './move.ts';
import { newPage } from './new.ts';
import { preview } from './preview.ts';
import { publish } from './publish.ts';
import { remove } from './remove.ts';
import { studio } from './studio.ts';
import { translate } from './translate.ts';

const commands = [
  check,
  build,
  dev,
  preview,
  newPage,
  importPages,
  exportPages,
  move,
  remove,
  translate,
  publish,
  block,
  init,
  studio,
  invite,
];

/** Runs the command line. Exit status: 0 fine, 1 the content has errors, 2 the call is wrong. */
export async function main(argv: readonly string[]): Promise<void> {
  const program = new Command('mainstreet')
    .description('Compiles a folder of JSON pages into a website.')
    .version(version)
    .hook('preSubcommand', (_, command) => refuseLostOptions(command, argv, process.env))
    .exitOverride();
  for (const command of commands) program.addCommand(command.exitOverride());
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    // A full disk or a folder that may not be written is the caller's to mend, and needs no stack trace.
    if (!(error instanceof UsageError || isSystemError(error))) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
