import { guardedSites, type Published } from './published.ts';

/** Lines that the release published and today's engine does not, or the reverse, on purpose. */
export interface Difference {
  reason: string;
  site: string;
  /** Matches keys such as "/contact.html links". */
  where: RegExp;
  removed?: RegExp;
  added?: RegExp;
}

export const intendedDifferences: Difference[] = [
  ...guardedSites.map((site) => ({
    reason: "A host that runs Jekyll would drop the engine's folder.",
    site,
    where: /^\* routes$/,
    added: /^\.nojekyll$/,
  })),
  ...['shop', 'format-1'].flatMap((site) => [
    {
      reason: 'Each chip has pages of its own, and a list with chips goes on past its limit.',
      site,
      where: /^\/(blog|blocks)\/(-|page)\//,
      added: /^/,
    },
    {
      reason: 'Those pages are new routes, which the chips and the pager link to.',
      site,
      where: /^(\* routes|\/(blog|blocks)\.html links)$/,
      added: /(blog|blocks)(\/-\/|\/page\/|#page-list$)|^\/blog#articles$/,
    },
  ]),
  {
    reason: 'A German address has its postal code first, and a rating has a decimal comma.',
    site: 'baeckerei',
    where: / (layout-)?(text|links)$/,
    removed: /Berlin[ +]10115|^4\.6$/,
    added: /10115[ +]Berlin|^4,6$/,
  },
  {
    reason: 'The plain picture for sharing is drawn in colours that now follow the brand.',
    site: 'baeckerei',
    where: /^\/ratgeber\/sauerteig\.html data$/,
    removed: /\/share-3e05306267c4572d/,
    added: /\/share-3f9/,
  },
  { reason: "The blog's list has a pager.", site: 'shop', where: /^\/blog\.html text$/, added: /^(\d|Next)$/ },
  {
    reason: "A German site has the engine's words in German.",
    site: 'baeckerei',
    where: / (text|layout-text|head|data)$/,
    removed:
      /^(Email|Phone|Hours|Message|Subject|optional)$|Home|Closed|2 min|On this page|reach us|Not Found|no page at|Sample|Send |Skip to|All rights/,
    added:
      /^(E-Mail|Telefon|Öffnungszeiten|Nachricht|Betreff|freiwillig)$|Startseite|Geschlossen|2 Min\.|Auf dieser Seite|erreichen Sie uns|nicht gefunden|keine Seite|Beispiel|senden|Zum Inhalt|Alle Rechte/,
  },
];

/** `published` without the lines that these differences account for. */
export function without(published: Published, differences: Difference[], side: 'removed' | 'added'): Published {
  const kept = Object.entries(published).map(([key, lines]): [string, string[]] => [
    key,
    lines.filter((line) => !differences.some((listed) => listed.where.test(key) && listed[side]?.test(line))),
  ]);
  return Object.fromEntries(kept.filter(([, lines]) => lines.length > 0));
}
