import { UsageError } from '../messages/usage-error.ts';

export function isTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

/** Asks until `faultIn` finds nothing wrong. Ctrl-C ends the command with `whenCancelled`. */
export async function prompt(
  message: string,
  faultIn: (text: string) => string | undefined,
  whenCancelled = 'Nothing was changed.',
): Promise<string> {
  const { default: input } = await import('@inquirer/input');
  return input({ message, validate: (text) => faultIn(text) ?? true }).catch((error: unknown) => {
    throw error instanceof Error && error.name === 'ExitPromptError' ? new UsageError(whenCancelled) : error;
  });
}
