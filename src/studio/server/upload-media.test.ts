import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository } from '../../../tests/support/folders.ts';
import { prepareUpload } from './upload.ts';

function box(name: string, content: string) {
  const bytes = Buffer.from(`0000${name}${content}`, 'latin1');
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}

const film = (brand: string, description: string) =>
  Buffer.concat([box('ftyp', `${brand}\0\0\0\0${brand}`), box('moov', description), box('mdat', 'frames +1.5+2.5/')]);

test.each(['isom', 'qt  '])("a phone's %j video becomes an MP4 without its location", async (brand) => {
  expect(await prepareUpload(film(brand, 'avcC +29.0283-081.3031+012.5/'), 'footage')).toEqual({
    bytes: film(brand, 'avcC +00.0000-000.0000+000.0/'),
    extension: 'mp4',
  });
});

test('a location in a box of its own is blanked too', async () => {
  const noted = (name: string, place: string) => film('isom', `avcC udta${box(name, place).toString('latin1')} rest`);
  expect((await prepareUpload(noted('loci', 'here'), 'footage')).bytes).toEqual(noted('free', '\0\0\0\0'));
});

test('a WebM video is kept as it is', async () => {
  const bytes = readFileSync(join(repository, 'gallery/_public/videos/street.webm'));
  expect(await prepareUpload(bytes, 'footage')).toEqual({ bytes, extension: 'webm' });
});

test.each([
  ['Most Compatible', film('qt  ', 'only hvcC here')],
  ['cut short', film('isom', 'avcC and more').subarray(0, -3)],
  ['not a video', Buffer.from('<html>Not a film</html>')],
])('a video that would not play is refused: %s', async (cause, bytes) => {
  await expect(prepareUpload(bytes, 'footage')).rejects.toThrow(cause);
});

const srt = '1\r\n00:00:01,000 --> 00:00:02,500\r\nGrüße, 1,000 Mal\r\n';
const vtt = 'WEBVTT\n\n1\n00:00:01.000 --> 00:00:02.500\nGrüße, 1,000 Mal\n';

test.each([
  Buffer.from(vtt),
  Buffer.from(srt),
  Buffer.from(srt, 'latin1'),
  Buffer.from(`\uFEFF${srt}`, 'utf16le'),
  Buffer.from(`\n${vtt.replace('00:00:02.500', '0:00:02,5 ')}`),
])('captions become WebVTT in UTF-8, however they were saved (%#)', async (bytes) => {
  expect(await prepareUpload(bytes, 'captions')).toEqual({ bytes: Buffer.from(vtt), extension: 'vtt' });
});

test('a text without times is not taken for captions', async () => {
  await expect(prepareUpload(Buffer.from('WEBVTT\n\nHello'), 'captions')).rejects.toThrow('no captions');
});
