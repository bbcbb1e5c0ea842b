import { cached, releaseOf } from '../store/cache.ts';
import { diskStore } from '../store/store.ts';
import { bundleBlock, type Bundle, type Order } from './bundle.ts';

interface Kept extends Bundle {
  /** The version of each input outside _blocks, such as a package's file. */
  versions: string[];
}

function versionsOf({ siteFolder, files }: Order, { inputs }: Bundle): string[] {
  const store = diskStore(siteFolder);
  return inputs.flatMap((path) => {
    try {
      return files.has(path) ? [] : store.describe(path).version;
    } catch {
      return 'gone';
    }
  });
}

/** A block's bundle. The bundler is loaded only if the code has changed since the last run. */
export async function keptBundle(order: Order): Promise<Bundle> {
  const read = (bytes: Buffer): Kept => JSON.parse(bytes.toString()) as Kept;
  const make = async (): Promise<Buffer> => {
    const bundle = await bundleBlock(order);
    return Buffer.from(JSON.stringify({ ...bundle, versions: versionsOf(order, bundle) } satisfies Kept));
  };
  const isFresh = (bytes: Buffer): boolean => {
    const kept = read(bytes);
    return versionsOf(order, kept).join() === kept.versions.join();
  };
  return read(
    await cached('blocks', { ...order, files: [...order.files], bundler: releaseOf('rolldown') }, make, isFresh),
  );
}
