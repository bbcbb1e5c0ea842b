import { zipSync, type Zippable } from 'fflate';
import type { Site } from '../compiler/site/site.ts';
import { UsageError } from '../messages/usage-error.ts';
import { readOutput } from '../publish/output.ts';
import { publish } from '../publish/publish.ts';

/** The whole archive is held in memory, here and in the browser. */
const mostBytes = 300_000_000;
/** What a zip without its later extensions can list. */
const mostFiles = 65_535;
const packedAlready = /\.(avif|gif|jpe?g|png|webp|woff2?|mp4|webm|pdf|zip)$/i;

/** A build of the site as one archive, with its files at the top, as hosts want them. */
export async function zipOf(site: Site): Promise<Uint8Array> {
  const { files } = publish(site);
  const entries: Zippable = {};
  let size = 0;
  for (const path of files.keys()) {
    const bytes = Buffer.from((await readOutput(files, path)) ?? '');
    size += bytes.length;
    if (size > mostBytes || files.size > mostFiles)
      throw new UsageError('This site is too large to download in one piece. Ask whoever looks after it to build it.');
    entries[path] = [bytes, { level: packedAlready.test(path) ? 0 : 6 }];
  }
  return zipSync(entries);
}
