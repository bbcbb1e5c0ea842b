import type { Command, Option } from 'commander';
import { listWords } from '../messages/phrases.ts';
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
  const event = environment['npm_lifecycle_event'];
  const script = event === 'npx' ? undefined : event;
  // npm reads "--format" as a setting that is on already, so the only trace of it is its value, left standing alone.
  const isStranded = ({ long, argChoices }: Option): boolean =>
    long === '--format' &&
    Boolean(script) &&
    argv.some((word, index) => argChoices?.includes(word) && !argv[index - 1]?.startsWith('--'));
  const lost = command.options.filter(
    (option) => option.long && !isGiven(option.long) && (isKept(option.long) || isStranded(option)),
  );
  if (lost.length === 0) return;
  const needed = command.registeredArguments
    .filter(({ required }) => required)
    .map((argument) => `<${argument.name()}>`);
  const example = ['npm run', script || command.name(), '"--"', ...needed, ...lost.map(({ flags }) => flags)].join(' ');
  const names = listWords(lost.flatMap(({ long }) => long ?? []));
  throw new UsageError(
    `npm kept ${names} for itself, so nothing was done. Put "--" before the options, in quotes for PowerShell: ${example}`,
  );
}
