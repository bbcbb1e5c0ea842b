import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** A variable font, whose default instance is its heaviest. */
export const variableFont = readFileSync(
  createRequire(import.meta.url).resolve(
    '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2',
  ),
);
