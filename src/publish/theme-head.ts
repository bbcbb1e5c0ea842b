import { addressOf, type Site } from '../compiler/site/site.ts';
import { escapeHtml } from '../format/html.ts';
import { typographyOf, type FontFaces } from '../theme/fonts.ts';
import { surfacesOf } from '../theme/palette.ts';
import { themeCss } from '../theme/tokens.ts';

/** What the theme puts into the head of every page. */
interface ThemeHead {
  /** Of the browser's own bar. */
  color: string;
  preloads: string;
  css: string;
  /** The link to the site's own stylesheet. */
  stylesheet: string;
}

export function themeHead(site: Site, builtInFont: string): ThemeHead {
  const { fonts, stylesheet } = site.themeFiles;
  const { theme } = site;
  const faces: FontFaces = Object.fromEntries(
    [...fonts].map(([role, { address, facts }]) => [role, { ...facts, href: addressOf(site, address) }]),
  );
  return {
    color: theme.header === 'bar' ? theme.ink : surfacesOf(theme).white.bg,
    preloads: typographyOf(theme, builtInFont, faces)
      .preloads.map(
        ({ href, type }) => `<link rel="preload" href="${escapeHtml(href)}" as="font" type="${type}" crossorigin>`,
      )
      .join(''),
    css: themeCss(theme, builtInFont, faces),
    stylesheet: stylesheet
      ? `<link rel="stylesheet" href="${escapeHtml(addressOf(site, stylesheet.address))}?v=${stylesheet.hash}">`
      : '',
  };
}
