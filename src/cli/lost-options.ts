import type { Command } from 'commander';
import { listWords } from '../messages/suggest.ts';
import { UsageError } from '../messages/usage-error.ts';

/** npm reads these as short for settings of its own. */
const npmSettings: Record<string, string> = { '--to': 'token_description', '--update': 'update_notifier' };

/**
 * PowerShell drops the "--" of `npm run import -- --dry-run`. npm then keeps the option as a setting of its own, which
 * shows only in the environment, and the command would run without it.
 */
export function refuseLostOptions(command: Command, argv: readonly string[], environment: NodeJS.ProcessEnv): void {
  const isGiven = (flag: string): boolean => argv.some((word) => word.split('=')[0] === flag);
  const isKept = (flag: string): boolean =>
    [flag.slice(2).replaceAll('-', '_'), npmSettings[flag]].some((name) => name && environment[`npm_config_${name}`]);
  const lost = command.options.flatMap(({ long }) => (long && isKept(long) && !isGiven(long) ? long : []));
  if (lost.length === 0) return;
  const script = environment['npm_lifecycle_event'];
  const example = `npm run ${script && script !== 'npx' ? script : command.name()} "--" ${lost.join(' ')}`;
  throw new UsageError(
    `npm kept ${listWords(lost)} for itself, so nothing was done. Put "--" before the options, in quotes for PowerShell: ${example}`,
  );
}
