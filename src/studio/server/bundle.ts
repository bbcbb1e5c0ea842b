import { readdirSync, readFileSync } from 'node:fs';
import type { Context } from 'hono';
import { sendFile } from '../../server/bodies.ts';
import { packageRoot } from '../../store/engine-files.ts';
import { studioPath } from '../protocol/session.ts';
import { pagePolicy } from './policy.ts';

const bundleFolder = new URL('engine/studio/', packageRoot);

/** The studio's page, and the files of its client. */
export function serveBundle(c: Context): Response {
  const name = c.req.path.slice(studioPath.length + 1);
  const names = readdirSync(bundleFolder);
  if (names.includes(name)) {
    c.header('Cache-Control', 'private, max-age=31536000, immutable');
    return sendFile(c, name, readFileSync(new URL(name, bundleFolder)));
  }
  if (name !== '') return c.text('Not found', 404);
  const address = (pattern: RegExp): string => `${studioPath}/${names.find((file) => pattern.test(file)) ?? ''}`;
  const head = [
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
    `<link rel="stylesheet" href="${address(/\.css$/)}"><script type="module" src="${address(/^studio-.*\.js$/)}"></script>`,
  ].join('');
  c.header('Content-Security-Policy', pagePolicy);
  return c.html(
    `<!DOCTYPE html><html lang="en"><head>${head}</head><body><noscript>The studio needs JavaScript.</noscript></body></html>`,
  );
}
