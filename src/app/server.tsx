import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { HelmetProvider } from 'react-helmet-async';
import { StaticRouter } from 'react-router-dom';
import type { Catalog } from '../blocks/catalog.ts';
import type { BlockView } from '../blocks/view-module.ts';
import { builtInViews } from '../blocks/views.ts';
import { own, scriptJson } from '../format/json.ts';
import type { Head, ResolvedBlock, ResolvedPage, Shell } from '../format/page-data.ts';
import { ids } from '../theme/ids.ts';
import { root } from '../theme/layout/root.styles.ts';
import { SiteContext, toSiteView, type SiteView } from '../theme/site-context.ts';
import { App } from './app.tsx';
import { PageHead } from './head.tsx';
import type { AppPage, PageSection } from './page-model.ts';
import { PageView } from './page-view.tsx';
import { asMarkup, createStencil } from './stencil.ts';

interface RenderedPage {
  /** The title, meta and link tags. */
  head: string;
  /** A style element for each type of block on the page. */
  styles: string[];
  /** The app's markup, then its data, in parts. Those that pages share are the same strings on each. */
  body: string[];
}

/** What all the pages of one context have in common. */
export interface Stage {
  shell: Shell;
  stamp: string;
  year: number;
  /** The addresses of the site's own live views, by type. */
  scripts: Record<string, string>;
}

export type BlockViews = ReadonlyMap<string, BlockView>;

export function viewsOf(catalog: Catalog): BlockViews {
  return new Map([...builtInViews, ...[...catalog.own].map(([type, { view }]) => [type, view] as const)]);
}

function viewOf(views: BlockViews, type: string): BlockView {
  const view = views.get(type);
  if (!view) throw new Error(`The folder of the block "${type}" has no view.tsx or live-view.tsx.`);
  return view;
}

/** One block as plain HTML, without the section around it. */
export function renderBlock({ type, props, level }: ResolvedBlock, site: SiteView, views: BlockViews): string {
  const { View, isLive, guard } = viewOf(views, type);
  const view = (
    <SiteContext value={site}>
      <View block={props} level={level} />
    </SiteContext>
  );
  const render = (): string =>
    isLive ? renderToString(<StaticRouter location="/">{view}</StaticRouter>) : renderToStaticMarkup(view);
  return guard ? guard(render) : render();
}

/** React joins its output from thousands of pieces. Trimming makes one string of them, which is cheap to use again. */
function solid(html: string): string {
  return html.trim();
}

/** Whether two blocks have the same props. What pages share is one object, so this seldom looks far. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  // A site's own block may resolve to a date or a map, whose content is not in its keys.
  if (Object.getPrototypeOf(a) !== Object.prototype || Object.getPrototypeOf(b) !== Object.prototype) return false;
  const [keys, otherKeys] = [Object.keys(a), Object.keys(b)];
  return (
    keys.length === otherKeys.length &&
    keys.every((key, at) => key === otherKeys[at] && isSame(a[key as keyof object], b[key as keyof object]))
  );
}

const mainPlace = '<main/>';
const [headStencil, mainStencil] = [createStencil(), createStencil()];

function renderHead(head: Head, siteName: string): string {
  return headStencil(
    (slot) => {
      const text = <Text extends string | undefined>(words: Text): Text => slot(asMarkup(words));
      const { title, description, canonical, keywords, alternates, article, image } = head;
      const outline: Head = {
        ...head,
        title: text(title),
        description: text(description),
        canonical: text(canonical),
        keywords: text(keywords),
        alternates: alternates?.map(({ language, url }) => ({ language, url: text(url) })),
        article: article && { published: text(article.published), updated: text(article.updated) },
        image: image && { url: text(image.url), alt: text(image.alt) },
      };
      return { head: outline, siteName };
    },
    (outline) =>
      renderToString(
        <HelmetProvider>
          <PageHead {...outline} />
        </HelmetProvider>,
      ),
  ).join('');
}

/**
 * Renders what `App` would, in parts, so that what pages share is rendered once: all around its blocks,
 * and any block that is the same as on the page before.
 */
export function createRenderer(
  { shell, stamp, year, scripts }: Stage,
  views: BlockViews,
): (page: ResolvedPage) => RenderedPage {
  const site = toSiteView(shell);
  const rootTag = `<div id="${ids.root}" class="${root}">`;
  const sharedData = `</div><script id="${ids.data}" type="application/json">${scriptJson({ stamp, year, shell }).slice(0, -1)},"page":`;
  const styleTags = new Map(
    [...views].map(([type, { css }]) => [type, css && `<style data-for="${type}">${css}</style>`]),
  );
  const menuHrefs = new Set(shell.menu.flatMap((item) => [item, ...(item.links ?? [])]).map(({ href }) => href));
  const frameStencil = createStencil();
  const latestBlocks: (ResolvedBlock & { html: string })[] = [];

  const blockAt = (resolved: ResolvedBlock, position: number): string => {
    const { type, level, props } = resolved;
    const latest = latestBlocks[position];
    if (latest?.type === type && latest.level === level && isSame(latest.props, props)) return latest.html;
    const html = solid(renderBlock(resolved, site, views));
    latestBlocks[position] = { ...resolved, html };
    return html;
  };

  // All that a frame shows of its page is which menu item is the current one, and where its language switch leads.
  const framed = ({ href, head, languages }: Omit<AppPage, 'sections'>, main: string[]): string[] => {
    const parts = frameStencil(
      (slot) => ({
        current: menuHrefs.has(href) && href,
        languages: languages?.map((link) => ({ ...link, href: slot(asMarkup(link.href)) })),
        main: slot(mainPlace),
      }),
      (outline) => {
        const page = { href, head, languages: outline.languages, sections: [] };
        const markup = renderToString(
          <StaticRouter location={href}>
            <App payload={{ stamp, year, shell, page }} views={views} />
          </StaticRouter>,
        );
        // React writes the tags that belong in the head before everything else.
        return markup.slice(markup.indexOf('<header')).replace('</main>', `${outline.main}</main>`);
      },
    );
    return parts.toSpliced(parts.indexOf(mainPlace), 1, ...main);
  };

  const sectionOf = (resolved: ResolvedBlock): PageSection => {
    const { isLive, needsScript } = viewOf(views, resolved.type);
    return isLive && (needsScript?.(resolved.props) ?? true)
      ? { ...resolved, script: own(scripts, resolved.type) }
      : { ...resolved, props: undefined };
  };

  return ({ blocks, structuredData, ...rest }) => {
    const sections = blocks.map(sectionOf);
    const main = mainStencil(
      (slot) => ({
        hiddenHeading: slot(asMarkup(rest.hiddenHeading)),
        sections: blocks.map((resolved, position) => {
          const { type, id, tone, level } = resolved;
          return { type, id, tone, level, html: slot(blockAt(resolved, position)) };
        }),
        records: structuredData.map((record) => slot(scriptJson(record))),
      }),
      (outline) => renderToString(<PageView page={{ ...rest, ...outline }} views={views} />),
    );
    return {
      head: renderHead(rest.head, site.name),
      styles: [...new Set(blocks.map(({ type }) => styleTags.get(type) ?? ''))],
      body: [rootTag, ...framed(rest, main), sharedData, scriptJson({ ...rest, sections }), '}</script>'],
    };
  };
}
