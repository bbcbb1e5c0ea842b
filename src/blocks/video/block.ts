import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { hostedVideo } from './hosted.ts';
import { video, type VideoExtras } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

export default defineBlock({
  schema: video,
  examples,
  words: ownWords,
  translations,
  problems: {
    'unknown-video': {
      severity: 'error',
      meaning: 'An address is neither a file in _public nor one video on YouTube or Vimeo.',
      fix: 'Copy the address under "Share" on the video\'s page. For another host, use an embed block.',
    },
    'unused-captions': {
      severity: 'warning',
      meaning: 'A video on YouTube or Vimeo has a captions file, which their players cannot show.',
      fix: 'Add the captions on YouTube or Vimeo, and remove them here.',
    },
  },
  check({ src, captions }, { isKnown, report }) {
    if (!isKnown(['src']) || /^\/(?!\/)/.test(src)) return;
    if (!hostedVideo(src)) {
      report(['src'], {
        code: 'unknown-video',
        message: 'This needs the address of one video on YouTube or Vimeo, or a video of your own.',
        hint: /\.(mp4|m4v|webm|mov)$/i.test(src)
          ? 'A video of your own must be among the site’s files, at an address like /videos/tour.mp4.'
          : 'Open the video there, choose "Share", and copy the address.',
      });
    } else if (captions !== undefined) {
      report(['captions'], {
        code: 'unused-captions',
        message: 'YouTube and Vimeo show only their own captions.',
        hint: 'Add them to the video there, and remove them here.',
      });
    }
  },
  resolve: ({ src }): VideoExtras => ({ hosted: hostedVideo(src) }),
  origins({ src }) {
    const hosted = hostedVideo(src);
    return hosted ? { frames: [hosted.player] } : {};
  },
});
