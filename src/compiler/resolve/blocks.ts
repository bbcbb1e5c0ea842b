import type { Static } from '@sinclair/typebox';
import type { ContactFormExtras } from '../../blocks/contact-form/schema.ts';
import { drawCoverage } from '../../blocks/coverage-map/drawing.ts';
import type { coverageMap } from '../../blocks/coverage-map/schema.ts';
import type { FaqExtras } from '../../blocks/faq/schema.ts';
import type { HeroExtras } from '../../blocks/hero/schema.ts';
import { registry } from '../../blocks/registry.ts';
import { renderProse } from '../../fields/markdown/render.ts';
import type { HeadingLevel, Tone } from '../../format/block.ts';
import { own, type Schema } from '../../format/json.ts';
import type { ResolvedBlock } from '../../format/page-data.ts';
import { notFoundRoute } from '../../format/route.ts';
import type { Traced } from '../../source/traced.ts';
import type { Page } from '../page/page.ts';
import { cardTitle } from '../site/page-index.ts';
import { addressOf, urlOf, type Site } from '../site/site.ts';
import { ancestorsOf } from './breadcrumbs.ts';
import { bylineOf } from './dates.ts';
import { resolveFields, textContext } from './fields.ts';
import { resolveListing } from './listing.ts';

interface WrittenBlock {
  type: string;
  id?: string;
  heading?: string;
}

/** Every page of a paged list shows the same map. */
const latestMap = new WeakMap<Site, { page: Page; position: number; map: object }>();

function mapOf(site: Site, page: Page, position: number): object {
  const latest = latestMap.get(site);
  if (latest?.page === page && latest.position === position) return latest.map;
  const map = drawCoverage(site, page, page.content.blocks[position] as Static<typeof coverageMap>);
  latestMap.set(site, { page, position, map });
  return map;
}

/** What a block needs from its page beyond its own fields. */
const extras: Record<string, (site: Site, page: Page, position: number) => object> = {
  hero: (site, page, position): HeroExtras => {
    if (position > 0 || page.route === notFoundRoute) return {};
    const ancestors = ancestorsOf(site, page).map(({ label, route }) => ({ label, href: addressOf(site, route) }));
    return {
      breadcrumbs: ancestors.length > 1 ? { ancestors, current: cardTitle(page) } : undefined,
      byline: bylineOf(page, site.settings),
    };
  },
  faq: (site, page, position): FaqExtras => ({
    ids: page.anchors.inner[position] ?? [],
    pageUrl: urlOf(site, page.route),
  }),
  'contact-form': (site, page, position): ContactFormExtras => {
    // Only forms are counted, so that a draft outlives a deploy that adds a block above it.
    const formsAbove = (page.content.blocks as WrittenBlock[])
      .slice(0, position)
      .filter(({ type }) => type === 'contact-form');
    return { draftKey: `${addressOf(site, page.route)}:${formsAbove.length}` };
  },
  'coverage-map': mapOf,
};

/** A block that pages share resolves to one object, which is then rendered once. */
const sharedProps = new WeakMap<Site, Map<Traced, object>>();

function resolveProps(site: Site, page: Page, position: number, level: HeadingLevel, pageNumber: number): object {
  const block = page.blocks[position] as Traced;
  const shared = sharedProps.get(site) ?? new Map<Traced, object>();
  sharedProps.set(site, shared);
  const known = shared.get(block);
  if (known) return known;

  const { type, heading } = page.content.blocks[position] as WrittenBlock;
  const extra = own(extras, type)?.(site, page, position);
  let isShared = !extra && !block.varies && block.origin.file !== page.file;
  const props = resolveFields(registry[type]?.schema as Schema, block, site, {
    listing: (query) => {
      isShared = false;
      return resolveListing(site, query, page, pageNumber);
    },
    prose: (paragraphs) => {
      isShared = false;
      return renderProse(
        paragraphs,
        textContext(site),
        page.anchors.inner[position] ?? [],
        heading ? level + 1 : level,
      );
    },
  }) as object;
  if (isShared) shared.set(block, props);
  return extra ? { ...props, ...extra } : props;
}

export function resolveBlocks(site: Site, page: Page, pageNumber: number): ResolvedBlock[] {
  let previousTone: Tone = 'ink';
  return (page.content.blocks as WrittenBlock[]).map(({ type, id, heading }, position) => {
    const level = position === 0 && heading ? 1 : 2;
    const tone = registry[type]?.tone ?? (previousTone === 'white' ? 'paper' : 'white');
    previousTone = tone;
    return { type, id, tone, level, props: resolveProps(site, page, position, level, pageNumber) };
  });
}
