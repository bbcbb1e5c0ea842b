import { UsageError } from '../../messages/usage-error.ts';

/** The part of an MP4 or QuickTime file that describes its tracks, if the file is whole. It shares the file's memory. */
function descriptionOf(bytes: Buffer): Buffer | undefined {
  let description: Buffer | undefined;
  for (let at = 0; at + 16 <= bytes.length;) {
    const stated = bytes.readUInt32BE(at);
    const name = bytes.toString('latin1', at + 4, at + 8);
    const size = stated === 1 ? Number(bytes.readBigUInt64BE(at + 8)) : stated || bytes.length - at;
    // Some phones append notes of their own, which are no boxes.
    if (size < 8 || at + size > bytes.length) return name === 'mdat' ? undefined : description;
    if (name === 'moov') description = bytes.subarray(at, at + size);
    at += size;
  }
  return description;
}

/**
 * Phones note where they filmed, as text like +29.0283-081.3031/ or in a "loci" box. Blanks of the same length leave
 * every offset as it is.
 */
function blankLocation(description: Buffer): void {
  const text = description.toString('latin1');
  for (const { 0: place, index } of text.matchAll(/([+-]\d{1,7}\.\d{1,12}){2,3}\//g))
    description.write(place.replace(/\d/g, '0'), index, 'latin1');
  const name = text.indexOf('loci', text.indexOf('udta'));
  const end = name < 4 ? Infinity : name - 4 + description.readUInt32BE(name - 4);
  if (end <= description.length) description.fill(0, name, end).write('free', name, 'latin1');
}

/** A video that browsers play. `format` is what its first bytes say that it is. */
export function prepareFootage(original: Buffer, format: string | undefined): { bytes: Buffer; extension: string } {
  if (format === 'webm') return { bytes: original, extension: 'webm' };
  if (!['mp4', 'm4v', 'mov'].includes(format ?? ''))
    throw new UsageError('This is not a video that browsers play. Save it as an MP4, and try again.');
  const bytes = Buffer.from(original);
  const description = descriptionOf(bytes);
  if (!description) throw new UsageError('This video is damaged or cut short. Save it again, and try once more.');
  if (!['avcC', 'vpcC', 'av1C'].some((coding) => description.includes(coding))) {
    throw new UsageError(
      'Many visitors could not play this video. Save it as an MP4 with H.264, which an iPhone calls “Most Compatible”, or put it on YouTube or Vimeo.',
    );
  }
  blankLocation(description);
  return { bytes, extension: 'mp4' };
}
