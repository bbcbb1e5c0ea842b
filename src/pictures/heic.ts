import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type Sharp from 'sharp';

/** Twice the largest that an iPhone takes. The decoder holds all of it in memory, several times over. */
const mostPixels = 100e6;

/** Whether this is a HEIF file in the coding that phones use, which neither sharp nor most browsers can decode. */
export function isHeic(bytes: Buffer): boolean {
  if (bytes.toString('latin1', 4, 8) !== 'ftyp') return false;
  return /he(i[cxms]|v[cx])/.test(bytes.toString('latin1', 8, Math.min(bytes.readUInt32BE(0), 100)));
}

const decoding = `
const { parentPort, workerData: { library, buffer } } = require('node:worker_threads');
require(library)({ buffer }).then((pixels) => parentPort.postMessage(pixels, [pixels.data.buffer]), () => parentPort.postMessage(null));
`;

interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/**
 * The decoder gets a thread of its own: it blocks for seconds, never gives its memory back, and prints its complaints.
 * It wraps libheif, which is under the LGPL, so it is a dependency and never bundled.
 */
async function decode(buffer: Buffer): Promise<Pixels | null> {
  const library = createRequire(import.meta.url).resolve('heic-decode');
  const worker = new Worker(decoding, {
    eval: true,
    execArgv: [],
    workerData: { library, buffer },
    stdout: true,
    stderr: true,
  });
  const [pixels] = (await once(worker, 'message').finally(() => worker.terminate())) as [Pixels | null];
  return pixels;
}

/** Labels a JPEG's colours, which sharp can only convert. An iPhone's would look dull without their profile. */
function withProfile(jpeg: Buffer, profile: Buffer | undefined): Buffer {
  if (!profile || profile.length > 65_000) return jpeg;
  const heading = Buffer.from('\xFF\xE2\0\0ICC_PROFILE\0\x01\x01', 'latin1');
  heading.writeUInt16BE(heading.length - 2 + profile.length, 2);
  return Buffer.concat([jpeg.subarray(0, 2), heading, profile, jpeg.subarray(2)]);
}

const inTurn = pLimit(1);

/** An upright JPEG without camera data, or a PNG if it is transparent. A damaged file comes back as it is, for sharp to refuse. */
export function convertHeic(bytes: Buffer, sharp: typeof Sharp): Promise<Buffer> {
  return inTurn(async () => {
    const heading = await sharp(bytes, { limitInputPixels: mostPixels })
      .metadata()
      .catch(() => undefined);
    const pixels = heading && (await decode(bytes));
    if (!pixels) return bytes;
    const picture = sharp(pixels.data, { raw: { width: pixels.width, height: pixels.height, channels: 4 } });
    if (heading.hasAlpha) return picture.png().toBuffer();
    return withProfile(
      await picture.removeAlpha().jpeg({ quality: 96, chromaSubsampling: '4:4:4' }).toBuffer(),
      heading.icc,
    );
  });
}
