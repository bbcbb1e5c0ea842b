/** The endings of the files that each kind of media field takes. */
export const mediaEndings = { footage: /\.(mp4|m4v|webm)$/i, captions: /\.vtt$/i };

export type MediaKind = keyof typeof mediaEndings;
