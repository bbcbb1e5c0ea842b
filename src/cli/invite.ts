import { Command } from 'commander';
import { quote } from '../messages/phrases.ts';
import { UsageError } from '../messages/usage-error.ts';
import { invitationPath } from '../studio/protocol/session.ts';
import { existingSite, siteOption } from './options.ts';

const emailPattern = /^[^\s@<>,;:"\p{C}]{1,64}@[\p{L}\p{N}-]{1,63}(\.[\p{L}\p{N}-]{1,63}){1,8}$/u;

async function run(typed: string, options: { site: string; remove?: boolean }): Promise<void> {
  const [{ Accounts, invitationDays, tidyEmail }, { accountsFolderOf }] = await Promise.all([
    import('../studio/server/hosted/accounts.ts'),
    import('../studio/server/hosted/accounts-folder.ts'),
  ]);
  const email = tidyEmail(typed);
  if (!emailPattern.test(email))
    throw new UsageError(`${quote(typed)} is not an e-mail address. Write it like owner@example.com.`);
  const accounts = new Accounts(accountsFolderOf(existingSite(options.site)));

  if (options.remove) {
    if (accounts.remove(email)) return console.log(`Removed ${email}, and ended their sessions.`);
    const others = accounts.emails();
    throw new UsageError(
      others.length > 0
        ? `${email} is not an editor. The editors are ${others.join(', ')}.`
        : `There are no editors in ${accounts.folder}. Run this as the studio's user, with the same --site.`,
    );
  }

  const origin = accounts.origin();
  // The link stands alone on standard output, for a script to mail.
  console.log(`${origin ?? ''}${invitationPath}/${accounts.invite(email)}`);
  console.error(`Send this link to ${email}. It sets a password, and works once, within ${invitationDays} days.`);
  if (origin === undefined)
    console.error(
      `Put the studio's address before it: no studio has run with the accounts in ${accounts.folder} yet. If one is running, invite again as its user, with the same --site.`,
    );
}

export const invite = new Command('invite')
  .description('print a link with which an editor of the hosted studio sets a password')
  .argument('<email>', "the editor's e-mail address")
  .option('--remove', 'remove the editor, and end their sessions')
  .addOption(siteOption())
  .action(run);
