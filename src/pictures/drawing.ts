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

/** Measures a drawing without loading sharp. Nothing, for anything unusual, which is left for sharp to judge. */
export function drawingSize(svg: string): { width: number; height: number } | undefined {
  const [, , width = 0, height = 0] =
    viewBoxOf(svg)
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  return width >= 1 && height >= 1 ? { width: Math.round(width), height: Math.round(height) } : undefined;
}
