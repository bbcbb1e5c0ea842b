import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { HelmetProvider } from 'react-helmet-async';
import { StaticRouter } from 'react-router-dom';
import type { Catalog } from '../blocks/catalog.ts';
import type { BlockView } from '../blocks/view-module.ts';
import { builtInViews } from '../blocks/views.ts';
import { own, scriptJson } from '../format/json.ts';
import type { ResolvedBlock, ResolvedPage, Shell } from '../format/page-data.ts';
import { ids } from '../theme/ids.ts';
import { root } from '../theme/layout/root.styles.ts';
import { SiteContext, toSiteView, type SiteView } from '../theme/site-context.ts';
import { App } from './app.tsx';
import { PageHead } from './head.tsx';
import type { AppPage, PageSection } from './page-model.ts';
import { PageView } from './page-view.tsx';

export interface RenderedPage {
  /** The title, meta and link tags. */
  head: string;
  /** A style element for each type of block on the page. */
  styles: string[];
  /** The app's markup, then its data, in parts. Those that pages share are the same strings on each. */
  body: string[];
}

/** What all the pages of one context have in common. It is plain data, so that another thread can be given it. */
export interface Stage {
  shell: Shell;
  stamp: string;
  year: number;
  /** The addresses of the site's own live views, by type. */
  scripts: Record<string, string>;
}

const mostFrames = 32;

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

/**
 * Renders what `App` would, in parts, so that what pages share is rendered once: the frame around the main element,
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
  const frames = new Map<string, [before: string, after: string]>();
  const latestBlocks: (ResolvedBlock & { json: string; html: string })[] = [];

  const blockAt = (resolved: ResolvedBlock, position: number): string => {
    const { type, level, props } = resolved;
    const latest = latestBlocks[position];
    const json = latest?.props === props ? latest.json : JSON.stringify(props);
    if (latest?.json === json && latest.type === type && latest.level === level) return latest.html;
    const html = solid(renderBlock(resolved, site, views));
    latestBlocks[position] = { ...resolved, json, html };
    return html;
  };

  // All that a frame shows of its page is which menu item is the current one, and where its language switch leads.
  const frameOf = ({ href, head, languages }: AppPage): [before: string, after: string] => {
    const key = JSON.stringify([menuHrefs.has(href) && href, languages]);
    let frame = frames.get(key);
    if (!frame) {
      const markup = renderToString(
        <StaticRouter location={href}>
          <App payload={{ stamp, year, shell, page: { href, head, languages, sections: [] } }} views={views} />
        </StaticRouter>,
      );
      const mainEnd = markup.indexOf('</main>');
      // React writes the tags that belong in the head before everything else.
      frame = [markup.slice(markup.indexOf('<header'), mainEnd), markup.slice(mainEnd)];
      // Each translated page has a frame of its own.
      if (frames.size >= mostFrames) frames.clear();
      frames.set(key, frame);
    }
    return frame;
  };

  const sectionOf = (resolved: ResolvedBlock): PageSection => {
    const { isLive, needsScript } = viewOf(views, resolved.type);
    return isLive && (needsScript?.(resolved.props) ?? true)
      ? { ...resolved, script: own(scripts, resolved.type) }
      : { ...resolved, props: undefined };
  };

  return ({ blocks, structuredData, ...rest }) => {
    const sections = blocks.map(sectionOf);
    const rendered: AppPage = {
      ...rest,
      sections: blocks.map((resolved, position) => ({
        ...resolved,
        props: undefined,
        html: blockAt(resolved, position),
      })),
      records: structuredData.map(scriptJson),
    };
    const [before, after] = frameOf(rendered);
    const main = renderToString(<PageView page={rendered} views={views} />);
    return {
      head: renderToString(
        <HelmetProvider>
          <PageHead head={rest.head} siteName={site.name} />
        </HelmetProvider>,
      ),
      styles: [...new Set(blocks.map(({ type }) => styleTags.get(type) ?? ''))],
      body: [rootTag, before, main, after, sharedData, scriptJson({ ...rest, sections }), '}</script>'],
    };
  };
}
