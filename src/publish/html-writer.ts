import { createRenderer, type BlockViews, type Stage } from '../app/server.tsx';
import type { ResolvedPage } from '../format/page-data.ts';
import type { Parts } from './output.ts';

/** What the HTML files of one context have in common. */
export interface Frame extends Stage {
  /** The markup before and after a page's own head tags. */
  opening: string;
  resources: string;
}

export type HtmlWriter = (page: ResolvedPage) => Parts;

export function createHtmlWriter(frame: Frame, views: BlockViews): HtmlWriter {
  const render = createRenderer(frame, views);
  return (page) => {
    const { head, styles, body } = render(page);
    return [frame.opening, head, frame.resources, ...styles, '</head><body>', ...body, '</body></html>\n'];
  };
}
