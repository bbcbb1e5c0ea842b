import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fieldsOf, routeOf, type Town } from './towns.ts';

/**
 * A page that Mainstreet built, cut into parts, with a slot such as ⟦city⟧ wherever the town's own text stood.
 * The peers' templates are made from it, so their markup, CSS, font and pictures cannot drift from ours.
 */
export interface Specimen {
  /** The title, meta and link tags. */
  head: string;
  rootClass: string;
  header: string;
  sections: string[];
  /** The text of each JSON-LD script. */
  records: string[];
  footer: string;
  css: string;
  /** The font and pictures, by path. */
  assets: Record<string, Uint8Array>;
}

export function fillSlots(text: string, write: (field: string) => string): string {
  return text.replace(/⟦(\w+)⟧/g, (_, field: string) => write(field));
}

/** The same as JavaScript source, for a page whose fields are in `town`. */
export function templateLiteral(text: string): string {
  return `\`${fillSlots(text.replace(/[\\`$]/g, '\\$&'), (field) => `\${town.${field}}`)}\``;
}

/** Markup with JSX expressions in its slots, as Astro and React write them. */
export function withExpressions(markup: string): string {
  const attributes = markup.replace(/="([^"]*⟦[^"]*)"/g, (_, value: string) => `={${templateLiteral(value)}}`);
  return fillSlots(attributes, (field) => `{town.${field}}`);
}

export function readPage(out: string, town: Town): string {
  return readFileSync(join(out, `${routeOf(town)}.html`), 'utf8');
}

/** The elements and the text that a visitor gets, to compare one tool's page with another's. */
export function outlineOf(html: string): string {
  return html
    .slice(html.indexOf('<header'), html.lastIndexOf('</footer>'))
    .replace(/<!--.*?-->|<script.*?<\/script>|<\/[^>]+>/gs, '')
    .replace(/<(\w+)[^>]*>/g, '<$1>')
    .replace(/&#x27;|&#39;/g, "'")
    .replace(/\s+/g, '');
}

export function takeSpecimen(out: string, town: Town): Specimen {
  const fields = new Map(Object.entries(fieldsOf(town)).map(([field, value]) => [String(value), field]));
  const longestFirst = [...fields.keys()].toSorted((a, b) => b.length - a.length);
  const ownText = new RegExp(longestFirst.map((value) => value.replace(/[.?()]/g, '\\$&')).join('|'), 'g');
  const html = readPage(out, town)
    .replaceAll('<!-- -->', '')
    .replace(ownText, (value) => `⟦${fields.get(value) ?? ''}⟧`);
  const all = (pattern: RegExp, within = html): string[] => {
    const found = [...within.matchAll(pattern)].map((match) => match[1] ?? match[0]);
    if (found.length === 0) throw new Error(`Mainstreet's page no longer has anything like ${pattern}.`);
    return found;
  };
  const head = all(/<head>.*?<\/head>/gs).join('');
  const addresses = all(/(?:src|href)="(\/[^"]+\.(?:svg|png|ico|woff2))"/g);
  return {
    head: all(/<title>.*?<\/title>|<(?:meta (?:name|property)=|link rel="(?:canonical|icon|preload)")[^>]*>/g, head)
      .map((tag) => tag.replace(/(?<!\/|title)>$/, '/>'))
      .join(''),
    rootClass: all(/<body><div [^>]*class="([^"]+)"/g).join(''),
    header: all(/<header.*?(?=<main)/gs).join(''),
    sections: all(/<section[^>]* data-block=.*?<\/section>/gs),
    records: all(/<script type="application\/ld\+json">(.*?)<\/script>/gs),
    footer: all(/<footer.*<\/aside>/gs).join(''),
    css: all(/<style>(.*?)<\/style>/gs).join(''),
    assets: Object.fromEntries(addresses.map((address) => [address.slice(1), readFileSync(join(out, address))])),
  };
}
