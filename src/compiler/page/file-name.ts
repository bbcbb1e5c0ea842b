import { isRoute } from '../../format/fields.ts';
import { latinSlug } from '../../format/latin.ts';
import { isReservedRoute, notFoundRoute } from '../../format/route.ts';
import type { Report } from '../../source/finding.ts';

export function checkFileName(file: string, route: string, report: Report): void {
  const at = { file, path: [], offset: 0 };
  if (!isRoute(route)) {
    const original = /^(.*?)( - Copy| copy| \(\d+\))( ?\(?\d+\)?)?\.json$/i.exec(file)?.[1];
    const renamed = `${file
      .replace(/(\.json)+$/i, '')
      .split('/')
      .map((name) => latinSlug(name) || 'page')
      .join('/')}.json`;
    const hint = original
      ? `It looks like a copy of ${original}.json. Rename it for the page it is to become, or delete it.`
      : `Rename it to ${renamed}.`;
    report({
      code: 'bad-file-name',
      at,
      message: `"${file}" cannot be a route: use lower-case letters and digits, joined by hyphens.`,
      hint,
    });
  } else if (isReservedRoute(route) && route !== notFoundRoute) {
    report({
      code: 'reserved-route',
      at,
      message: `The engine uses routes like ${route} itself.`,
      hint: 'Give the file another name.',
    });
  }
}
