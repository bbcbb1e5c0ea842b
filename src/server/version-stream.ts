import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';

/** A proxy hangs up on a silent stream. It is also how soon a stream notices that it is no longer allowed. */
const pulse = 2000;

interface Versioned {
  version: string;
}

type VersionStream = (c: Context, isAllowed?: () => boolean) => Response;

/** Answers with an event stream that names the site's version, now and at each change. */
export function createVersionStream(
  now: () => Versioned | Promise<Versioned>,
  onChange: (listener: (changed: Versioned) => void) => void,
): VersionStream {
  const senders = new Set<(text: string) => void>();
  onChange(({ version }) => {
    for (const send of senders) send(`data: ${version}\n\n`);
  });
  return (c, isAllowed = () => true) => {
    const response = streamSSE(c, async (stream) => {
      const send = (text: string): void => (isAllowed() ? void stream.write(text) : stream.abort());
      const ended = new Promise<void>((resolve) => stream.onAbort(resolve));
      const timer = setInterval(send, pulse, ':\n\n');
      senders.add(send);
      send(`data: ${(await now()).version}\n\n`);
      await ended;
      senders.delete(send);
      clearInterval(timer);
    });
    response.headers.set('Cache-Control', 'no-store');
    response.headers.set('X-Accel-Buffering', 'no');
    return response;
  };
}
