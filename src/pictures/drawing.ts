import { SaxesParser } from 'saxes';

/** The first viewBox of a well-formed drawing. saxes is strict, as browsers are with SVG. */
function viewBoxOf(svg: string): string | undefined {
  const parser = new SaxesParser();
  let viewBox: string | undefined;
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'svg') viewBox ??= attributes['viewBox'];
  });
  // sharp sizes these by their width and height, and pages are published with that size.
  const leaveForSharp = (): unknown => parser.fail('Not plain XML.');
  parser.on('doctype', leaveForSharp);
  parser.on('cdata', leaveForSharp);
  parser.on('processinginstruction', ({ target }) => target.startsWith('xml') || leaveForSharp());
  try {
    parser.write(svg).close();
    return viewBox;
  } catch {
    return undefined;
  }
}

/** Whether sharp is sure to draw it. Its XML reader has limits of size and depth, and is strict about much else. */
export function isOrdinaryDrawing(svg: string): boolean {
  if (svg.length > 500_000) return false;
  const parser = new SaxesParser({ xmlns: true });
  let depth = 0;
  const demand = (holds: boolean): unknown => holds || parser.fail('Not ordinary.');
  parser.on('xmldecl', ({ encoding = 'utf-8' }) => demand(/^utf-8$/i.test(encoding)));
  parser.on('closetag', () => depth--);
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > 1) return demand(depth < 50);
    const [, , width = NaN, height = NaN] = (attributes['viewBox']?.value ?? '')
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    const sides = [attributes['width']?.value ?? width, attributes['height']?.value ?? height];
    const [across = NaN, down = NaN] = sides.map((side) => Number.parseFloat(String(side)));
    const isUsualSize = [width, height, across, down].every((side) => side >= 4 && side <= 20_000);
    return demand(name === 'svg' && isUsualSize && Math.max(across / down, down / across) < 50);
  });
  try {
    parser.write(svg).close();
    return true;
  } catch {
    return false;
  }
}

/** Measures a drawing without loading sharp. Nothing, for anything unusual, which is left for sharp to judge. */
export function drawingSize(svg: string): { width: number; height: number } | undefined {
  const [, , width = 0, height = 0] =
    viewBoxOf(svg)
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  return width >= 1 && height >= 1 ? { width: Math.round(width), height: Math.round(height) } : undefined;
}
