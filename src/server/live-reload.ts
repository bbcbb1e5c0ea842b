import { Hono } from 'hono';
import { escapeHtml } from '../format/html.ts';
import { sendFile } from './bodies.ts';
import { problemsPath } from './problems-page.ts';
import { createVersionStream } from './version-stream.ts';
import type { Snapshot, Workspace } from './workspace.ts';

const scriptPath = '/_live/client.js';
const eventsPath = '/_live/events';

/** A hidden tab gives up its connection, since a browser allows only six to one server. */
const client = `
const { version, error } = document.querySelector('script[data-version]').dataset;
let events;
function watch() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource('${eventsPath}');
  events.onmessage = ({ data }) => data !== version && location.reload();
}
document.addEventListener('visibilitychange', watch);
watch();
if (error) {
  const banner = Object.assign(document.createElement('a'), { href: '${problemsPath}', textContent: error });
  banner.style.cssText = 'position:fixed;z-index:99;inset:auto 0 0;padding:14px 20px;background:#b42318;color:#fff;font:600 15px/1.4 system-ui';
  document.body.append(banner);
}
`;

/** The tag that makes a page reload when the site changes, and shows the first error in another file. */
export function liveReloadTag({ version, problems }: Snapshot, withBanner: boolean): string {
  const errors = withBanner ? problems.filter(({ severity }) => severity === 'error') : [];
  const [first] = errors;
  const banner =
    first &&
    `${first.file}:${first.line}:${first.column} ${first.message}${errors.length > 1 ? ` (and ${errors.length - 1} more)` : ''}`;
  return `<script type="module" src="${scriptPath}" data-version="${version}"${banner ? ` data-error="${escapeHtml(banner)}"` : ''}></script>`;
}

export function createLiveReload(workspace: Workspace): Hono {
  const streamVersions = createVersionStream(workspace);
  return new Hono().all(scriptPath, (c) => sendFile(c, scriptPath, client)).all(eventsPath, (c) => streamVersions(c));
}
