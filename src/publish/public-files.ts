import type { Site } from '../compiler/site/site.ts';
import { followBrand } from '../pictures/brand-colors.ts';
import { isBitmap } from '../pictures/inspect.ts';
import { readPublicFile } from '../store/site-source.ts';
import type { Output } from './output.ts';
import { withoutCameraData } from './pictures/photographs.ts';

export function publicFiles({ source, pictures, theme }: Site): Output {
  const read = (address: string): Buffer | Promise<Buffer> => {
    const bytes = readPublicFile(source, address);
    if (pictures.get(address)?.drawnIn) return followBrand(bytes, theme.brand);
    const isShown = pictures.get(address)?.isPhotograph === true;
    return isBitmap(address) || isShown ? withoutCameraData(address, bytes, isShown) : bytes;
  };
  return new Map([...source.publicFiles].map((address) => [address.slice(1), () => read(address)]));
}
