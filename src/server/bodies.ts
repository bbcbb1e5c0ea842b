import type { Context } from 'hono';
import parseRange from 'range-parser';
import { fileType } from '../publish/file-types.ts';
import type { Content } from '../publish/output.ts';

/** Matches a Content-Type with or without its charset. */
export const textTypes = /^text\/|(json|xml)(;|$)/;

/** Safari plays no video, and no browser seeks in one, unless it can ask for a part. Text is compressed instead. */
function sendPart(c: Context, bytes: Uint8Array<ArrayBuffer>): Response {
  c.header('Accept-Ranges', 'bytes');
  const { length } = bytes;
  // Without a validator to hold an If-Range to, the whole file is the safe answer.
  const asked = c.req.header('If-Range') ? undefined : c.req.header('Range');
  const ranges = parseRange(length, asked ?? '');
  if (ranges === -1) return c.body(null, 416, { 'Content-Range': `bytes */${length}` });
  const [only, ...others] = ranges === -2 || ranges.type !== 'bytes' ? [] : ranges;
  if (!only || others.length > 0) return c.body(bytes);
  const { start, end } = only;
  return c.body(bytes.subarray(start, end + 1), 206, { 'Content-Range': `bytes ${start}-${end}/${length}` });
}

export function sendFile(c: Context, path: string, content: Content): Response {
  const type = fileType(path);
  c.header('Content-Type', type);
  // Hono's type rules out shared memory, which no file is read into.
  const body = content as string | Uint8Array<ArrayBuffer>;
  return typeof body === 'string' || textTypes.test(type) ? c.body(body) : sendPart(c, body);
}

/**
 * The body of a request, or nothing if it is longer than `limit` bytes. Hono's `bodyLimit` would hang up on a sender
 * that is still writing, and fails on a chunked body unless the global Request is replaced.
 */
export async function readBody(c: Context, limit: number): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of c.req.raw.body ?? []) {
    length += chunk.length;
    if (length <= limit) chunks.push(chunk);
  }
  return length <= limit ? Buffer.concat(chunks) : undefined;
}
