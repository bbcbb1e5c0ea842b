import { call } from '../state/api.ts';

/** An old page as a document that goes nowhere, and holds its own pictures: today's site may no longer have them. */
export async function oldDocument(version: string, html: string): Promise<string> {
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const element of page.querySelectorAll('script, iframe, link:not([rel=stylesheet])')) element.remove();
  for (const link of page.querySelectorAll('a[href]')) link.removeAttribute('href');
  const pictures = new Map<string, Promise<{ url?: string }>>();
  const fill = async (image: HTMLImageElement): Promise<void> => {
    const address = decodeURIComponent(image.getAttribute('src') ?? '');
    if (!address.startsWith('/')) return;
    const asked = pictures.get(address) ?? call('oldPicture', { version, address }, {});
    pictures.set(address, asked);
    image.removeAttribute('srcset');
    image.src = (await asked).url ?? 'data:,';
  };
  await Promise.all([...page.images].map(fill));
  return `<!DOCTYPE html>${page.documentElement.outerHTML}`;
}
