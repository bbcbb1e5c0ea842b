import { Hono } from 'hono';
import { escapeHtml } from '../format/html.ts';
import { shortHash } from '../pictures/inspect.ts';
import type { Manifest } from '../publish/manifest.ts';
import { readOutput, type Content } from '../publish/output.ts';
import { sendFile } from './bodies.ts';
import { problemsPath } from './problems-page.ts';
import { createVersionStream } from './version-stream.ts';
import type { Snapshot, Workspace } from './workspace.ts';

const scriptPath = '/_live/client.js';
const eventsPath = '/_live/events';
const checkedPath = '/_live/checked';

/**
 * A hidden tab gives up its connection, since a browser allows only six to one server. A page that is a sketch loads
 * again only if the check of the whole site makes it, or its banner, any different.
 */
const client = `
const { version, error, file, sketch } = document.querySelector('script[data-version]').dataset;
let events;
function watch() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource('${eventsPath}');
  events.onmessage = ({ data }) => data !== version && location.reload();
}
document.addEventListener('visibilitychange', watch);
watch();
if (sketch)
  fetch('${checkedPath}?' + new URLSearchParams({ file }))
    .then((response) => response.text())
    .then((checked) => checked !== sketch && location.reload(), () => {});
if (error) {
  const banner = Object.assign(document.createElement('a'), { href: '${problemsPath}', textContent: error });
  banner.style.cssText = 'position:fixed;z-index:99;inset:auto 0 0;padding:14px 20px;background:#b42318;color:#fff;font:600 15px/1.4 system-ui';
  document.body.append(banner);
}
`;

/** A page's file, and all that a browser is given of it. */
interface Served {
  file: string;
  html: Content | undefined;
  manifest: Manifest | undefined;
}

function bannerOf(problems: Snapshot['problems']): string | undefined {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const [first] = errors;
  const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : '';
  return first && `${first.file}:${first.line}:${first.column} ${first.message}${more}`;
}

function hashOf({ html, manifest }: Served, banner: string | undefined): string {
  return shortHash(JSON.stringify([html, manifest?.headers, banner]));
}

/** The tag that makes a page reload when the site changes, and shows the first error in another file. */
export function liveReloadTag(
  { version, problems }: Pick<Snapshot, 'version' | 'problems'>,
  withBanner: boolean,
  sketch?: Served,
): string {
  const error = withBanner ? bannerOf(problems) : undefined;
  const data = Object.entries({ version, error, file: sketch?.file, sketch: sketch && hashOf(sketch, error) });
  const attributes = data.map(([name, value]) => (value ? ` data-${name}="${escapeHtml(value)}"` : ''));
  return `<script type="module" src="${scriptPath}"${attributes.join('')}></script>`;
}

export function createLiveReload(workspace: Workspace): Hono {
  const streamVersions = createVersionStream(workspace.reading, workspace.onRead);
  return new Hono()
    .all(scriptPath, (c) => sendFile(c, scriptPath, client))
    .all(eventsPath, (c) => streamVersions(c))
    .get(checkedPath, async (c) => {
      const { publication, problems } = await workspace.current();
      const file = c.req.query('file') ?? '';
      const html = publication && (await readOutput(publication.files, file));
      c.header('Cache-Control', 'no-store');
      return c.text(hashOf({ file, html, manifest: publication?.manifest }, bannerOf(problems)));
    });
}
