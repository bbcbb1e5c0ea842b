import { fileURLToPath } from 'node:url';

/** Built-in blocks import `mainstreet/block` as a site's own do, and get its source. */
export const kitAlias = { 'mainstreet/block': fileURLToPath(new URL('../../src/kit/block.ts', import.meta.url)) };
