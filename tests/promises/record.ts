import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/folders.ts';
import { fixtureOf, packed, publishedIn, recordOf } from './published.ts';

// Records what a release publishes, and never replaces a record: npx tsx tests/promises/record.ts CHECKOUT SITE...
const [checkout = '', ...sites] = process.argv.slice(2);
for (const site of sites) {
  const out = temporaryFolder();
  const build = [join(checkout, 'bin/mainstreet.js'), 'build', '--site', fixtureOf(site), '--out', out];
  execFileSync(process.execPath, build, { env: {} });
  writeFileSync(recordOf(site), `${JSON.stringify(packed(publishedIn(out)), null, 1)}\n`, { flag: 'wx' });
  rmSync(out, { recursive: true });
}
