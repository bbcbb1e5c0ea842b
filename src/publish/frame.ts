import { createHash } from 'node:crypto';
import { sharedCss } from '../app/shared-css.ts';
import type { Context } from '../compiler/read/context.ts';
import { outsideServices } from '../compiler/resolve/outside.ts';
import type { Environment } from '../compiler/resolve/recipient.ts';
import { resolveShell } from '../compiler/resolve/shell.ts';
import { addressOf, type Site } from '../compiler/site/site.ts';
import { isRightToLeft } from '../format/direction.ts';
import type { Engine } from '../store/engine-files.ts';
import type { Frame } from './html-writer.ts';
import { outsideHead } from './outside-head.ts';
import { ownScripts } from './own-scripts.ts';
import { iconTags } from './pictures/icons.ts';
import { themeHead } from './theme-head.ts';

/** What a build takes from outside the site folder. */
export interface Circumstances {
  engine: Engine;
  environment: Environment;
}

/** Prepares all that the HTML files of one context have in common. */
export function frameOf(site: Site, context: Context, { engine, environment }: Circumstances): Frame {
  const shell = resolveShell(site, context, environment);
  const { color, preloads, css: tokens, stylesheet } = themeHead(site, addressOf(site, `/${engine.font}`));
  const css = tokens + sharedCss();
  const { catalog, today } = site.foundation;
  const scripts = Object.fromEntries(ownScripts(catalog).map(({ type, path }) => [type, addressOf(site, `/${path}`)]));
  const outside = outsideHead(
    outsideServices(site, environment),
    site.base,
    addressOf(site, `/${engine.outsideScript}`),
  );
  // The app takes each page's shell with it, so all contexts have one stamp.
  const siteShell = context === site.context ? shell : resolveShell(site, site.context, environment);
  const stamp = createHash('sha256')
    .update(engine.id)
    .update(css + stylesheet + outside)
    .update(JSON.stringify([siteShell, scripts, [...catalog.own].map(([type, { view }]) => [type, view.css])]))
    .digest('hex')
    .slice(0, 12);

  const direction = isRightToLeft(shell.language) ? ' dir="rtl"' : '';
  const opening = [
    `<!DOCTYPE html><html lang="${shell.language}"${direction} data-stamp="${stamp}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    // iOS would otherwise wrap numbers in links of its own before hydration.
    '<meta name="format-detection" content="telephone=no, date=no, email=no, address=no">',
    `<meta name="theme-color" content="${color}">`,
  ].join('');
  const resources = [
    iconTags(site),
    preloads,
    `<style>${css}</style>`,
    `<script type="module" src="${addressOf(site, `/${engine.script}`)}"></script>`,
    outside,
  ].join('');

  return { shell, stamp, year: Number(today.slice(0, 4)), scripts, opening, resources, stylesheet };
}
