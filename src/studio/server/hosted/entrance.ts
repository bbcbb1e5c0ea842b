import { Hono, type Context, type MiddlewareHandler } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { readBody } from '../../../server/bodies.ts';
import type { Workspace } from '../../../server/workspace.ts';
import { invitationPath, signedOutQuery, signInPath, studioPath } from '../../protocol/session.ts';
import { tidyEmail, type Accounts } from './accounts.ts';
import { createAttempts } from './attempts.ts';
import { hashPassword, longestPassword, shortestPassword } from './passwords.ts';
import {
  invitationScreen,
  longestName,
  screenHtml,
  screenPolicy,
  signInScreen,
  spentInvitationScreen,
  type Screen,
} from './screens.tsx';
import { keepSessionSecret, sessionSecret } from './session-cookie.ts';

const largestForm = 8000;

interface Posted {
  Variables: { field: (name: string) => string };
}

function faultInInvitation(name: string, email: string, password: string, again: string): string | undefined {
  if (!/[\p{L}\p{N}]/u.test(name) || name.length > longestName)
    return `Give your name, in up to ${longestName} letters.`;
  // Git ends an author's name at either bracket.
  if (/[<>\p{Cc}]/u.test(name)) return 'A name cannot hold < or >, or hidden characters.';
  if (password.length < shortestPassword || password.length > longestPassword)
    return `A password has from ${shortestPassword} to ${longestPassword} characters.`;
  if (new Set(password).size < 5 || [email, name.toLowerCase()].includes(password.toLowerCase()))
    return 'That password is too easy to guess. Try a few unrelated words.';
  return password === again ? undefined : 'The two passwords differ. Type them again.';
}

/** The only routes that answer someone who is not signed in. */
export function createEntrance(workspace: Workspace, accounts: Accounts, origin: string): Hono<Posted> {
  const attempts = createAttempts(accounts);

  const show = async (c: Context, screen: Screen, status: ContentfulStatusCode = 200): Promise<Response> => {
    c.header('Content-Security-Policy', screenPolicy);
    return c.html(screenHtml(screen, (await workspace.current()).site?.context.settings), status);
  };

  const ownForm: MiddlewareHandler<Posted> = async (c, next) => {
    if (c.req.header('Origin') !== origin) return c.text(`Sign in at ${origin}.`, 403);
    const body = await readBody(c, largestForm);
    if (!body) return c.text('This is more than the form holds.', 413);
    const form = new URLSearchParams(body.toString());
    c.set('field', (name) => form.get(name) ?? '');
    return next();
  };

  const enter = (c: Context, secret: string): void => {
    accounts.endSession(sessionSecret(c));
    keepSessionSecret(c, secret);
  };

  return new Hono<Posted>()
    .get(signInPath, (c) => show(c, signInScreen({ hasSignedOut: c.req.query(signedOutQuery) !== undefined })))
    .post(signInPath, ownForm, async (c) => {
      const email = tidyEmail(c.var.field('email'));
      const outcome = await attempts.signIn(email, c.var.field('password'));
      // The open studio signs in again without leaving its page.
      const isFromStudio = c.req.header('Accept') === 'application/json';
      if ('secret' in outcome) {
        enter(c, outcome.secret);
        return isFromStudio ? c.json({}) : c.redirect(studioPath, 303);
      }
      const { status, message } = outcome;
      return isFromStudio ? c.json({ message }, status) : show(c, signInScreen({ email, fault: message }), status);
    })
    .get(`${invitationPath}/:secret`, (c) => {
      const email = accounts.inviteeOf(c.req.param('secret'));
      if (email === undefined) return show(c, spentInvitationScreen, 410);
      return show(c, invitationScreen({ email, name: accounts.find(email)?.name }));
    })
    .post(`${invitationPath}/:secret`, ownForm, async (c) => {
      const email = accounts.inviteeOf(c.req.param('secret'));
      if (email === undefined) return show(c, spentInvitationScreen, 410);
      const [name, password] = [c.var.field('name').replace(/\s+/g, ' ').trim(), c.var.field('password')];
      const fault = faultInInvitation(name, email, password, c.var.field('again'));
      if (fault) return show(c, invitationScreen({ email, name, fault }), 400);
      const secret = accounts.accept(c.req.param('secret'), name, await hashPassword(password));
      if (secret === undefined) return show(c, spentInvitationScreen, 410);
      await attempts.forgive(email);
      enter(c, secret);
      return c.redirect(studioPath, 303);
    });
}
