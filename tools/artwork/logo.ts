import { rect } from './geometry/flat.ts';
import { chipGlyph } from './objects/glyphs.ts';
import { BRAND, WHITE } from './palette.ts';

export function logo(): string {
  const mark = rect(0, 0, 64, 64, BRAND, 16) + chipGlyph(32, 32, 20, WHITE);
  return `<svg xmlns="http://www.w3.org/2000/svg" data-brand="${BRAND}" viewBox="0 0 64 64" width="64" height="64" fill="none" stroke-linecap="round" stroke-linejoin="round">${mark}</svg>\n`;
}
