import { getContrast, hsla, mix as mixChannels, parseToHsla, toHex } from 'color2k';
import type { Tone } from '../format/block.ts';
import { defaultTheme, type ColorKey, type OwnTheme, type Theme } from '../format/theme.ts';

const white = '#ffffff';

/** What WCAG AA asks of ordinary text. */
export const readableContrast = 4.5;

/** Mixed here, in sRGB, because older phones have no color-mix(). */
export function mix(color: string, other: string, share: number): string {
  return toHex(mixChannels(color, other, share));
}

/** The colour of the same hue, closest in lightness, that `suits`. */
export function nearestShade(color: string, suits: (shade: string) => boolean): string | undefined {
  if (suits(color)) return color;
  const [hue, saturation, lightness] = parseToHsla(color);
  for (let distance = 0.004; distance < 1.004; distance += 0.004) {
    const shades = [lightness - distance, lightness + distance].map((level) => toHex(hsla(hue, saturation, level, 1)));
    const found = shades.find(suits);
    if (found) return found;
  }
  return undefined;
}

function shadesOf(brand: string): Omit<Record<ColorKey, string>, 'brand'> {
  const [hue, saturation] = parseToHsla(brand);
  const shade = (most: number, lightness: number): string => toHex(hsla(hue, Math.min(saturation, most), lightness, 1));
  return {
    ink: shade(0.42, 0.12),
    text: shade(0.12, 0.31),
    paper: shade(0.36, 0.972),
    line: shade(0.2, 0.89),
    brandOnInk: mix(brand, white, 0.6),
    brandTint: mix(brand, white, 0.9),
    action: brand,
  };
}

/** A site's theme with the gaps filled. Colours that are not given follow `brand`. */
export function completeTheme(own: OwnTheme = {}): Theme {
  const theme = { ...defaultTheme, ...(own.brand && shadesOf(own.brand)), ...own };
  if (theme.scheme === 'light' || !own.brand) return theme;
  // Here it carries the whole site, so it stays as close to the brand as can be read.
  const ink = own.ink ?? mix(theme.ink, '#0c0c0c', 0.55);
  const lightest = mix(darkBackgrounds({ ...theme, ink }).ink, white, 0.14);
  const suits = (shade: string): boolean => getContrast(shade, lightest) >= readableContrast;
  const brandOnInk = own.brandOnInk ?? nearestShade(own.brand, suits) ?? white;
  return { ...theme, ink, brandOnInk, action: own.action ?? brandOnInk };
}

/** The colours of everything on one background. Each is a CSS variable of its name. */
interface Surface {
  bg: string;
  head: string;
  body: string;
  accent: string;
  rule: string;
  /** The outline of a control. */
  edge: string;
  /** Under a table or a field, which stand out from a tinted section. */
  sheet: string;
  /** A quiet box, and one in the brand's colour. */
  panel: string;
  tint: string;
  /** Words on a shape that is filled with `head`. */
  inverse: string;
  button: string;
  buttonText: string;
  fault: string;
}

export function textOn(background: string, ink: string): string {
  return getContrast(background, ink) >= getContrast(background, white) ? ink : '#fff';
}

function lightSurface(theme: Theme, bg: string): Surface {
  const { ink, text, action } = theme;
  return {
    bg,
    head: ink,
    body: text,
    accent: theme.brand,
    rule: theme.line,
    edge: mix(text, white, 0.34),
    sheet: white,
    panel: theme.paper,
    tint: theme.brandTint,
    inverse: theme.brandOnInk,
    button: action,
    buttonText: textOn(action, ink),
    fault: '#b42318',
  };
}

function darkSurface({ scheme, ink, paper, brand, brandOnInk, action }: Theme, bg: string): Surface {
  const head = scheme === 'dark' ? paper : white;
  // A brand colour that is readable on white is lost on a dark background.
  const button = action === brand ? brandOnInk : action;
  return {
    bg,
    head,
    body: mix(ink, head, 0.79),
    accent: brandOnInk,
    rule: mix(bg, head, 0.16),
    edge: mix(bg, head, 0.42),
    sheet: bg,
    panel: mix(bg, head, 0.06),
    tint: mix(bg, brandOnInk, 0.12),
    inverse: ink,
    button,
    buttonText: textOn(button, ink),
    fault: '#ffb4a9',
  };
}

function darkBackgrounds({ ink, paper, brand }: Theme): Record<Tone, string> {
  return { white: ink, paper: mix(ink, paper, 0.04), ink: mix(ink, brand, 0.11) };
}

export function surfacesOf(theme: Theme): Record<Tone, Surface> {
  if (theme.scheme === 'light')
    return {
      white: lightSurface(theme, white),
      paper: lightSurface(theme, theme.paper),
      ink: darkSurface(theme, theme.ink),
    };
  const backgrounds = darkBackgrounds(theme);
  return {
    white: darkSurface(theme, backgrounds.white),
    paper: darkSurface(theme, backgrounds.paper),
    ink: darkSurface(theme, backgrounds.ink),
  };
}
