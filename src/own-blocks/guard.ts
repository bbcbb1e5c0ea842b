import { SourceMap, type SourceMapPayload } from 'node:module';
import type { Bundle, Order } from './bundle.ts';
import { BlockFault, type CodePlace } from './fault.ts';

/** Runs a site's code. Whatever it throws becomes a `BlockFault` at its line, or else at the top of `file`. */
export type Guard = <Result>(file: string, run: () => Result) => Result;

/** The name by which a bundle's lines are found in a stack. */
export function bundleNameOf(type: string): string {
  return `own-block-${type}.cjs`;
}

export function createGuard({ block: { type }, files }: Order, { sourceMap }: Bundle): Guard {
  const placesIn = (stack: string): CodePlace[] => {
    const map = new SourceMap(JSON.parse(sourceMap) as SourceMapPayload);
    return [...stack.matchAll(new RegExp(`${bundleNameOf(type)}:(\\d+):(\\d+)`, 'g'))].flatMap(([, line, column]) => {
      const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
      return 'originalSource' in entry && files.has(entry.originalSource)
        ? { file: entry.originalSource, line: entry.originalLine + 1, column: entry.originalColumn }
        : [];
    });
  };
  return (file, run) => {
    try {
      return run();
    } catch (error) {
      if (error instanceof BlockFault) throw error;
      const [place] = placesIn(error instanceof Error ? (error.stack ?? '') : '');
      throw new BlockFault(type, files, [{ file, ...place, message: String(error) }]);
    }
  };
}
