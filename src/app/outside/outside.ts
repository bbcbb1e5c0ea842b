// The browser's second entry, which only a site with analytics or scripts has. It shares no code with the app.

import type { OutsideService } from '../../format/page-data.ts';
import { analyticsScript, stopAnalytics } from './analytics.ts';
import { followConsent } from './consent.ts';

const { key = '', services: listed = '[]' } =
  document.querySelector<HTMLElement>('script[data-services]')?.dataset ?? {};
const services = JSON.parse(listed) as Pick<OutsideService, 'analyticsId' | 'src' | 'waits'>[];
const started = new Set<(typeof services)[number]>();

function start({ analyticsId, src }: (typeof services)[number]): void {
  const address = analyticsId ? analyticsScript(analyticsId) : src;
  // Widgets run in the order listed, since one may set another up.
  if (address) document.head.append(Object.assign(document.createElement('script'), { src: address, async: !src }));
}

/** Starts each service that may run, once: the app changes pages around it. */
function settle(): void {
  const isAllowed = document.documentElement.dataset['consent'] === 'yes';
  for (const service of services) {
    if (service.waits && !isAllowed) {
      // Nothing else stops a script that is running. Drafts and the place on the page outlast it.
      if (started.has(service)) location.reload();
      if (service.analyticsId) stopAnalytics(service.analyticsId);
    } else if (!started.has(service)) {
      started.add(service);
      start(service);
    }
  }
}

if (services.some(({ waits }) => waits)) followConsent(key, settle);
// After the first paint.
requestAnimationFrame(() => setTimeout(settle));
