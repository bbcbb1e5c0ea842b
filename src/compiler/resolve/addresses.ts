import type { Surroundings } from '../../fields/rules.ts';
import { cssPosition } from '../../format/focus.ts';
import type { Picture } from '../../format/resolved.ts';
import { variantsOf } from '../../pictures/variants.ts';
import type { Context } from '../read/context.ts';
import { addressOf, type Site } from '../site/site.ts';
import { longDate } from './dates.ts';
import { dialableOn } from './dialling.ts';

/** The address that a browser needs for a link that an editor wrote. */
export function resolveHref(site: Site, context: Context, written: string): string {
  const link = site.routes.follow(written);
  if (link.kind === 'outside') return link.href;
  if (link.kind === 'phone') {
    const number = dialableOn(site, context, link.number);
    if (link.scheme === 'tel') return `tel:${number}`;
    // In a text message's address, a comma would start a second recipient.
    return `sms:${number.replace(/,.*/, '')}${link.query.replace(/[^!-~]+|#/g, encodeURIComponent)}`;
  }
  // Only a preview of a page with errors gets here.
  if (link.kind === 'invalid') return '#';
  const rest = link.query.replaceAll(' ', '%20') + (link.anchor ? `#${link.anchor}` : '');
  return link.path === '' ? rest : addressOf(site, link.path) + rest;
}

export function resolvePicture(site: Site, src: string, alt: string, focus?: readonly number[]): Picture {
  const facts = site.pictures.get(src);
  // A repainted drawing has another address, so that no browser goes on showing the old colours.
  const { brand } = site.theme;
  const query = facts?.drawnIn && facts.drawnIn !== brand.toLowerCase() ? `?brand=${brand.slice(1)}` : '';
  if (!facts?.isPhotograph) {
    const size = { width: facts?.width ?? 640, height: facts?.height ?? 480 };
    const position = focus && (cssPosition(size, focus) ?? 'center');
    return { src: addressOf(site, src) + query, alt, ...size, position };
  }
  const variants = variantsOf(src, facts);
  const largest = variants.at(-1) ?? { path: src, width: facts.width };
  return {
    src: addressOf(site, largest.path),
    alt,
    width: largest.width,
    height: Math.max(1, Math.round((facts.height * largest.width) / facts.width)),
    srcSet: variants.map(({ path, width }) => `${addressOf(site, path)} ${width}w`).join(', '),
    position: cssPosition(facts, focus),
  };
}

/** What fields resolve against, in one context. Pages that share it also share the results for a template's fixed parts. */
export function surroundingsOf(site: Site, context: Context): Surroundings {
  return {
    href: (target) => resolveHref(site, context, target),
    file: (src) => addressOf(site, src),
    picture: (src, alt, focus) => resolvePicture(site, src, alt, focus),
    date: (day) => longDate(day, context),
    shared: new Map(),
  };
}

/** Fields see nothing of a branch but its country, so thousands of branches need only a few surroundings. */
export function sharedSurroundings(site: Site): (context: Context) => Surroundings {
  const made = new Map<string, Surroundings>();
  return (context) => {
    const key = `${context.languageCode} ${context.settings.address?.country}`;
    const known = made.get(key) ?? surroundingsOf(site, context);
    made.set(key, known);
    return known;
  };
}
