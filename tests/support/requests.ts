import { request, type IncomingHttpHeaders, type RequestOptions } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Sends a path and headers exactly as given, which fetch would tidy, and follows no redirect. */
export function ask(origin: string, path: string, options: RequestOptions = {}, body?: string | Buffer) {
  return new Promise<{ status: number; headers: IncomingHttpHeaders; body: Buffer }>((resolve, reject) => {
    request(origin, { ...options, path }, (response) => {
      const { statusCode: status = 0, headers } = response;
      buffer(response).then((bytes) => resolve({ status, headers, body: bytes }), reject);
    })
      .on('error', reject)
      .end(body);
  });
}
