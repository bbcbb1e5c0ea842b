import type { Site } from '../../compiler/site/site.ts';
import { addressOf } from '../../compiler/site/site.ts';
import { schemaOfKey } from '../../fields/walk.ts';
import { isObject, type JsonPath } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import type { Shell } from '../../format/page-data.ts';
import type { Byline, PageCard, PageListing, Picture, Prose } from '../../format/resolved.ts';
import { child, itemsOf, type Traced } from '../../source/traced.ts';
import { markOf, mostMarks, type Address, type Mark } from '../protocol/rendering.ts';

/** A traced value, with the way that it came by. */
interface Source {
  traced: Traced;
  via?: Address | undefined;
  below: JsonPath;
}

export function sourceOf(traced: Traced): Source {
  return { traced, via: traced.via && { file: traced.via.file, path: traced.via.path }, below: [] };
}

function partOf(source: Source | undefined, ...path: JsonPath): Source | undefined {
  return path.reduce<Source | undefined>((parent, key) => {
    const traced = parent && child(parent.traced, key);
    if (!parent || !traced) return undefined;
    // A site value inside a shared part is nearer than the part, and an item of a spliced list is no part of its parent's.
    return traced.via ? sourceOf(traced) : { traced, via: parent.via, below: [...parent.below, key] };
  }, source);
}

/** Ties resolved values to where they were typed, by putting numbered marks into copies of them. */
interface Marker {
  marks: Mark[];
  /** `resolved` is what the compiler made of `source`. */
  value: <Resolved>(schema: Schema, source: Source | undefined, resolved: Resolved) => Resolved;
  /** For what a block is given beyond its own fields. */
  bylines: <Props extends object>(props: Props, page: Traced) => Props;
  shell: (shell: Shell, settings: Traced, schema: Schema) => Shell;
}

export function createMarker(site: Site): Marker {
  const marks: Mark[] = [];
  const add = (source: Source | undefined, kind: Mark['kind'], text?: string): string => {
    if (!source || marks.length === mostMarks) return '';
    const { traced, via, below } = source;
    return markOf(marks.push({ file: traced.origin.file, path: traced.origin.path, kind, text, via, below }) - 1);
  };
  const words = <Text extends string | undefined>(
    source: Source | undefined,
    text: Text,
    kind: Mark['kind'] = 'line',
  ): Text => (text ? text + add(source, kind, text) : text) as Text;
  const picture = (
    source: Source | undefined,
    shown: Picture | undefined,
    kind: Mark['kind'] = 'picture',
  ): Picture | undefined => shown && { ...shown, alt: shown.alt + add(source, kind) };

  const byline = (page: Source | undefined, shown: Byline): Byline => ({
    ...shown,
    author: words(partOf(page, 'article', 'author'), shown.author),
    category: words(partOf(page, 'article', 'category'), shown.category),
    published: words(partOf(page, 'article', 'published'), shown.published, 'other'),
    updated: words(partOf(page, 'article', 'updated'), shown.updated, 'other'),
  });

  /** A card's words were typed in the page that it leads to. */
  const card = (shown: PageCard): PageCard => {
    const summary = site.index.find(`/${shown.href.slice(addressOf(site, '/').length)}`);
    const page = summary && sourceOf(site.open(summary).traced);
    return {
      ...shown,
      title: words(partOf(page, 'card', 'title') ?? partOf(page, 'title'), shown.title),
      text: words(partOf(page, 'card', 'text') ?? partOf(page, 'description'), shown.text),
      badge: words(partOf(page, 'card', 'badge'), shown.badge),
      points: shown.points?.map((point, index) => words(partOf(page, 'card', 'points', index), point)),
      image: picture(partOf(page, 'card', 'image'), shown.image),
      byline: shown.byline && byline(page, shown.byline),
    };
  };

  const listing = (query: Source, shown: PageListing): PageListing => ({
    ...shown,
    groups: shown.groups.map((group) => {
      const index = itemsOf(child(query.traced, 'groups')).findIndex(
        (typed) => child(typed, 'title')?.value === group.title,
      );
      return {
        ...group,
        title: words(partOf(query, 'groups', index, 'title'), group.title),
        description: words(partOf(query, 'groups', index, 'description'), group.description),
        cards: group.cards.map(card),
      };
    }),
    filters: shown.filters?.map((chip, index) => ({
      ...chip,
      label: words(partOf(query, 'filters', index, 'label'), chip.label),
    })),
  });

  // The compiler has made `resolved` from this schema, which the casts rest on.
  const marked = (schema: Schema, source: Source | undefined, resolved: unknown): unknown => {
    if (!source || resolved === undefined) return resolved;
    const { field, items, enum: choices, const: fixed, pattern } = schema;
    if (field === 'text') return add(source, source.traced.plain ? 'plain' : 'body') + (resolved as string);
    if (field === 'paragraphs') {
      const prose = resolved as Prose;
      return { ...prose, html: add(source, source.traced.plain ? 'other' : 'article') + prose.html };
    }
    if (field === 'image') return picture(source, resolved as Picture);
    if (field === 'icon') return add(source, 'other') + (resolved as string);
    if (field === 'date') return words(source, resolved as string, 'other');
    if (field === 'pages') return listing(source, resolved as PageListing);
    if (typeof resolved === 'string')
      return (field ?? choices ?? fixed) !== undefined || pattern?.startsWith('^') ? resolved : words(source, resolved);
    if (Array.isArray(resolved)) return resolved.map((item, index) => marked(items ?? {}, partOf(source, index), item));
    if (!isObject(resolved)) return resolved;
    return Object.fromEntries(
      Object.entries(resolved).map(([key, inner]) => [
        key,
        marked(schemaOfKey(schema, key) ?? {}, partOf(source, key), inner),
      ]),
    );
  };
  const value: Marker['value'] = (schema, source, resolved) => marked(schema, source, resolved) as typeof resolved;

  return {
    marks,
    value,
    bylines: (props, page) => {
      const isByline = (inner: unknown): inner is Byline =>
        isObject(inner) && 'author' in inner && 'published' in inner;
      const found = Object.entries(props).flatMap(([key, inner]) =>
        isByline(inner) ? [[key, byline(sourceOf(page), inner)] as const] : [],
      );
      return { ...props, ...Object.fromEntries(found) };
    },
    shell(shell, traced, { properties = {} }) {
      const at = (key: string): Source | undefined => partOf(sourceOf(traced), key);
      const { name, logo, logoOnInk, phone, email, address, hoursRows, menu, footer, announcement } = shell;
      return {
        ...shell,
        name: words(at('name'), name),
        logo: picture(at('logo'), logo, 'other'),
        logoOnInk: picture(at('logoOnInk'), logoOnInk, 'other'),
        phone: phone && { ...phone, label: words(at('phone'), phone.label) },
        email: email && { ...email, label: words(at('email'), email.label) },
        address: address && {
          ...address,
          short: words(at('address'), address.short, 'other'),
          lines: address.lines.map((line) => words(at('address'), line, 'other')),
        },
        hoursRows: hoursRows?.map(({ days, times }) => ({
          days: words(at('hours'), days, 'other'),
          times: times.map((time) => words(at('hours'), time, 'other')),
        })),
        menu: value(properties['menu'] ?? {}, at('menu'), menu),
        footer: value(properties['footer'] ?? {}, at('footer'), footer),
        // Its dates are for the visitor's browser to weigh. Here it is always shown, so that it can be edited.
        announcement:
          announcement && value(properties['announcement'] ?? {}, at('announcement'), { text: announcement.text }),
      };
    },
  };
}
