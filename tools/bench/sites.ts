import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { kindsOfPage } from '../../tests/support/kinds-of-page.ts';
import { root } from '../setup/run.js';
import { commandLine, shopFolder } from './contenders/mainstreet.ts';
import { measure } from './measure.ts';
import { environmentFor, type Programs } from './programs.ts';
import { workFolder } from './project.ts';

/** The shop or a starter, built, for the rows that need no peer. */
export interface RealSite {
  name: string;
  out: string;
  /** A route for each combination of live blocks. */
  kinds: string[];
  /** What Lighthouse audits: routes, by the kind of page. */
  audited: Record<string, string>;
}

const shopPages = {
  home: '/',
  'local page': '/locations/deland/computer-repair',
  article: '/blog/speed-up-computer',
  contact: '/contact',
};

async function build(name: string, folder: string, programs: Programs): Promise<RealSite> {
  const out = join(workFolder, `site-${name}`);
  await measure(
    [programs.node, commandLine, 'build', '--site', folder, '--out', out],
    workFolder,
    environmentFor(programs),
  );
  const kinds = [...kindsOfPage(out)].map(([kind, file]) => ({ kind, route: file.replace(/(index)?\.html$/, '') }));
  const form = kinds.find(({ kind, route }) => kind.includes('form') && route !== '/');
  const audited = folder === shopFolder ? shopPages : { home: '/', ...(form && { form: form.route }) };
  return { name, out, kinds: kinds.map(({ route }) => route), audited };
}

export function buildRealSites(programs: Programs): Promise<RealSite[]> {
  const starters = join(root, 'starter/sites');
  return Promise.all([
    build('shop', shopFolder, programs),
    ...readdirSync(starters).map((name) => build(name, join(starters, name), programs)),
  ]);
}
