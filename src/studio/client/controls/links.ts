import { parseLink } from '../../../fields/address.ts';
import { linkedNumber } from '../../../format/phone.ts';
import { canonicalPath } from '../../../format/route.ts';
import { pageAtRoute } from '../../protocol/entries.ts';

// Links as people type and read them.

interface Page {
  title: string;
  route: string;
}

/** "Page: Contact", "Phone call: 555 0100", or the web address. `readLink` reads it back. */
export function linkInWords(href: string, pages: readonly Page[]): string {
  if (/^tel:/i.test(href)) return `Phone call: ${href.slice(4)}`;
  if (/^sms:/i.test(href)) return `Text message: ${href.slice(4)}`;
  if (/^mailto:/i.test(href)) return `E-mail: ${href.slice(7)}`;
  const link = parseLink(href);
  if (link.kind !== 'internal') return href;
  if (link.path === '') return `On this page: ${link.anchor}`;
  const page = pageAtRoute(pages, canonicalPath(link.path));
  return page ? `Page: ${page.title}${link.query}${link.anchor && ` #${link.anchor}`}` : href;
}

function guessLink(words: string, pages: readonly Page[]): string {
  const named = (name: string): Page | undefined =>
    pages.find(({ title }) => title.toLowerCase() === name.toLowerCase());
  const name = words.replace(/^page:\s*/i, '');
  const [, title = '', rest = ''] = /^(.*?)\s*((?:\?\S+)?(?:\s*#\S+)?)$/.exec(name) ?? [];
  const [whole, withRest] = [named(name), named(title)];
  if (whole) return whole.route;
  if (withRest) return withRest.route + rest.replace(/\s/g, '');
  if (/^on this page:/i.test(words)) return words.replace(/^[^:]*:\s*/, '#');
  const texted = /^(?:text message|text|sms)\b(?: to)?:?\s*([+(\d].*)/i.exec(words)?.[1];
  if (texted) return `sms:${texted}`;
  const bare = words.replace(/^(phone call|e-mail):\s*/i, '');
  if (/^[^\s@/:]+@[^\s@/]+\.[^\s@/]+/.test(bare)) return `mailto:${bare}`;
  if (linkedNumber.test(bare) && !bare.startsWith('/')) return `tel:${bare}`;
  return /^([\p{L}\d-]+\.)+\p{L}{2,}(:\d+)?([/?#]\S*)?$/u.test(bare) ? `https://${bare}` : bare;
}

/** The link that some words stand for: a page's name, a web or e-mail address, or a phone number. */
export function readLink(typed: string, pages: readonly Page[]): string | undefined {
  const href = guessLink(typed.trim(), pages);
  return parseLink(href).kind === 'invalid' ? undefined : href;
}
