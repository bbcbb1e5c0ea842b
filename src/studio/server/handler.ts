import { readdirSync, readFileSync } from 'node:fs';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { engineFolderName } from '../../format/route.ts';
import { isSystemError } from '../../messages/system-error.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { readOutput } from '../../publish/output.ts';
import { readBody, sendFile } from '../../server/bodies.ts';
import { isFromOwnOrigin } from '../../server/guards.ts';
import { sitePath } from '../../server/host.ts';
import type { Workspace } from '../../server/workspace.ts';
import { packageRoot } from '../../store/engine-files.ts';
import { EditConflict } from '../../store/transaction.ts';
import type { RefusalBody } from '../protocol/calls.ts';
import { createCalls } from './calls.ts';
import { ContentRefusal } from './refusal.ts';

const studioPath = '/_studio';
const apiPath = `${studioPath}/api`;
const bundleFolder = new URL('engine/studio/', packageRoot);
const largestBody = 40_000_000;

/** The studio loads nothing from elsewhere, and no other page may frame it. */
const policy =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'none'; frame-ancestors 'none'";

function refuse(c: Context, status: ContentfulStatusCode, body: RefusalBody): Response {
  return c.json(body, status);
}

function serveBundle(c: Context): Response {
  const name = c.req.path.slice(studioPath.length + 1);
  const names = readdirSync(bundleFolder);
  if (names.includes(name)) {
    c.header('Cache-Control', 'max-age=31536000, immutable');
    return sendFile(c, name, readFileSync(new URL(name, bundleFolder)));
  }
  if (name !== '') return c.text('Not found', 404);
  const address = (pattern: RegExp): string => `${studioPath}/${names.find((file) => pattern.test(file)) ?? ''}`;
  const head = [
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
    `<link rel="stylesheet" href="${address(/\.css$/)}"><script type="module" src="${address(/^studio-.*\.js$/)}"></script>`,
  ].join('');
  c.header('Content-Security-Policy', policy);
  return c.html(
    `<!DOCTYPE html><html lang="en"><head>${head}</head><body><noscript>The studio needs JavaScript.</noscript></body></html>`,
  );
}

/**
 * Every server refuses a Host that is not its own, so an Origin that matches the Host is this server's. The site's
 * pages share that origin and may run outside script, so the request must also name the studio as its referrer.
 */
const studioOnly: MiddlewareHandler = async (c, next) => {
  const { origin, referer } = c.req.header();
  const isFromStudio =
    origin !== undefined && isFromOwnOrigin(c) && referer?.replace(/\/?(\?.*)?$/, '') === origin + studioPath;
  if (c.req.method === 'POST' && isFromStudio) return next();
  return refuse(c, 403, { message: "Only the studio's own page may ask this." });
};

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

/** Serves the visual editor, and answers its calls. */
export function createStudio(workspace: Workspace): Hono {
  const { answerTo, upload, previewedFiles } = createCalls(workspace);

  const api = new Hono().onError(refuseFailedCall).all('/:name{.*}', studioOnly, async (c) => {
    const name = c.req.path.slice(apiPath.length + 1);
    const answer = answerTo(name);
    if (name !== 'upload' && !answer) return refuse(c, 404, { message: `The studio has no call named "${name}".` });
    const body = await readBody(c, largestBody);
    if (!body) return refuse(c, 413, { message: `This is larger than ${largestBody / 1e6} MB.` });
    return c.json<object>(await (answer ? answer(parsed(body)) : upload(c.req.query('name') ?? '', body)));
  });

  const serveUnsavedPicture: MiddlewareHandler = async (c, next) => {
    if (!c.req.path.includes(`/${engineFolderName}/`)) return next();
    const { site, publication } = await workspace.current();
    const path = sitePath(c, site?.base ?? '/')?.slice(1) ?? '';
    const files = publication?.files.has(path) ? undefined : previewedFiles();
    const content = files && (await readOutput(files, path));
    return content === undefined ? next() : sendFile(c, path, content);
  };

  return new Hono().route(apiPath, api).all(`${studioPath}/*`, serveBundle).use(serveUnsavedPicture);
}
