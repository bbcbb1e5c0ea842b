import type { Browser } from '@playwright/test';

const emptyPage = '<!DOCTYPE html><html lang="en"><title>Outside</title></html>';

/**
 * Answers for every other site with an empty page or script, unless a test routes that address itself.
 * Playwright's own `route` would stop each local request too and turn the cache off, which nearly doubles a page load.
 */
export async function standInForOutside(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  session.on('Fetch.requestPaused', ({ requestId, request, resourceType }) => {
    const [type, body] = resourceType === 'Script' ? ['text/javascript', ''] : ['text/html', emptyPage];
    const answered =
      new URL(request.url).hostname === '127.0.0.1'
        ? session.send('Fetch.continueRequest', { requestId })
        : session.send('Fetch.fulfillRequest', {
            requestId,
            responseCode: 200,
            responseHeaders: [{ name: 'Content-Type', value: type }],
            body: btoa(body),
          });
    // Its tab may have closed.
    answered.catch(() => undefined);
  });
  await session.send('Fetch.enable', { patterns: [{ urlPattern: 'https://*' }] });
}
