import type { Context } from 'hono';
import { fileType } from '../publish/file-types.ts';
import type { Content } from '../publish/output.ts';

/** Matches a Content-Type with or without its charset. */
export const textTypes = /^text\/|(json|xml)(;|$)/;

export function sendFile(c: Context, path: string, content: Content): Response {
  // Hono's type rules out shared memory, which no file is read into.
  return c.body(content as string | Uint8Array<ArrayBuffer>, { headers: { 'Content-Type': fileType(path) } });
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
