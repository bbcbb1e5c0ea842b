import { Hono } from 'hono';
import { urlOf } from '../../../compiler/site/site.ts';
import { UsageError } from '../../../messages/usage-error.ts';
import { listen, type RunningServer } from '../../../server/http.ts';
import { openWorkspace, type Workspace } from '../../../server/workspace.ts';
import { digest } from '../../../store/cache.ts';
import { signInPath, studioPath } from '../../protocol/session.ts';
import type { Door } from '../door.ts';
import { createStudio } from '../handler.ts';
import { isolate } from '../policy.ts';
import type { Accounts } from './accounts.ts';
import { createEntrance } from './entrance.ts';
import { dropSessionSecret, sessionSecret } from './session-cookie.ts';

export interface HostedOptions {
  /** Where editors reach the studio, through the proxy. */
  origin: string;
  host: string;
  port: number;
}

export function createHostedStudio(workspace: Workspace, accounts: Accounts, origin: string): Hono {
  const door: Door = {
    originOf: () => origin,
    sessionOf(c) {
      const secret = sessionSecret(c);
      const editor = accounts.editorOf(secret);
      return editor && { editor, token: digest(`token ${secret}`).toString('hex') };
    },
    signOut(c) {
      accounts.endSession(sessionSecret(c));
      dropSessionSecret(c);
    },
    addressOnSite: (_, site, route) => site && urlOf(site, route),
  };
  return new Hono()
    .use(isolate)
    .route('/', createEntrance(workspace, accounts, origin))
    .on('GET', ['/', studioPath, `${studioPath}/`], async (c, next) =>
      door.sessionOf(c) ? next() : c.redirect(signInPath),
    )
    .route('/', createStudio(workspace, door));
}

/** Serves the studio behind sign-in, and nothing of the site but its pictures and fonts. */
export async function startHostedStudio(
  folder: string,
  accounts: Accounts,
  { origin, host, port }: HostedOptions,
): Promise<RunningServer & { workspace: Workspace }> {
  const workspace = await openWorkspace(folder);
  try {
    const publicName = new URL(origin).hostname;
    const siteUrl = (await workspace.current()).site?.context.settings.url;
    if (siteUrl !== undefined && new URL(siteUrl).hostname === publicName)
      throw new UsageError(
        `The site is published at ${publicName} too, where its scripts would share the editors' cookies, whatever the port. Give the studio a name of its own, such as studio.${publicName.replace(/^www\./, '')}.`,
      );
    const server = await listen([createHostedStudio(workspace, accounts, origin)], { host, port, publicName }, port);
    return { ...server, workspace, close: () => server.close().then(workspace.close) };
  } catch (error) {
    await workspace.close();
    throw error;
  }
}
