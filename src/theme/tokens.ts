import { defaultTheme, type Theme } from '../format/theme.ts';

function channels(color: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
}

/** Mixed here because older phones have no color-mix(). */
function mix(color: string, other: string, share: number): string {
  const target = channels(other);
  return `#${channels(color)
    .map((value, index) =>
      Math.round(value + ((target[index] ?? 0) - value) * share)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color).map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: string, b: string): number {
  const [dark = 0, light = 0] = [luminance(a), luminance(b)].toSorted((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

const headingFonts: Record<Theme['headingFont'], string> = {
  grotesque: "'Bricolage Grotesque','Bricolage Fallback',sans-serif",
  serif: "Charter,'Iowan Old Style','Sitka Text',Georgia,serif",
  system: "system-ui,-apple-system,'Segoe UI',Roboto,sans-serif",
};

/** A site's theme with the gaps filled. The two pale brand colours follow `brand` unless they are given. */
export function completeTheme(own: Partial<Theme> = {}): Theme {
  const derived = own.brand
    ? { brandOnInk: mix(own.brand, '#ffffff', 0.6), brandTint: mix(own.brand, '#ffffff', 0.9) }
    : {};
  return { ...defaultTheme, ...derived, ...own };
}

/** The design tokens as CSS variables, and the heading font if the theme uses it. */
export function themeCss(theme: Theme, fontAddress: string): string {
  const { ink, action } = theme;
  const variables = {
    ink,
    text: theme.text,
    paper: theme.paper,
    line: theme.line,
    brand: theme.brand,
    'brand-on-ink': theme.brandOnInk,
    'brand-tint': theme.brandTint,
    action,
    'action-text': contrast(action, ink) >= contrast(action, '#ffffff') ? ink : '#fff',
    'ink-deep': mix(ink, '#000000', 0.28),
    'text-on-ink': mix(ink, '#ffffff', 0.79),
    'line-on-ink': mix(ink, '#ffffff', 0.16),
    control: mix(theme.text, '#ffffff', 0.34),
    'control-on-ink': mix(ink, '#ffffff', 0.42),
    'heading-font': headingFonts[theme.headingFont],
    radius: theme.corners === 'round' ? '16px' : '3px',
    'radius-small': theme.corners === 'round' ? '10px' : '2px',
  };
  const fontFaces =
    `@font-face{font-family:'Bricolage Grotesque';src:url("${fontAddress}") format("woff2");font-weight:200 800;font-display:swap}` +
    "@font-face{font-family:'Bricolage Fallback';src:local('Arial Bold'),local('Arial-BoldMT'),local('Liberation Sans Bold'),local('Roboto Bold');font-weight:200 800;size-adjust:101%;ascent-override:92%;descent-override:27%;line-gap-override:0%}";
  const declarations = Object.entries(variables).map(([name, value]) => `--${name}:${value}`);
  return `${theme.headingFont === 'grotesque' ? fontFaces : ''}:root{${declarations.join(';')}}`;
}
