import {
  actions,
  blockSchema,
  captions,
  flag,
  footage,
  image,
  note,
  optional,
  plain,
  points,
  titled,
} from 'mainstreet/block';
import type { HostedVideo } from './hosted.ts';

export const video = blockSchema(
  'video',
  'A video of your own, or one from YouTube or Vimeo that loads only when it is played.',
  {
    title: titled('What it shows', plain('What it shows, such as "A tour of the workshop".'), {
      help: 'Such as "A tour of the workshop".',
    }),
    src: titled(
      'Video',
      {
        ...footage(
          'An MP4 or WebM file in _public, such as /videos/tour.mp4, or an address copied from YouTube or Vimeo.',
        ),
        mistakenFor: ['source', 'url', 'file'],
      },
      { help: 'Paste its address from YouTube or Vimeo, or upload it.' },
    ),
    poster: optional(
      titled(
        'Cover picture',
        { ...image, description: 'Shown until it plays.', mistakenFor: ['image'] },
        { help: 'Shown until it plays.' },
      ),
    ),
    captions: optional(
      titled('Captions', captions("For a file: a WebVTT file in _public with what is said, in the page's language."), {
        help: 'For a video that you upload: what is said, for people who cannot hear it. A WebVTT or SRT file.',
      }),
    ),
    upright: optional(
      titled('Filmed upright', flag('Gives it a tall frame, for a video filmed on a phone.'), { help: '' }),
    ),
    points: optional(points),
    actions: optional(actions),
    note: optional(note),
  },
);

export interface VideoExtras {
  hosted?: HostedVideo | undefined;
}
