import type { Image } from '../../../format/fields.ts';

export function choosePicture(): Promise<Image | undefined> {
  return Promise.resolve(undefined);
}

export function describeFile(_file: File): Promise<Image | undefined> {
  return Promise.resolve(undefined);
}
