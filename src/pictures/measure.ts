import { aboutFile, type Finding } from '../source/finding.ts';
import { readPublicFile, type SiteSource } from '../store/site-source.ts';
import { holdsCameraData, inspectPicture, isBitmap, type PictureFacts } from './inspect.ts';

/** It examines each version of a file once, so dev hands it on from one compilation to the next. */
export interface PictureMeasurer {
  /** Measures the pictures among these addresses. One that is missing or unreadable is left out. */
  measure: (source: SiteSource, addresses: Iterable<string>) => Promise<Map<string, PictureFacts>>;
  /** A photograph that no page shows is published too, and so must be one whose location data can be removed. */
  checkUnshown: (source: SiteSource, shown: ReadonlySet<string>) => Promise<Finding[]>;
}

/** A file that is gone yields nothing. */
function oncePerVersion<Result>(
  examine: (bytes: Buffer, address: string) => Promise<Result>,
): (source: SiteSource, address: string) => Promise<Result | undefined> {
  const known = new Map<string, { version: string; result: Promise<Result> }>();
  return async (source, address) => {
    if (!source.publicFiles.has(address)) return undefined;
    try {
      const { version } = source.store.describe(`_public${address}`);
      if (known.get(address)?.version !== version)
        known.set(address, { version, result: examine(readPublicFile(source, address), address) });
    } catch {
      return undefined;
    }
    return known.get(address)?.result;
  };
}

export function unreadablePicture(address: string): Finding {
  return aboutFile(
    `_public${address}`,
    'invalid-picture',
    `${address} cannot be read as a picture, so it cannot be resized or cleared of location data.`,
    'Save it again as JPEG, PNG, WebP or SVG, or move it out of _public.',
  );
}

export function undrawablePictures(pictures: ReadonlyMap<string, PictureFacts>): Finding[] {
  const hint = 'Simplify it, or save it as PNG or JPEG.';
  return [...pictures]
    .filter(([, { isUndrawable }]) => isUndrawable)
    .map(([address]) => {
      const message = `${address} is too large or too odd to be drawn, so no share picture or icon is made from it.`;
      return aboutFile(`_public${address}`, 'undrawable-picture', message, hint);
    });
}

export function createPictureMeasurer(): PictureMeasurer {
  const factsOf = oncePerVersion(inspectPicture);
  const cannotBeCleaned = oncePerVersion(
    async (bytes, address) => holdsCameraData(bytes) && !(await inspectPicture(bytes, address)),
  );
  return {
    async measure(source, addresses) {
      const pictures = new Map<string, PictureFacts>();
      for (const address of addresses) {
        // One at a time, so that a folder of large photographs is never in memory at once.
        const facts = await factsOf(source, address);
        if (facts) pictures.set(address, facts);
      }
      return pictures;
    },
    async checkUnshown(source, shown) {
      const findings: Finding[] = [];
      for (const address of source.publicFiles) {
        if (isBitmap(address) && !shown.has(address) && (await cannotBeCleaned(source, address)))
          findings.push(unreadablePicture(address));
      }
      return findings;
    },
  };
}
