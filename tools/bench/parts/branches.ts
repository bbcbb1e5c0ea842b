import { stringify } from 'csv-stringify/sync';
import type { Files, Peer } from '../contenders/contender.ts';
import { commandLine, mainstreetFiles } from '../contenders/mainstreet.ts';
import { measure, type Run } from '../measure.ts';
import { environmentFor, type Programs } from '../programs.ts';
import { fieldOf } from '../project.ts';
import { seedTowns, type Town } from '../towns.ts';
import { coldBuild, timeBuilds, type BuildTimes } from './build.ts';

export interface BranchTimes {
  pages: number;
  imported: Run;
  builds: BuildTimes;
}

/** The peers get these as more fields of a page. */
interface Branch extends Town {
  street: string;
  postalCode: string;
  phone: string;
}

const count = 3000;

function branchIn(town: Town, index: number): Branch {
  const phone = `(${201 + Math.floor(index / 100)}) 555-01${String(index % 100).padStart(2, '0')}`;
  return { ...town, street: `${index + 1} Harbor Road`, postalCode: String(70_001 + index * 7), phone };
}

/** Google's columns, and then those that the template asks for. */
function rowOf(branch: Branch): Record<string, string | number> {
  const { slug, street, city, postalCode, phone, latitude, longitude, county, summary, directions, neighborhoods } =
    branch;
  const days = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
  const faqs = branch.faqs.flatMap(({ question, answer }, index): [string, string][] => [
    [`FAQ ${index + 1} question`, question],
    [`FAQ ${index + 1} answer`, answer],
  ]);
  return {
    'Store code': slug,
    'Address line 1': street,
    Locality: city,
    'Administrative area': 'Florida',
    'Postal code': postalCode,
    'Primary phone': phone,
    ...Object.fromEntries(days.map((day) => [`${day} hours`, day === 'Sunday' ? 'X' : '09:00AM-07:00PM'])),
    'Special hours': '2027-12-24: 09:00-13:00, 2027-12-25: x',
    // Some of the invented towns lie at sea.
    'Time zone': 'America/Chicago',
    latitude,
    longitude,
    county,
    summary,
    intro: branch.intro.join('\n\n'),
    directions,
    neighborhoods,
    ...Object.fromEntries(faqs),
  };
}

/** Imports a sheet of branches into the benchmark's site, and builds it. The peers build the same branch pages. */
export async function timeBranches(programs: Programs, runs: number, peers: Peer[]): Promise<BranchTimes> {
  const branches = seedTowns(count).map(branchIn);
  const finder = {
    title: 'Locations',
    description: 'Find the nearest shop.',
    blocks: [{ type: 'locator', heading: 'Locations' }],
  };
  const files: Files = {
    ...mainstreetFiles([]),
    'site/locations.json': JSON.stringify(finder),
    'branches.csv': stringify(branches.map(rowOf), { header: true }),
  };
  const field = fieldOf('branches', branches, files, programs);
  const flags = ['--site', 'site', '--branches', '--template', 'local-repair', '--route', '/locations/{{city}}'];
  const imported = await measure(
    [programs.node, commandLine, 'import', 'branches.csv', ...flags],
    field.ours.folder,
    environmentFor(programs),
  );
  const builds = await timeBuilds(
    field,
    runs,
    peers.map((peer) => coldBuild(peer, runs)),
  );
  return { pages: count, imported, builds };
}
