import { readdirSync, readFileSync } from 'node:fs';
import { lookup } from 'mrmime';
import { engineFolderName } from '../../format/route.ts';
import { isSystemError } from '../../messages/system-error.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { packageRoot } from '../../publish/engine.ts';
import { readOutput } from '../../publish/output.ts';
import { sitePath } from '../../server/host.ts';
import { isFromOwnOrigin, readBody, respond, type Exchange, type Handler } from '../../server/http.ts';
import type { Workspace } from '../../server/workspace.ts';
import { EditConflict } from '../../store/transaction.ts';
import type { Calls, RefusalBody } from '../protocol/calls.ts';
import { inputOf, isCall } from '../protocol/inputs.ts';
import { createCalls } from './calls.ts';
import { ContentRefusal } from './refusal.ts';

const studioPath = '/_studio';
const bundleFolder = new URL('engine/studio/', packageRoot);
const largestBody = 40_000_000;

/** The studio loads nothing from elsewhere, and no other page may frame it. */
const policy =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'none'; frame-ancestors 'none'";

function refuse(exchange: Exchange, status: number, body: RefusalBody): true {
  return respond(exchange, status, 'application/json', JSON.stringify(body));
}

function serveBundle(exchange: Exchange, name: string): true {
  const names = readdirSync(bundleFolder);
  if (names.includes(name)) {
    exchange.response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    return respond(exchange, 200, lookup(name) ?? 'text/plain', readFileSync(new URL(name, bundleFolder)));
  }
  if (name !== '') return respond(exchange, 404, 'text/plain', 'Not found');
  const address = (pattern: RegExp): string => `${studioPath}/${names.find((file) => pattern.test(file)) ?? ''}`;
  const head = [
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
    `<link rel="stylesheet" href="${address(/\.css$/)}"><script type="module" src="${address(/^studio-.*\.js$/)}"></script>`,
  ].join('');
  exchange.response.setHeader('Content-Security-Policy', policy);
  return respond(
    exchange,
    200,
    'text/html',
    `<!DOCTYPE html><html lang="en"><head>${head}</head><body><noscript>The studio needs JavaScript.</noscript></body></html>`,
  );
}

/**
 * Every server refuses a Host that is not its own, so an Origin that matches the Host is this server's. The site's
 * pages share that origin and may run outside script, so the request must also name the studio as its referrer.
 */
function isFromStudio(exchange: Exchange): boolean {
  const { origin, referer } = exchange.request.headers;
  if (origin === undefined || !isFromOwnOrigin(exchange)) return false;
  return referer?.replace(/\/?(\?.*)?$/, '') === origin + studioPath;
}

/** Serves the visual editor, and answers its calls. */
export function createStudio(workspace: Workspace): Handler {
  const { answers, upload, previewedFiles } = createCalls(workspace);
  const answer = async <Name extends keyof Calls>(name: Name, body: Buffer): Promise<Calls[Name]['output']> =>
    answers[name](inputOf(name, body), await workspace.current());

  const serveCall = async (exchange: Exchange, name: string): Promise<true> => {
    if (exchange.request.method !== 'POST' || !isFromStudio(exchange))
      return refuse(exchange, 403, { message: "Only the studio's own page may ask this." });
    if (name !== 'upload' && !isCall(name))
      return refuse(exchange, 404, { message: `The studio has no call named "${name}".` });
    const body = await readBody(exchange.request, largestBody);
    if (!body) return refuse(exchange, 413, { message: `This is larger than ${largestBody / 1e6} MB.` });
    try {
      const output = await (name === 'upload'
        ? upload(exchange.url.searchParams.get('name') ?? '', body)
        : answer(name, body));
      return respond(exchange, 200, 'application/json', JSON.stringify(output));
    } catch (error) {
      if (isSystemError(error)) return refuse(exchange, 500, { message: `Nothing was written. ${error.message}` });
      if (!(error instanceof UsageError)) throw error;
      const problems = error instanceof ContentRefusal ? error.problems : undefined;
      return refuse(exchange, error instanceof EditConflict ? 409 : 400, { message: error.message, problems });
    }
  };

  const serveUnsavedPicture = async (exchange: Exchange): Promise<boolean> => {
    const { site, publication } = await workspace.current();
    const path = sitePath(exchange, site?.base ?? '/')?.slice(1) ?? '';
    const files = publication?.files.has(path) ? undefined : previewedFiles();
    const content = files && (await readOutput(files, path));
    return content !== undefined && respond(exchange, 200, lookup(path) ?? 'application/octet-stream', content);
  };

  return (exchange) => {
    const { pathname } = exchange.url;
    if (!`${pathname}/`.startsWith(`${studioPath}/`))
      return pathname.includes(`/${engineFolderName}/`) && serveUnsavedPicture(exchange);
    const name = pathname.slice(studioPath.length + 1);
    return name.startsWith('api/') ? serveCall(exchange, name.slice('api/'.length)) : serveBundle(exchange, name);
  };
}
