import { hsla, parseToHsla, toHex } from 'color2k';

/** Shades and highlights of one paint stay within this many degrees of its hue. */
const sameHue = 12;

const marker = /<svg\s[^>]*?\bdata-brand=["'](#[\da-f]{6})["']/i;
/** A colour where a drawing paints with it, which `href="#facade"` and `url(#decade)` do not. */
const paint = /((?:fill|stroke|color|data-brand)\s*(?:=\s*["']|:)\s*)(#(?:[\da-f]{3}){1,2})\b/gi;

/** The brand colour that a drawing says it was drawn in. Such a drawing follows the theme. */
export function brandDrawnIn(svg: string): string | undefined {
  return marker.exec(svg.slice(0, 4000))?.[1]?.toLowerCase();
}

/** Repaints in `brand` all shades of the colour that a drawing was drawn in. Any other drawing is left as it is. */
export function followBrand(bytes: Buffer, brand: string | undefined): Buffer {
  // Byte for byte, whatever the encoding of its words.
  const svg = bytes.toString('latin1');
  const drawnIn = brandDrawnIn(svg);
  if (!drawnIn || !brand || drawnIn === brand.toLowerCase()) return bytes;
  const [oldHue, oldSaturation, oldLightness] = parseToHsla(drawnIn);
  const [newHue, newSaturation, newLightness] = parseToHsla(brand);
  const repaint = (color: string): string => {
    if (toHex(color) === toHex(drawnIn)) return brand;
    const [hue, saturation, lightness] = parseToHsla(color);
    const turn = ((hue - oldHue + 540) % 360) - 180;
    if (Math.abs(turn) > sameHue || saturation <= oldSaturation / 3) return color;
    const level =
      lightness < oldLightness
        ? (lightness / oldLightness) * newLightness
        : 1 - ((1 - lightness) / (1 - oldLightness)) * (1 - newLightness);
    return toHex(hsla((newHue + turn + 360) % 360, (saturation * newSaturation) / (oldSaturation || 1), level, 1));
  };
  const repainted = svg.replace(paint, (_, opening: string, color: string) => opening + repaint(color));
  return Buffer.from(repainted, 'latin1');
}
