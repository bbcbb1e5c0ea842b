declare global {
  interface Window {
    dataLayer?: unknown[];
  }
  interface Navigator {
    globalPrivacyControl?: boolean;
  }
}

function gtag(..._command: unknown[]): void {
  // oxlint-disable-next-line prefer-rest-params -- Google's script ignores arrays, and reads only `arguments` objects
  (window.dataLayer ??= []).push(arguments);
}

/** Gives the script to load. It queues only the start-up configuration: Google Analytics counts history changes by itself. */
export function analyticsScript(id: string): string | undefined {
  if (navigator.globalPrivacyControl) return undefined;
  Reflect.set(window, `ga-disable-${id}`, false);
  gtag('js', new Date());
  gtag('config', id);
  return `https://www.googletagmanager.com/gtag/js?id=${encodeURIComponent(id)}`;
}

/** Silences the tag, which would report the leaving of the page too, and takes back its cookies. */
export function stopAnalytics(id: string): void {
  Reflect.set(window, `ga-disable-${id}`, true);
  // Google sets them on the widest domain that the browser accepts.
  const parts = location.hostname.split('.');
  for (const name of document.cookie.match(/(?:^| )_ga(?:_\w+)?(?==)/g) ?? [])
    for (const index of parts.keys())
      document.cookie = `${name}=; max-age=0; path=/; domain=${parts.slice(index).join('.')}`;
}
