import { addressOf, type Site } from '../../compiler/site/site.ts';
import { escapeHtml } from '../../format/html.ts';
import type { Theme } from '../../format/theme.ts';
import { draw, framed, originalAt, ownDrawing } from '../../pictures/draw.ts';
import type { Output } from '../output.ts';

const [tabIcon, homeScreenIcon] = ['favicon.ico', 'apple-touch-icon.png'];

function plainIcon({ brand, action }: Theme): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="64" height="64" rx="16" fill="${brand}"/><circle cx="32" cy="32" r="12" fill="${action}"/></svg>`;
}

/** A wide logo that spells the name would be a smudge in a tab. */
function iconLogo({ context, pictures }: Site): string | undefined {
  const { logo, showName } = context.settings;
  const facts = logo === undefined ? undefined : pictures.get(logo);
  return showName === false && facts && facts.width > 2 * facts.height ? undefined : logo;
}

/** An .ico file of one picture is a 22-byte directory and then a PNG. */
function asIco(png: Buffer, size: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}

/** The icons of a browser tab and of a phone's home screen, from the logo or else the theme. */
export function iconFiles(site: Site): Output {
  const original = originalAt(site, iconLogo(site)) ?? ownDrawing(plainIcon(site.theme));
  const tab = { size: 48, background: '#00000000' };
  // iOS would fill the transparent parts with black.
  const homeScreen = { size: 180, margin: 20, background: '#ffffff' };
  const drawTabIcon = async (): Promise<Buffer> => {
    const { size, background } = tab;
    return asIco(await draw(original, { tab }, (picture) => framed(picture, size, size, 0, background).png()), size);
  };
  const drawHomeScreenIcon = (): Promise<Buffer> => {
    const { size, margin, background } = homeScreen;
    return draw(original, { homeScreen }, (picture) =>
      framed(picture, size, size, margin, background).flatten({ background }).png(),
    );
  };
  return new Map([
    [tabIcon, drawTabIcon],
    [homeScreenIcon, drawHomeScreenIcon],
  ]);
}

export function iconTags(site: Site): string {
  const logo = iconLogo(site);
  const href = (path: string): string => `href="${escapeHtml(addressOf(site, path))}"`;
  // Browsers prefer a drawing, which would hide an icon that the owner has made.
  const offersDrawing = logo !== undefined && /\.svg$/i.test(logo) && !site.source.publicFiles.has(`/${tabIcon}`);
  return [
    `<link rel="icon" ${href(`/${tabIcon}`)} sizes="48x48">`,
    offersDrawing ? `<link rel="icon" ${href(logo)} type="image/svg+xml">` : '',
    `<link rel="apple-touch-icon" ${href(`/${homeScreenIcon}`)}>`,
  ].join('');
}
