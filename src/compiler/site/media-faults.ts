import { mediaEndings, type MediaKind } from '../../format/media.ts';
import { quote } from '../../messages/phrases.ts';
import { closest } from '../../messages/suggest.ts';

const wording = {
  footage: { noun: 'video file', example: '/videos/tour.mp4', formats: 'MP4 (H.264) or WebM' },
  captions: { noun: 'captions file', example: '/videos/tour.vtt', formats: 'WebVTT (.vtt)' },
};

/** What keeps a video or its captions from playing, if anything does. */
export function mediaFault(
  kind: MediaKind,
  src: string,
  publicFiles: ReadonlySet<string>,
): { code: 'unplayable-file'; message: string; hint: string } | undefined {
  const { noun, example, formats } = wording[kind];
  const fits = (address: string): boolean => mediaEndings[kind].test(address);
  if (publicFiles.has(src)) {
    if (fits(src)) return undefined;
    return { code: 'unplayable-file', message: `Not every browser can play ${src}.`, hint: `Save it as ${formats}.` };
  }
  const likely = closest(src, [...publicFiles].filter(fits));
  return {
    code: 'unplayable-file',
    message: `There is no ${noun} at ${quote(src)}.`,
    hint: likely ? `Did you mean ${likely}?` : `Copy it into _public/videos, and write its address like ${example}.`,
  };
}
