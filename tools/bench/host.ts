import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { fileType } from '../../src/publish/file-types.ts';
import { sendFile } from '../../src/server/bodies.ts';
import { listen, type RunningServer } from '../../src/server/http.ts';

export interface Host extends RunningServer {
  /** Every file sent so far, with its size as sent. */
  sent: { path: string; bytes: number }[];
}

/** The file that a static host would answer a path with. */
export function fileAt(out: string, path: string): string | undefined {
  return [path, `${path}.html`, `${path}/index.html`]
    .map((candidate) => join(out, candidate))
    .find((file) => existsSync(file) && statSync(file).isFile());
}

/** The one server for every tool's output: gzip, pages never cached, everything else cached. */
export async function host(out: string): Promise<Host> {
  const sent: Host['sent'] = [];
  const serve = new Hono().get('*', (c) => {
    const file = fileAt(out, c.req.path);
    if (!file) return c.notFound();
    const type = fileType(file);
    const compresses = /text|json|xml/.test(type);
    const body = compresses ? gzipSync(readFileSync(file)) : readFileSync(file);
    if (compresses) c.header('Content-Encoding', 'gzip');
    if (type !== 'text/html') c.header('Cache-Control', 'max-age=31536000');
    sent.push({ path: c.req.path, bytes: body.length });
    return sendFile(c, file, body);
  });
  return { ...(await listen([serve], { host: '127.0.0.1', port: 0 }, 0)), sent };
}

export function totalBytes(files: Host['sent']): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
