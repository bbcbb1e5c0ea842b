import type { Font } from 'fontkit';
import { sampleSentence, type FontFace, type FontMetrics } from '../theme/fonts.ts';

export type FontFacts = Omit<FontFace, 'href'>;

const mediaTypes = new Map(Object.entries({ WOFF2: 'font/woff2', WOFF: 'font/woff', TTF: 'font/ttf' }));

function metricsOf(font: Font, weight: number): FontMetrics {
  const shown = font.variationAxes['wght'] ? font.getVariation({ wght: weight }) : font;
  const { unitsPerEm, ascent, descent, lineGap } = font;
  return {
    width: shown.layout(sampleSentence).advanceWidth / unitsPerEm,
    ascent: ascent / unitsPerEm,
    descent: Math.abs(descent) / unitsPerEm,
    lineGap: lineGap / unitsPerEm,
  };
}

/** Nothing, if these bytes are not one whole font. */
export async function inspectFont(bytes: Buffer, weight = 400): Promise<FontFacts | undefined> {
  const { create } = await import('fontkit');
  try {
    const font = create(bytes);
    const type = mediaTypes.get(font.type);
    if (!type || 'fonts' in font) return undefined;
    const isVariable = font.variationAxes['wght'] !== undefined;
    const metrics = metricsOf(font, weight);
    if (!(metrics.width > 0)) return undefined;
    return { type, isVariable, metrics, boldMetrics: isVariable ? metricsOf(font, 600) : undefined };
  } catch {
    return undefined;
  }
}
