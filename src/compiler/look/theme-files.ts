import type { FontRole } from '../../format/theme.ts';
import { closest } from '../../messages/suggest.ts';
import { inspectFont, type FontFacts } from '../../pictures/font.ts';
import { shortHash } from '../../pictures/inspect.ts';
import type { Origin, Report } from '../../source/finding.ts';
import { blame, nearest } from '../../source/traced.ts';
import { readPublicFile, type SiteSource } from '../../store/site-source.ts';
import { decodeText } from '../../store/text-encoding.ts';
import { completeTheme } from '../../theme/palette.ts';
import type { Context } from '../read/context.ts';

/** The files that a theme names, as far as they are sound. */
export interface ThemeFiles {
  /** `version` stands for all that `facts` depend on. */
  fonts: Map<FontRole, { address: string; version: string; facts: FontFacts }>;
  stylesheet?: { address: string; hash: string };
}

function isThere({ publicFiles }: SiteSource, address: string, at: Origin, report: Report): boolean {
  if (publicFiles.has(address)) return true;
  const likely = closest(address, publicFiles);
  report({
    code: 'missing-file',
    at,
    subject: address,
    detail: { rule: 'file' },
    message: `There is no file at ${address}.`,
    hint: likely
      ? `Did you mean ${likely}?`
      : 'Copy it into _public, and write its address from there, with a slash first.',
  });
  return false;
}

function readStylesheet(source: SiteSource, address: string, at: Origin, report: Report): ThemeFiles['stylesheet'] {
  if (!isThere(source, address, at, report)) return undefined;
  const bytes = readPublicFile(source, address);
  const rules = decodeText(bytes).replace(/\/\*[^]*?(\*\/|$)/g, '');
  const outside = /(?:url\(|@import)\s*["']?((?:https?:)?\/\/[^/\s"')]+)/i.exec(rules)?.[1];
  if (outside)
    report({
      code: 'blocked-source',
      at,
      message: `${address} loads something from ${outside}, which the content policy blocks.`,
      hint: 'Copy it into _public. For a font, name that file under "theme.fonts".',
    });
  return { address, hash: shortHash(bytes) };
}

/** `previous` is an earlier result for the same folder. */
export async function readThemeFiles(
  source: SiteSource,
  { settings: { theme = {} }, traced }: Context,
  previous: ThemeFiles | undefined,
  report: Report,
): Promise<ThemeFiles> {
  const originOf = (...path: string[]): Origin => blame(nearest(traced, ['theme', ...path]));
  const fonts: ThemeFiles['fonts'] = new Map();
  for (const [role, address] of Object.entries(theme.fonts ?? {}) as [FontRole, string][]) {
    const at = originOf('fonts', role);
    if (!isThere(source, address, at, report)) continue;
    const weight = role === 'heading' ? completeTheme(theme).headingWeight : role === 'bodyBold' ? 700 : 400;
    const version = [address, source.store.describe(`_public${address}`).version, weight].join();
    const known = previous?.fonts.get(role);
    const facts = known?.version === version ? known.facts : await inspectFont(readPublicFile(source, address), weight);
    if (facts) fonts.set(role, { address, version, facts });
    else
      report({
        code: 'invalid-font',
        at,
        message: `${address} cannot be read as a font.`,
        hint: 'Use a WOFF2, WOFF, TTF or OTF file that holds one font.',
      });
  }
  const { stylesheet } = theme;
  return {
    fonts,
    stylesheet: stylesheet ? readStylesheet(source, stylesheet, originOf('stylesheet'), report) : undefined,
  };
}
