import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { HelmetProvider } from 'react-helmet-async';
import { StaticRouter } from 'react-router-dom';
import { liveViews, staticViews } from '../blocks/views.ts';
import { scriptJson } from '../format/json.ts';
import type { ResolvedBlock, ResolvedPage, Shell } from '../format/page-data.ts';
import { cache } from '../theme/css.ts';
import { root } from '../theme/layout/root.styles.ts';
import { SiteContext, toSiteView } from '../theme/site-context.ts';
import { App } from './app.tsx';
import { PageHead } from './head.tsx';
import { ids, type AppPage, type PageSection } from './page-model.ts';
import { PageView } from './page-view.tsx';

/** The CSS of the layout and of every block. */
export function engineCss(): string {
  return Object.values(cache.inserted).join('');
}

export interface RenderedPage {
  /** The title, meta and link tags. */
  head: string;
  /** The app's markup, then its data, in parts. Those that pages share are the same strings on each. */
  body: string[];
}

export interface Renderer {
  page: (page: ResolvedPage) => RenderedPage;
  /** One block as plain HTML, without the section around it. */
  block: (block: ResolvedBlock) => string;
}

function isLive({ type, props }: ResolvedBlock): boolean {
  const view = liveViews.get(type);
  return view !== undefined && (view.needsScript?.(props) ?? true);
}

/** React joins its output from thousands of pieces. Trimming makes one string of them, which is cheap to use again. */
function solid(html: string): string {
  return html.trim();
}

/**
 * Renders what `App` would, in parts, so that what pages share is rendered once: the frame around the main element,
 * and any block that is the same as on the page before.
 */
export function createRenderer(shell: Shell, stamp: string, year: number): Renderer {
  const site = toSiteView(shell);
  const rootTag = `<div id="${ids.root}" class="${root}">`;
  const sharedData = `</div><script id="${ids.data}" type="application/json">${scriptJson({ stamp, year, shell }).slice(0, -1)},"page":`;
  const frames = new Map<string, [before: string, after: string]>();
  const latestBlocks: (ResolvedBlock & { json: string; html: string })[] = [];

  const block = ({ type, props, level }: ResolvedBlock): string => {
    const View = (staticViews.get(type) ?? liveViews.get(type))?.View;
    if (!View) throw new Error(`The block "${type}" is registered but its folder has no view.tsx or live-view.tsx.`);
    const view = (
      <SiteContext value={site}>
        <View block={props} level={level} />
      </SiteContext>
    );
    return staticViews.has(type)
      ? renderToStaticMarkup(view)
      : renderToString(<StaticRouter location="/">{view}</StaticRouter>);
  };

  const blockAt = (resolved: ResolvedBlock, position: number): string => {
    const { type, level, props } = resolved;
    const latest = latestBlocks[position];
    const json = latest?.props === props ? latest.json : JSON.stringify(props);
    if (latest?.json === json && latest.type === type && latest.level === level) return latest.html;
    const html = solid(block(resolved));
    latestBlocks[position] = { ...resolved, json, html };
    return html;
  };

  // All that a frame shows of its page is which menu item is the current one.
  const frameOf = ({ href, head }: AppPage): [before: string, after: string] => {
    const key = shell.menu.some((item) => item.href === href) ? href : '';
    let frame = frames.get(key);
    if (!frame) {
      const markup = renderToString(
        <StaticRouter location={href}>
          <App payload={{ stamp, year, shell, page: { href, head, sections: [] } }} views={liveViews} />
        </StaticRouter>,
      );
      const mainEnd = markup.indexOf('</main>');
      // React writes the tags that belong in the head before everything else.
      frame = [markup.slice(markup.indexOf('<header'), mainEnd), markup.slice(mainEnd)];
      frames.set(key, frame);
    }
    return frame;
  };

  const page = ({ blocks, structuredData, ...rest }: ResolvedPage): RenderedPage => {
    const sections = blocks.map((resolved): PageSection =>
      isLive(resolved) ? resolved : { ...resolved, props: undefined },
    );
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
    const main = renderToString(<PageView page={rendered} views={liveViews} />);
    return {
      head: renderToString(
        <HelmetProvider>
          <PageHead head={rest.head} siteName={site.name} />
        </HelmetProvider>,
      ),
      body: [rootTag, before, main, after, sharedData, scriptJson({ ...rest, sections }), '}</script>'],
    };
  };

  return { page, block };
}
