import { expect, test } from 'vitest';
import { faultsOf, shown } from '../../../tests/support/blocks.ts';
import { compileFiles, errorsIn } from '../../../tests/support/compile.ts';
import { page } from '../../../tests/support/folders.ts';
import { hostedVideo } from './hosted.ts';

const block = (src: string, more = {}) => ({ type: 'video', title: 'A tour', src, ...more });
const files = { '_public/videos/Our tour.mp4': 'film', '_public/videos/tour.vtt': 'WEBVTT', '_public/old.mov': 'film' };
const youTube = 'https://www.youtube-nocookie.com/embed/aB3_-cD4eF5?autoplay=1&rel=0';
const vimeo = 'https://player.vimeo.com/video/1234?autoplay=1&dnt=1';

test.each([
  ['https://www.youtube.com/watch?v=aB3_-cD4eF5', youTube],
  [' youtube.com/watch?app=desktop&v=aB3_-cD4eF5&list=PL1&index=2\n', youTube],
  ['HTTP://M.YouTube.com/watch?v=aB3_-cD4eF5#t=1h2m3s', `${youTube}&start=3723`],
  ['https://youtu.be/aB3_-cD4eF5?si=xyz&t=90', `${youTube}&start=90`],
  ['https://www.youtube.com/shorts/aB3_-cD4eF5', youTube],
  ['https://www.youtube.com/live/aB3_-cD4eF5?feature=share', youTube],
  [
    '<iframe width="560" src="https://www.youtube.com/embed/aB3_-cD4eF5?si=x&amp;start=5"></iframe>',
    `${youTube}&start=5`,
  ],
  ['//www.youtube-nocookie.com/embed/aB3_-cD4eF5', youTube],
  ['vimeo.com/1234?share=copy', vimeo],
  ['https://vimeo.com/1234/5ab6#t=1m', `${vimeo}&h=5ab6#t=60s`],
  ['https://vimeo.com/manage/videos/1234/5ab6', `${vimeo}&h=5ab6`],
  ['https://vimeo.com/channels/picks/1234', vimeo],
  ['https://vimeo.com/showcase/77/video/1234', vimeo],
  ['<div><iframe src="https://player.vimeo.com/video/1234?h=5ab6&amp;badge=0"></iframe></div>', `${vimeo}&h=5ab6`],
])('%j plays', (pasted, player) => {
  expect(hostedVideo(pasted)?.player).toBe(player);
});

test.each([
  '',
  'our tour',
  'https://www.youtube.com/@shop',
  'https://www.youtube.com/playlist?list=PL1',
  'https://www.youtube.com/embed/videoseries?list=PL1',
  'https://youtu.be/cut-short',
  'https://vimeo.com/showcase/77',
  'https://youtube.com.other.test/watch?v=aB3_-cD4eF5',
  'videos/tour.mp4',
])('%j is refused', async (pasted) => {
  expect(await faultsOf(block(pasted))).toEqual([expect.stringContaining('blocks 0 src: unknown-video')]);
});

test('a hosted video is a link until it is wanted, and the content policy admits its player alone', async () => {
  const { values, all, read } = await shown(block('youtu.be/aB3_-cD4eF5'));
  expect(values('a', 'href')).toEqual(['https://www.youtube.com/watch?v=aB3_-cD4eF5']);
  expect(all('iframe, img')).toEqual([]);
  expect(await read('_headers')).toContain("frame-src 'self' https://www.youtube-nocookie.com;");
});

test('a file needs no script, and with a poster none of it is fetched before it is played', async () => {
  const more = { poster: { src: '/shop.svg', alt: 'The shop' }, captions: '/videos/tour.vtt' };
  const { values, needsScript } = await shown(block('/videos/Our tour.mp4', more), { files });
  expect(['src', 'poster', 'preload'].flatMap((name) => values('video', name))).toEqual([
    '/videos/Our%20tour.mp4',
    '/shop.svg',
    'none',
  ]);
  expect([values('track', 'src'), needsScript]).toEqual([['/videos/tour.vtt'], false]);
});

test('a file that is missing, or that would not play, is named with its cause', async () => {
  const blocks = [block('/videos/our-tour.mp4'), block('/old.mov', { captions: '/old.mov' })];
  const errors = await errorsIn({ ...files, 'index.json': page(blocks) });
  expect(errors.map(({ code, hint }) => `${code}: ${hint}`)).toEqual([
    'unplayable-file: Did you mean /videos/Our tour.mp4?',
    'unplayable-file: Save it as MP4 (H.264) or WebM.',
    'unplayable-file: Save it as WebVTT (.vtt).',
  ]);
});

test('the address that a new block starts with, and captions that cannot be shown, draw warnings', async () => {
  const blocks = [block('https://youtu.be/your-video0'), block('vimeo.com/1', { captions: '/videos/tour.vtt' })];
  const { problems } = await compileFiles({ ...files, 'index.json': page(blocks) });
  expect(problems.map(({ code }) => code)).toEqual(['starter-text', 'unused-captions']);
});
