import type { PageSummary } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import type { MailKeys, OutsideService } from '../../format/page-data.ts';
import { engineFolderName } from '../../format/route.ts';
import type { Origins, Permission } from '../../kit/definition.ts';
import { recallAnswerHash } from '../outside-head.ts';

export type HeaderList = Record<string, string>;

/** What a site sends to and loads, beyond what its blocks ask for. */
interface Services {
  mail: readonly MailKeys[];
  outside: readonly OutsideService[];
}

/** The folders whose file names hold a hash of their content. */
export const immutableFolders = [`/${engineFolderName}/app/`, `/${engineFolderName}/pictures/`];
export const immutableCaching = 'public, max-age=31536000, immutable';

const mailService = 'https://api.emailjs.com';

/** Where Analytics 4 sends its hits, without advertising features. A wildcard does not match the bare name. */
const analyticsHosts = [
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
  'https://analytics.google.com',
  'https://www.google.com',
  'https://*.googletagmanager.com',
];
const analytics = { scripts: ['https://*.googletagmanager.com'], pictures: analyticsHosts, requests: analyticsHosts };

/** An address that names no real host is left out, so that no quote or semicolon reaches a host's configuration. */
function originsOf(addresses: Iterable<string>): string[] {
  const origins = [...addresses].flatMap((address) => (URL.canParse(address) ? new URL(address).origin : []));
  return [...new Set(origins)].filter((origin) => /^https?:\/\/[a-z0-9.-]+(:\d+)?$/.test(origin)).toSorted();
}

/** Nobody can be expected to know which kinds of file a widget takes from which of its servers, so each may serve all. */
function widgetOrigins(outside: readonly OutsideService[]): string[] {
  // The settings' patterns admit no quote or semicolon in a host.
  const listed = outside.flatMap(({ origins = [] }) =>
    origins.map((origin) => origin.replace(/^ws/, 'http').replace(/\/$/, '')),
  );
  return [...new Set([...originsOf(outside.flatMap(({ src }) => src ?? [])), ...listed])];
}

/** One policy serves the whole site, because the app moves between pages without loading their headers. */
function contentPolicy({ mail, outside }: Services, pages: readonly PageSummary[]): string {
  const {
    scripts = [],
    pictures = [],
    requests = [],
  } = outside.some(({ analyticsId }) => analyticsId) ? analytics : {};
  const mailOrigins = originsOf(mail.map(({ origin }) => origin ?? mailService));
  const asking = outside.some(({ waits }) => waits) ? [recallAnswerHash] : [];
  const widgets = widgetOrigins(outside);
  const sockets = widgets.map((origin) => origin.replace('http', 'ws'));
  const ofBlocks = (kind: keyof Origins): string[] =>
    originsOf(new Set(pages.flatMap(({ origins }) => origins.flatMap((wanted) => wanted[kind] ?? []))));
  const directives = {
    'default-src': ["'self'", ...widgets],
    'script-src': ["'self'", ...asking, ...scripts, ...widgets, ...ofBlocks('scripts')],
    // Hashes would not admit a server-rendered style attribute.
    'style-src': ["'self'", "'unsafe-inline'", ...widgets],
    ...(widgets.length > 0 && { 'font-src': ["'self'", 'data:', ...widgets] }),
    'img-src': ["'self'", 'data:', ...pictures, ...widgets, ...ofBlocks('pictures')],
    'connect-src': ["'self'", ...mailOrigins, ...requests, ...widgets, ...sockets, ...ofBlocks('requests')],
    'frame-src': ["'self'", ...widgets, ...ofBlocks('frames')],
    'form-action': ["'self'", 'mailto:', ...widgets],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

function permissionsPolicy(pages: readonly PageSummary[]): string {
  const asked = new Set(pages.flatMap(({ permissions }) => permissions));
  const all: Permission[] = ['camera', 'geolocation', 'microphone'];
  return all.map((name) => `${name}=(${asked.has(name) ? 'self' : ''})`).join(', ');
}

/** The headers of every answer. */
export function securityHeaders({ origin, base }: Site, services: Services, pages: readonly PageSummary[]): HeaderList {
  // This header binds a whole domain, so a site that has only a folder of one does not send it.
  const ownsSecureDomain = origin.startsWith('https:') && base === '/';
  return {
    'Content-Security-Policy': contentPolicy(services, pages),
    'Permissions-Policy': permissionsPolicy(pages),
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    ...(ownsSecureDomain ? { 'Strict-Transport-Security': 'max-age=31536000' } : {}),
    'X-Content-Type-Options': 'nosniff',
  };
}
