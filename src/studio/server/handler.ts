import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { etag } from 'hono/etag';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { isSystemError } from '../../messages/system-error.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { readBody } from '../../server/bodies.ts';
import { createVersionStream } from '../../server/version-stream.ts';
import type { Workspace } from '../../server/workspace.ts';
import { EditConflict } from '../../store/transaction.ts';
import type { RefusalBody } from '../protocol/calls.ts';
import { largestBody, uploadKinds } from '../protocol/pictures.ts';
import {
  apiPath,
  eventsPath,
  sessionPath,
  signOutPath,
  siteLinkPath,
  studioPath,
  tokenHeader,
  type Session,
} from '../protocol/session.ts';
import { serveBundle } from './bundle.ts';
import { createCalls } from './calls.ts';
import type { Door } from './door.ts';
import { serveMedia } from './media.ts';
import { isolate } from './policy.ts';
import { ContentRefusal } from './refusal.ts';

interface Admitted {
  Variables: { session: Session };
}

function refuse(c: Context, status: ContentfulStatusCode, body: RefusalBody): Response {
  return c.json(body, status);
}

function parsed(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    // The call refuses it, like any other wrong shape.
    return undefined;
  }
}

function refuseFailedCall(error: unknown, c: Context): Response {
  if (isSystemError(error)) return refuse(c, 500, { message: `Nothing was written. ${error.message}` });
  if (!(error instanceof UsageError)) throw error;
  const problems = error instanceof ContentRefusal ? error.problems : undefined;
  return refuse(c, error instanceof EditConflict ? 409 : 400, { message: error.message, problems });
}

/** Serves the visual editor, and answers its calls. It answers every request, so it needs an origin to itself. */
export function createStudio(workspace: Workspace, door: Door): Hono {
  const { answerTo, upload, previewedFiles } = createCalls(workspace);
  const streamVersions = createVersionStream(workspace.current, workspace.onChange);

  const admit: MiddlewareHandler<Admitted> = async (c, next) => {
    const session = door.sessionOf(c);
    if (!session) return refuse(c, 401, { message: 'Sign in first.' });
    c.set('session', session);
    return next();
  };

  // A browser sends cookies from other ports and sibling names too, so they prove nothing about the page that asks.
  const ownPageOnly: MiddlewareHandler<Admitted> = async (c, next) => {
    const isOwn = c.req.method === 'POST' && c.req.header('Origin') === door.originOf(c);
    if (isOwn && (await timingSafeEqual(c.req.header(tokenHeader) ?? '', c.var.session.token))) return next();
    return refuse(c, 403, { message: "Only the studio's own page may ask this." });
  };

  const api = new Hono<Admitted>().onError(refuseFailedCall).all('/:name{.*}', ownPageOnly, async (c) => {
    const name = c.req.path.slice(apiPath.length + 1);
    const answer = answerTo(name);
    if (name !== 'upload' && !answer) return refuse(c, 404, { message: `The studio has no call named "${name}".` });
    const body = await readBody(c, largestBody);
    if (!body) return refuse(c, 413, { message: `This is larger than ${largestBody / 1e6} MB.` });
    // A slow sender may have been removed since the request began.
    if (!door.sessionOf(c)) return refuse(c, 401, { message: 'Sign in first.' });
    const { editor } = c.var.session;
    if (answer) return c.json<object>(await answer(parsed(body), editor, c.req.raw.signal));
    const kind = uploadKinds.find((known) => known === c.req.query('kind')) ?? 'picture';
    return c.json(await upload({ name: c.req.query('name') ?? '', kind, bytes: body }, editor));
  });

  const leadToSite = async (c: Context): Promise<Response> => {
    const route = c.req.path.slice(siteLinkPath.length) || '/';
    const address = door.addressOnSite(c, (await workspace.current()).site, route);
    return address === undefined ? c.text('The site has no address yet.', 404) : c.redirect(address);
  };

  const studio = new Hono<Admitted>()
    .use(isolate, admit)
    .route(apiPath, api)
    .post(signOutPath, ownPageOnly, (c) => {
      door.signOut?.(c);
      return c.json({});
    })
    .get('/', (c) => c.redirect(studioPath))
    .get(sessionPath, (c) => c.json(c.var.session))
    .get(eventsPath, (c) => streamVersions(c, () => door.sessionOf(c) !== undefined))
    .get(`${siteLinkPath}/*`, leadToSite)
    .get(`${studioPath}/*`, serveBundle)
    .get('*', etag(), async (c) =>
      serveMedia(c, await workspace.current(), () => previewedFiles(c.var.session.editor)),
    );
  return new Hono().route('/', studio);
}
