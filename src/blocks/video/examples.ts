import type { Examples } from 'mainstreet/block';
import { longWord, markup, shopPicture, streetPicture } from '../example-parts.ts';
import type { video } from './schema.ts';

export const examples: Examples<typeof video> = {
  typical: {
    type: 'video',
    heading: 'Look around',
    text: 'From the street to the workshop door.',
    title: 'A walk to the shop',
    src: '/videos/street.webm',
    poster: streetPicture,
    captions: '/videos/street.vtt',
  },
  minimal: { type: 'video', title: 'Say here what it shows', src: 'https://youtu.be/your-video0' },
  hosted: {
    type: 'video',
    heading: 'Mend a puncture at home',
    title: 'A new tube in five minutes',
    src: 'https://vimeo.com/000000000',
    poster: shopPicture,
  },
  awkward: {
    type: 'video',
    heading: markup,
    title: `${longWord} ${markup}`,
    src: 'youtube.com/shorts/your-video0?si=abc',
  },
};
