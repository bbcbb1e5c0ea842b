import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { HelmetProvider } from 'react-helmet-async';
import { leaveFrom } from '../theme/behaviour/topics.ts';
import { consentNotice } from '../theme/consent/styles.ts';
import { FaultBoundary } from '../theme/fault-boundary.tsx';
import { ids } from '../theme/ids.ts';
import { FloatingButtons } from '../theme/layout/floating-buttons.tsx';
import { Footer } from '../theme/layout/footer.tsx';
import { Announcement, Header } from '../theme/layout/header.tsx';
import { PageLanguages } from '../theme/layout/language-switch.tsx';
import { SiteContext, toSiteView, useIsLive } from '../theme/site-context.ts';
import { PageHead } from './head.tsx';
import { RouteAnnouncer } from './navigation/route-announcer.tsx';
import { useCurrentPage } from './navigation/use-current-page.ts';
import { Notices } from './notices/notices.tsx';
import type { Payload } from './page-model.ts';
import { PageView, type Views } from './page-view.tsx';
import { Search } from './search/search.tsx';

/** The whole visible site. The server renders it once for each page; the browser carries it on from there. */
export function App({ payload, views }: { payload: Payload; views: Views }): ReactNode {
  const { page, path, shell, dir = '' } = useCurrentPage(payload);
  const site = useMemo(() => toSiteView(shell), [shell]);
  useLayoutEffect(() => {
    const html = document.documentElement;
    // Setting either, even to what it is, has the browser work out every style again.
    if (html.lang !== shell.language) html.lang = shell.language;
    if (html.dir !== dir) html.dir = dir || 'ltr';
    leaveFrom(shell);
  }, [shell, dir]);
  const isLive = useIsLive();
  // Says which page the app is showing and answering for, to tests and to scripts that must wait for it.
  useEffect(() => {
    if (isLive) document.documentElement.dataset['live'] = path;
  }, [isLive, path]);
  return (
    <SiteContext value={site}>
      <PageLanguages value={page.languages}>
        <HelmetProvider>
          <PageHead head={page.head} siteName={site.name} />
        </HelmetProvider>
        <Header currentHref={page.href} Search={Search} />
        {site.consent && (
          <div
            className={consentNotice}
            data-tone="paper"
            data-print="no"
            dangerouslySetInnerHTML={{ __html: site.consent }}
          />
        )}
        {site.announcement && (
          <FaultBoundary fallback={null}>
            <Announcement />
          </FaultBoundary>
        )}
        <main id={ids.main} tabIndex={-1}>
          {/* The parts of one page's lists share a key, so choosing a chip leaves the other blocks as they are. */}
          <PageView key={page.href} page={page} views={views} />
        </main>
        <Footer builtIn={payload.year} />
        <FloatingButtons />
        <Notices />
        <RouteAnnouncer title={page.head.title} />
      </PageLanguages>
    </SiteContext>
  );
}
