import type { JsonPath } from '../../format/json.ts';

/** A place where a picture's address was typed. */
export interface PictureUse {
  file: string;
  path: JsonPath;
  /**
   * `field`: a picture with its description. `text`: a picture among paragraphs. `address`: the address alone, as for
   * the logo. `mention`: anything else that holds the address, such as a link in a sentence.
   */
  kind: 'field' | 'text' | 'address' | 'mention';
  alt?: string;
  focus?: number[];
}

export interface LibraryPicture {
  src: string;
  uses: PictureUse[];
  /** Also true without uses, if a template builds its address or a browser, a style sheet or a block's code asks for it. */
  isUsed: boolean;
}

/** A `file` may be any of the others, or a PDF. */
export const uploadKinds = ['picture', 'font', 'file', 'footage', 'captions'] as const;
export type UploadKind = (typeof uploadKinds)[number];

/** Of a call or an upload, in bytes. */
export const largestBody = 40_000_000;

export function isPicture(address: string): boolean {
  return /\.(avif|gif|hei[cf]|jpe?g|png|svg|webp)$/i.test(address);
}

/** A video, its captions, a PDF or a font: what can be uploaded besides a picture. */
export function isOtherUpload(address: string): boolean {
  return /\.(mp4|m4v|webm|vtt|pdf|woff2?|[ot]tf)$/i.test(address);
}

const lookAlikes: Record<string, string> = { '[': '(', ']': ')', '<': '‹', '\\': '/', '`': '’' };

/** Markdown publishes a description as it is typed, escapes too, so a sign that would end it gives way to a look-alike. */
export function writableDescription(alt: string): string {
  return alt.replace(/[[\]<\\`]/g, (sign) => lookAlikes[sign] ?? sign).replace(/\s+/g, ' ');
}
