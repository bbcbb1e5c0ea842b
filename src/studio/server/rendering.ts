import { viewsOf } from '../../app/server.tsx';
import type { Scope } from '../../compiler/expand/scope.ts';
import { fillValues } from '../../compiler/expand/template.ts';
import type { Page } from '../../compiler/page/page.ts';
import { createResolver } from '../../compiler/resolve/page.ts';
import { urlOf, type Site } from '../../compiler/site/site.ts';
import type { ResolvedPage } from '../../format/page-data.ts';
import { BlockFault } from '../../own-blocks/fault.ts';
import { frameOf } from '../../publish/frame.ts';
import { createHtmlWriter } from '../../publish/html-writer.ts';
import { child, entriesOf, itemsOf, type Traced } from '../../source/traced.ts';
import { loadEngine } from '../../store/engine-files.ts';
import type { RenderedSection, Rendering } from '../protocol/rendering.ts';
import { createMarker, sourceOf } from './marks.ts';
import { siteValuesOf } from './site-values.ts';

function sectionsOf({ traced, blocks }: Page): RenderedSection[] {
  const shown = new Set<unknown>(blocks.map(({ value }) => value));
  return itemsOf(child(traced, 'blocks')).map((block) => ({
    at: { file: block.origin.file, path: block.origin.path },
    via: sourceOf(block).via,
    isShown: shown.has(block.value),
  }));
}

function wordsIn(name: string, traced: Traced): [string, string][] {
  const { value } = traced;
  if (typeof value === 'string' || typeof value === 'number') return [[name, String(value)]];
  return entriesOf(traced).flatMap(([key, inner]) => wordsIn(`${name}.${key}`, inner));
}

function scopeOf({ route, content }: Page, { foundation: { contexts } }: Site): Scope {
  return contexts.load({ languageCode: contexts.languages.codeOf(route), branch: content.branch }).scope;
}

function paramsOf(page: Page, site: Site): Record<string, string> {
  const { template, values, file } = page;
  if (!template || !values) return {};
  const quiet = { ...scopeOf(page, site), report: () => undefined };
  const { param } = fillValues(template, values, file, quiet);
  return Object.fromEntries(
    Object.keys(template.params).flatMap((name) => {
      const found = param?.(name, values.origin, quiet.report);
      return found && !found.broken ? wordsIn(name, found) : [];
    }),
  );
}

function markedHtml(site: Site, page: Page, resolved: ResolvedPage): Pick<Rendering, 'html' | 'marks'> {
  const { catalog } = site.foundation;
  const context = site.contextOf(page);
  const frame = frameOf(site, context, { engine: loadEngine(), environment: {} });
  const marker = createMarker(site);
  const write = createHtmlWriter(
    { ...frame, shell: marker.shell(frame.shell, context.traced, catalog.settingsSchema) },
    viewsOf(catalog),
  );
  const blocks = resolved.blocks.map((block, position) => {
    const { definition, traced } = page.blocks[position] as Page['blocks'][number];
    return {
      ...block,
      props: marker.bylines(marker.value(definition.schema, sourceOf(traced), block.props), page.traced),
    };
  });
  try {
    return { html: write({ ...resolved, blocks }).join(''), marks: marker.marks };
  } catch (error) {
    if (!(error instanceof BlockFault)) throw error;
    // A site's own view may need a text exactly as it was typed. Such a block is then edited in the side panel alone.
    const plain = blocks.map((block, position) =>
      block.type === error.type ? (resolved.blocks[position] ?? block) : block,
    );
    return { html: write({ ...resolved, blocks: plain }).join(''), marks: marker.marks };
  }
}

/** A page as visitors would get it, with the way back from each word and picture to where it was typed. */
export function renderPage(site: Site, path: string): Rendering | undefined {
  const file = site.source.files.get(path);
  const { pages } = site.foundation;
  const page = file && (pages.compile(file).page ?? pages.salvage(file));
  if (!page) return undefined;
  const resolved = createResolver(site)(page);
  const { title, description } = resolved.head;
  const context = site.contextOf(page);
  return {
    ...markedHtml(site, page, resolved),
    sections: sectionsOf(page),
    params: paramsOf(page, site),
    values:
      context === site.context
        ? undefined
        : siteValuesOf({ scope: scopeOf(page, site), traced: context.traced }, context.branch !== undefined),
    searchResult: { title, description, url: urlOf(site, page.route) },
  };
}
