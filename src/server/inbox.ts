import { Hono } from 'hono';
import { escapeHtml } from '../format/html.ts';
import { isObject, type JsonObject } from '../format/json.ts';
import { readBody } from './bodies.ts';
import { isFromOwnOrigin } from './guards.ts';
import { toolPage } from './tool-page.ts';

const inboxPath = '/_inbox';

/** Tells a page where the inbox is. Built files never hold it. */
export const inboxTag = `<meta name="mainstreet-inbox" content="${inboxPath}">`;

const mostMessages = 200;
const mostBytes = 60_000;

/** The request as the mail service would have received it, and when it came. */
type Message = JsonObject & { template_params: JsonObject; received: string };

function messageHtml({ template_params: parameters, received }: Message): string {
  const shown = (value: unknown): string => escapeHtml(typeof value === 'string' ? value : JSON.stringify(value));
  const rows = Object.entries(parameters).map(
    ([name, value]) => `<dt>${escapeHtml(name)}</dt><dd>${shown(value)}</dd>`,
  );
  return `<article><h2>${shown(parameters['subject'] ?? 'No subject')}</h2><small>${received}</small><dl>${rows.join('')}</dl></article>`;
}

function parseMessage(body: Buffer): Message | undefined {
  try {
    const sent: unknown = JSON.parse(body.toString());
    if (!isObject(sent) || !['user_id', 'service_id', 'template_id'].every((key) => sent[key])) return undefined;
    const parameters = sent['template_params'];
    return isObject(parameters)
      ? { ...sent, template_params: parameters, received: new Date().toISOString() }
      : undefined;
  } catch {
    return undefined;
  }
}

const paths = (below: string): string[] => [inboxPath + below, `${inboxPath}${below}/`];

/** A stand-in for the mail service that speaks its protocol, so that forms work before there are any keys. */
export function createInbox(): Hono {
  let messages: Message[] = [];
  return new Hono()
    .on('POST', paths('/api/v1.0/email/send'), async (c) => {
      if (!isFromOwnOrigin(c)) return c.text('The inbox takes messages only from pages of this server.', 403);
      const body = await readBody(c, mostBytes);
      if (!body) return c.text('The message is larger than the mail service allows.', 413);
      const message = parseMessage(body);
      if (!message) return c.text('Send JSON with user_id, service_id, template_id and template_params.', 400);
      messages = [message, ...messages].slice(0, mostMessages);
      return c.text('OK');
    })
    .on('ALL', paths('/messages.json'), (c) => c.json<object>(messages))
    .on('ALL', paths(''), (c) => {
      const about =
        '<p>While the site has no mail keys, its forms deliver here. Messages are kept until this server stops.</p>';
      const list = messages.map(messageHtml).join('') || '<article>No messages yet.</article>';
      return c.html(toolPage('Inbox', about + list));
    });
}
