import type { FontRole, Theme } from '../format/theme.ts';

/** In ems. */
export interface FontMetrics {
  /** The width of the sample sentence. */
  width: number;
  ascent: number;
  descent: number;
  lineGap: number;
}

/** A font file as a page uses it. */
export interface FontFace {
  href: string;
  type: string;
  isVariable: boolean;
  /** At the weight that it is shown in; and for a variable font of text, in bold too. */
  metrics: FontMetrics;
  boldMetrics?: FontMetrics | undefined;
}

export type FontFaces = Partial<Record<FontRole, FontFace>>;

/** Its letters are about as frequent as in running text. */
export const sampleSentence = 'The quick brown fox and the other dogs are in a race to see what is on the table';

/** What a phone or computer shows until a font has come. These have the widths of Arial, or nearly. */
const standIns = {
  regular: { names: ['Arial', 'ArialMT', 'Liberation Sans', 'Roboto'], width: 35.3 },
  bold: { names: ['Arial Bold', 'Arial-BoldMT', 'Liberation Sans Bold', 'Roboto Bold'], width: 37.84 },
};

const systemFonts = "system-ui,-apple-system,'Segoe UI',Roboto,sans-serif";

const headingFonts: Record<Theme['headingFont'], string> = {
  grotesque: "'Bricolage Grotesque','Bricolage Fallback',sans-serif",
  serif: "Charter,'Iowan Old Style','Sitka Text',Georgia,serif",
  system: systemFonts,
};

function face(family: string, href: string, descriptors: string): string {
  return `@font-face{font-family:'${family}';src:url("${href}");${descriptors};font-display:swap}`;
}

function locals(names: readonly string[]): string {
  return names.map((name) => `local('${name}')`).join(',');
}

/** A font that is already there, scaled to take the same room, so that nothing moves when the real one comes. */
function standIn(family: string, metrics: FontMetrics, like: keyof typeof standIns, weights: string): string {
  const scale = metrics.width / standIns[like].width;
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const overrides = { ascent: metrics.ascent, descent: metrics.descent, 'line-gap': metrics.lineGap };
  const heights = Object.entries(overrides).map(([name, ems]) => `${name}-override:${percent(ems / scale)}`);
  return `@font-face{font-family:'${family} Fallback';src:${locals(standIns[like].names)};font-weight:${weights};size-adjust:${percent(scale)};${heights.join(';')}}`;
}

/** It answers for every weight, or a browser would smear a font that has only one into a bold. */
function headingRules({ href, metrics }: FontFace, weight: number): string {
  return (
    face('Site Heading', href, 'font-weight:1 1000') +
    standIn('Site Heading', metrics, weight < 600 ? 'regular' : 'bold', '1 1000')
  );
}

function bodyRules(body: FontFace, { bodyBold, bodyItalic }: FontFaces): string {
  const weights = ({ isVariable }: FontFace): string => `font-weight:${isVariable && !bodyBold ? '1 1000' : '400'}`;
  const bold = bodyBold?.metrics ?? body.boldMetrics;
  return [
    face('Site Body', body.href, weights(body)),
    bodyBold && face('Site Body', bodyBold.href, 'font-weight:600 1000'),
    bodyItalic && face('Site Body', bodyItalic.href, `${weights(bodyItalic)};font-style:italic`),
    standIn('Site Body', body.metrics, 'regular', '400'),
    bold && standIn('Site Body', bold, 'bold', '600 1000'),
  ].join('');
}

function builtInRules(href: string): string {
  return (
    face('Bricolage Grotesque', href, 'font-weight:200 800') +
    `@font-face{font-family:'Bricolage Fallback';src:${locals(standIns.bold.names)};font-weight:200 800;size-adjust:101%;ascent-override:92%;descent-override:27%;line-gap-override:0%}`
  );
}

interface Typography {
  rules: string;
  heading: string;
  body: string;
  /** The files that the top of nearly every page needs. */
  preloads: Pick<FontFace, 'href' | 'type'>[];
}

/** `builtIn` is the address of the heading font that Mainstreet ships. */
export function typographyOf(theme: Theme, builtIn: string, faces: FontFaces): Typography {
  const { heading, body, bodyBold } = faces;
  const usesBuiltIn = !heading && theme.headingFont === 'grotesque';
  const files = [usesBuiltIn ? { href: builtIn, type: 'font/woff2' } : heading, body, body && bodyBold];
  return {
    rules: [
      usesBuiltIn ? builtInRules(builtIn) : heading && headingRules(heading, theme.headingWeight),
      body && bodyRules(body, faces),
    ].join(''),
    heading: heading ? "'Site Heading','Site Heading Fallback',sans-serif" : headingFonts[theme.headingFont],
    body: body ? `'Site Body','Site Body Fallback',${systemFonts}` : systemFonts,
    preloads: [...new Map(files.flatMap((file) => (file ? [[file.href, file] as const] : []))).values()],
  };
}
