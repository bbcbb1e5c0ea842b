import { getContrast } from 'color2k';
import { least } from 'd3-array';
import type { ColorKey, OwnTheme } from '../format/theme.ts';
import { completeTheme, nearestShade, readableContrast, surfacesOf } from './palette.ts';

interface UnreadableColor {
  key: ColorKey;
  /** What is hard to read because of it. */
  what: string;
  contrast: number;
  /** The closest colour of its hue with which all of that can be read. */
  nearest: string | undefined;
}

interface Pairing {
  what: string;
  contrast: number;
  /** The colours that it is made from. */
  keys: ColorKey[];
}

/** Backgrounds come first, so that a pale `ink` is not blamed on the links that stand on it. */
const order: readonly ColorKey[] = ['ink', 'paper', 'brandTint', 'text', 'brand', 'brandOnInk', 'action'];

function pairingsOf(own: OwnTheme): Pairing[] {
  const theme = completeTheme(own);
  return Object.entries(surfacesOf(theme)).flatMap(([tone, surface]) => {
    const isDark = theme.scheme === 'dark' || tone === 'ink';
    const cream: ColorKey[] = theme.scheme === 'dark' ? ['paper'] : [];
    const words: [string, string, ColorKey[]][] = [
      ['Headings', surface.head, isDark ? cream : ['ink']],
      ['Paragraphs', surface.body, isDark ? cream : ['text']],
      ['Links', surface.accent, [isDark ? 'brandOnInk' : 'brand']],
    ];
    const backgrounds: [string, ColorKey[]][] = [
      [surface.bg, isDark ? ['ink'] : tone === 'paper' ? ['paper'] : []],
      [surface.panel, [isDark ? 'ink' : 'paper']],
      [surface.tint, [isDark ? 'ink' : 'brandTint']],
    ];
    return [
      ...words.flatMap(([what, color, keys]) =>
        backgrounds.map(([bg, more]) => ({ what, contrast: getContrast(color, bg), keys: [...keys, ...more] })),
      ),
      {
        what: 'The words on buttons',
        contrast: getContrast(surface.buttonText, surface.button),
        keys: own.action ? ['action'] : isDark ? ['ink', 'brandOnInk'] : ['brand'],
      },
    ];
  });
}

/** The worst pairing that is too faint because of this colour. */
function faultOf(own: OwnTheme, key: ColorKey): Pairing | undefined {
  const causeOf = ({ keys }: Pairing): ColorKey =>
    order.findLast((one) => keys.includes(one) && own[one] !== undefined) ?? 'brand';
  const faint = pairingsOf(own).filter((pairing) => pairing.contrast < readableContrast && causeOf(pairing) === key);
  return least(faint, ({ contrast }) => contrast);
}

/** The site's own colours that leave words below WCAG AA. Taking every `nearest` leaves none. */
export function unreadableColors(own: OwnTheme): UnreadableColor[] {
  let mended = own;
  return order.flatMap((key) => {
    const [color, before] = [own[key], mended];
    const fault = color && faultOf(before, key);
    if (!fault) return [];
    const nearest = nearestShade(color, (shade) => !faultOf({ ...before, [key]: shade }, key));
    mended = { ...before, [key]: nearest };
    if (!nearest) delete mended[key];
    return { key, what: fault.what, contrast: fault.contrast, nearest };
  });
}
