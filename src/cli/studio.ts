import { Command, InvalidArgumentError } from 'commander';
import type { HostedOptions } from '../studio/server/hosted/start.ts';
import { existingSite, hostOption, isLoopback, portOption, siteOption } from './options.ts';
import { printProblems } from './report.ts';

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new InvalidArgumentError('Give an address with no path, like https://studio.example.com.');
  if (url.protocol === 'http:' && !isLoopback(url.hostname))
    throw new InvalidArgumentError('Passwords need HTTPS. Give the address of the proxy, starting with https://.');
  return url.origin;
}

async function run(options: HostedOptions & { site: string }): Promise<void> {
  const [{ startHostedStudio }, { Accounts }, { accountsFolderOf }] = await Promise.all([
    import('../studio/server/hosted/start.ts'),
    import('../studio/server/hosted/accounts.ts'),
    import('../studio/server/hosted/accounts-folder.ts'),
  ]);
  const accounts = new Accounts(accountsFolderOf(existingSite(options.site)));
  const server = await startHostedStudio(options.site, accounts, options);
  try {
    accounts.noteOrigin(options.origin);
  } catch (error) {
    await server.close();
    throw error;
  }
  const { problems } = await server.workspace.current();
  if (problems.length > 0) printProblems(problems, options.site);
  const editors = accounts.emails().join(', ') || 'None yet. Run "mainstreet invite EMAIL".';
  console.log(
    `Studio    ${options.origin}/\nProxy to  ${server.origin}/\nAccounts  ${accounts.folder}\nEditors   ${editors}`,
  );
}

export const studio = new Command('studio')
  .description('serve the studio behind sign-in, for an HTTPS proxy to pass requests to')
  .requiredOption('--origin <url>', 'the address at which editors reach it', parseOrigin)
  .addOption(siteOption())
  // A proxy is told one port, so a busy one is an error and no reason to take the next.
  .addOption(portOption().default(4180))
  .addOption(hostOption())
  .action(run);
