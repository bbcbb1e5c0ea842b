import { limits } from '../format/limits.ts';
import { decodePath } from '../format/old-address.ts';
import { linkedNumber } from '../format/phone.ts';

export type Link =
  | { kind: 'internal'; path: string; query: string; anchor: string }
  | { kind: 'outside'; href: string }
  | { kind: 'phone'; scheme: 'tel' | 'sms'; number: string; query: string }
  | { kind: 'invalid'; reason: string; hint: string };

function invalid(reason: string, hint: string): Link {
  return { kind: 'invalid', reason, hint };
}

function decoded(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

function parseOutside(written: string, scheme: string): Link {
  if (scheme === 'tel' || scheme === 'sms') {
    // A text message may come with its words: sms:NUMBER?body=Hello
    const end = written.search(scheme === 'sms' ? /\?&?body=|$/ : /$/);
    const number = decoded(written.slice(4, end));
    return linkedNumber.test(number)
      ? { kind: 'phone', scheme, number, query: written.slice(end) }
      : invalid('is not a phone number', `Write it like ${scheme}:{{site.phone}}, in digits.`);
  }
  if (scheme === 'mailto') {
    const isAddress = /^mailto:[^\s@?]+@[^\s@?]+(\?.*)?$/i.test(written);
    return isAddress
      ? { kind: 'outside', href: written.replaceAll(' ', '%20') }
      : invalid('is not an email address', 'Write it like mailto:{{site.email}}.');
  }
  if (scheme !== 'http' && scheme !== 'https')
    return invalid(
      'is not a kind of link that a page may have',
      'Use a route, or an https:, mailto:, tel: or sms: address.',
    );
  if (!/^https?:\/\/[^/]/i.test(written) || !URL.canParse(written))
    return invalid('is not a complete web address', 'Write it like https://example.com/page.');
  return { kind: 'outside', href: /[^!-~]/.test(written) ? new URL(written).href : written };
}

function hintForBareWords(written: string): string {
  if (/^[^\s@/]+@[^\s@/]+$/.test(written)) return `Did you mean mailto:${written}?`;
  if (/^\+?[\d ().-]{7,}$/.test(written)) return `Did you mean tel:${written}?`;
  if (/^(\/\/)?[\w-]+(\.[\w-]+)*\.(com|org|net|gov|edu|io|co|us|uk)(\/|$)/i.test(written))
    return `Did you mean https://${written.replace(/^\/\//, '')}?`;
  return /\w/.test(written)
    ? `Did you mean /${written.replaceAll('\\', '/').replace(/^[./]+/, '')}?`
    : 'Write a route such as /contact.';
}

/** Says what kind of link an editor wrote. An anchor on the same page has an empty path. */
export function parseLink(written: string): Link {
  if (written.length > limits.linkLength) return invalid('is too long for a link', 'Use a shorter address.');
  const scheme = /^([a-z][a-z0-9+-]*):/i.exec(written)?.[1]?.toLowerCase();
  if (scheme) return parseOutside(written, scheme);
  const [, path = '', query = '', anchor = ''] = /^([^?#]*)(\?[^#]*)?(?:#(.*))?$/s.exec(written) ?? [];
  const isInternal = path === '' ? anchor !== '' : /^\/(?![/\\])/.test(path);
  return isInternal
    ? { kind: 'internal', path: decodePath(path), query, anchor }
    : invalid('is not a route or a full address', hintForBareWords(written));
}
