/** In percent, from the left and from the top. */
export type Point = [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

/** What crops keep when nothing is said: the middle, or in an upright picture the place where a head would be. */
export function usualFocus({ width, height }: Size): Point {
  return [50, height > width ? 25 : 50];
}

/** The position at which a crop that shows this share of a side has the focus in its middle. Wider crops contain it. */
function centredOn(focus: number, share: number): number {
  return Math.round(Math.min(100, Math.max(0, (focus - 50 * share) / (1 - share))));
}

/**
 * How much of what a crop cuts away comes off the left and the top, as CSS's object-position has it. The focus itself
 * would keep a face in view, but could cut off the top of the head.
 */
function cropPosition(size: Size, focus: readonly number[] = usualFocus(size)): Point {
  const [x = 50, y = 50] = focus;
  const ratio = size.width / size.height;
  // Frames run from square to twice as wide as tall.
  return [centredOn(x, Math.min(1 / 3, 1 / ratio)), centredOn(y, Math.min(1 / 3, ratio / 2))];
}

/** The value of object-position. Nothing, for the middle. */
export function cssPosition(size: Size, focus?: readonly number[]): string | undefined {
  const [x, y] = cropPosition(size, focus);
  return x === 50 && y === 50 ? undefined : `${x}% ${y}%`;
}

/** The largest part of a picture that has the shape of a frame, in pixels. Nothing, for the middle. */
export function cropRegion(
  size: Size,
  frame: Size,
  focus?: readonly number[],
): (Size & { left: number; top: number }) | undefined {
  const [x, y] = cropPosition(size, focus);
  if (x === 50 && y === 50) return undefined;
  const scale = Math.min(size.width / frame.width, size.height / frame.height);
  const width = Math.max(1, Math.round(frame.width * scale));
  const height = Math.max(1, Math.round(frame.height * scale));
  const left = Math.round(((size.width - width) * x) / 100);
  return { left, top: Math.round(((size.height - height) * y) / 100), width, height };
}
