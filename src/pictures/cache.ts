import { cached, releaseOf } from '../store/cache.ts';

let sharpRelease: string | undefined;

/** What sharp makes of a picture, kept between runs. `recipe` must hold all that the result depends on. */
export function cachedPicture(recipe: object, make: () => Promise<Buffer>): Promise<Buffer> {
  sharpRelease ??= releaseOf('sharp');
  return cached('pictures', { sharpRelease, ...recipe }, make);
}
