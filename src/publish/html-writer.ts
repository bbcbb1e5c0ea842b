import { createRenderer, type BlockViews, type Stage } from '../app/server.tsx';
import type { ResolvedPage, Shell } from '../format/page-data.ts';
import type { Parts } from './output.ts';

/** What the HTML files of one language have in common. */
export interface Frame extends Stage {
  /** The markup before and after a page's own head tags. */
  opening: string;
  resources: string;
  /** The link to the site's own, which comes after all other styles. */
  stylesheet: string;
}

/** A branch's page brings a shell, which replaces its frame's. */
type FramedPage = ResolvedPage & { shell?: Shell };

type HtmlWriter = (page: FramedPage) => Parts;

export function createHtmlWriter(frame: Frame, views: BlockViews): HtmlWriter {
  const usual = createRenderer(frame, views);
  // Only the latest branch's renderer is kept, since a site may have thousands.
  let latest = { key: '', render: usual };
  const rendererFor = (shell: Shell): typeof usual => {
    const key = JSON.stringify(shell);
    if (key !== latest.key) latest = { key, render: createRenderer({ ...frame, shell }, views) };
    return latest.render;
  };
  return ({ shell, ...page }) => {
    const { head, styles, body } = (shell ? rendererFor(shell) : usual)(page);
    return [
      frame.opening,
      head,
      frame.resources,
      ...styles,
      frame.stylesheet,
      '</head><body>',
      ...body,
      '</body></html>\n',
    ];
  };
}
