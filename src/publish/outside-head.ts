import { createHash } from 'node:crypto';
import { escapeHtml } from '../format/html.ts';
import type { OutsideService } from '../format/page-data.ts';
import * as styles from '../theme/consent/styles.ts';
import { cssOf } from '../theme/css.ts';
import { ids } from '../theme/ids.ts';

/**
 * Runs before the first paint, so that the notice is there from the start or not at all, and moves nothing.
 * Global Privacy Control counts as a no, until the visitor says otherwise.
 */
const recallAnswer =
  '{let a,h=document.documentElement;try{a=localStorage.getItem(document.currentScript.dataset.key)}catch{}' +
  'h.toggleAttribute("data-asking",!(h.dataset.consent=a??(navigator.globalPrivacyControl?"no":"")))}';

/** How the content policy admits it. */
export const recallAnswerHash = `'sha256-${createHash('sha256').update(recallAnswer).digest('base64')}'`;

/** The tags that load a site's analytics and scripts. A site with neither gets none. */
export function outsideHead(services: readonly OutsideService[], base: string, loader: string): string {
  if (services.length === 0) return '';
  const waiting = services
    .filter(({ waits }) => waits)
    .map(({ analyticsId, src, origins }) => [analyticsId, src, origins]);
  // An answer holds for what was asked, so one more service brings the question back.
  const key = `mainstreet:consent:${createHash('sha256')
    .update(JSON.stringify([base, waiting]))
    .digest('hex')
    .slice(0, 8)}`;
  const loaded = services.map(({ analyticsId, src, waits }) => ({ analyticsId, src, waits }));
  const load = `<script type="module" src="${loader}" data-key="${key}" data-services="${escapeHtml(JSON.stringify(loaded))}"></script>`;
  if (waiting.length === 0) return load;
  // Without script nothing outside loads, and there is nothing to choose.
  const css = `${cssOf([styles])}html:not([data-consent]) [href="#${ids.consent}"]{display:none}`;
  return `<script data-key="${key}">${recallAnswer}</script><style>${css}</style>${load}`;
}
