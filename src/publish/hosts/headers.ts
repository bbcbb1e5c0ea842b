import type { PageSummary } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import type { Shell } from '../../format/page-data.ts';
import { engineFolderName } from '../../format/route.ts';
import type { Origins, Permission } from '../../kit/definition.ts';

export type HeaderList = Record<string, string>;

/** What one context sends to. */
type Services = Pick<Shell, 'mail' | 'analyticsId'>;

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

/** One policy serves the whole site, because the app moves between pages without loading their headers. */
function contentPolicy(services: readonly Services[], pages: readonly PageSummary[]): string {
  const {
    scripts = [],
    pictures = [],
    requests = [],
  } = services.some(({ analyticsId }) => analyticsId) ? analytics : {};
  const mailOrigins = originsOf(services.flatMap(({ mail }) => (mail ? (mail.origin ?? mailService) : [])));
  const ofBlocks = (kind: keyof Origins): string[] =>
    originsOf(new Set(pages.flatMap(({ origins }) => origins.flatMap((wanted) => wanted[kind] ?? []))));
  const directives = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...scripts, ...ofBlocks('scripts')],
    // Hashes would not admit a server-rendered style attribute.
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', ...pictures, ...ofBlocks('pictures')],
    'connect-src': ["'self'", ...mailOrigins, ...requests, ...ofBlocks('requests')],
    'frame-src': ["'self'", ...ofBlocks('frames')],
    'form-action': ["'self'", 'mailto:'],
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
export function securityHeaders(
  { origin, base }: Site,
  services: readonly Services[],
  pages: readonly PageSummary[],
): HeaderList {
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
