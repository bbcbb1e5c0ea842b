import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Contender, Files, Peer } from './contenders/contender.ts';
import { mainstreet, mainstreetFiles } from './contenders/mainstreet.ts';
import { measure, type Run } from './measure.ts';
import { environmentFor, peersFolder, type Programs } from './programs.ts';
import { outlineOf, readPage, takeSpecimen } from './specimen.ts';
import { seedTowns, type Town } from './towns.ts';

/** Inside the peers' package, so that their imports resolve. */
export const workFolder = join(peersFolder, '.work');

/** One tool's site, written to disk. */
export interface Project {
  name: string;
  folder: string;
  out: string;
  /** Builds with no cache and no earlier output, and throws unless every page came out right. */
  buildCold: () => Promise<Run>;
  /** Builds with all that the last build left. Its pages may have changed, so they are not compared with ours. */
  buildAgain: () => Promise<Run>;
  /** Runs a command with no cache, and checks no page. Only the project's own command loses the last output. */
  runCold: (other: Contender) => Promise<Run>;
}

export interface Field {
  towns: [Town, ...Town[]];
  ours: Project;
  create: (contender: Contender, files: Files) => Project;
  /** Call it once `ours` is built, since a peer's templates are made from our output. */
  enter: (peer: Peer) => Project;
}

function checkOutput({ name, out }: Project, towns: readonly Town[], reference?: string): void {
  const count = readdirSync(join(out, 'locations')).filter((file) => file.endsWith('.html')).length;
  if (count !== towns.length) throw new Error(`${name} built ${count} of ${towns.length} pages.`);
  const stride = Math.ceil(towns.length / 50);
  for (const [index, town] of towns.entries()) {
    const html = readPage(out, town);
    const ownText = [town.summary, ...town.intro, town.directions, ...town.faqs.map(({ answer }) => answer)];
    if (!ownText.every((text) => html.includes(text)))
      throw new Error(`${name}'s page for ${town.city} lacks its own text.`);
    if (reference && index % stride === 0 && outlineOf(html) !== outlineOf(readPage(reference, town)))
      throw new Error(`${name}'s page for ${town.city} differs from Mainstreet's in its elements or text.`);
  }
}

/** Seeds `size` pages and writes Mainstreet's site of them. */
export function prepareField(size: number, programs: Programs): Field {
  const towns = seedTowns(size);
  return fieldOf(String(size), towns, mainstreetFiles(towns), programs);
}

/** `label` keeps the folders of one field from another's. */
export function fieldOf(label: string, pages: Town[], ourFiles: Files, programs: Programs): Field {
  const towns = pages as Field['towns'];
  const folderOf = ({ name }: Contender): string =>
    join(workFolder, `${name.toLowerCase().replace(/\W+/g, '-')}-${label}`);
  const reference = join(folderOf(mainstreet), 'out');

  const create = (contender: Contender, files: Files): Project => {
    const folder = folderOf(contender);
    rmSync(folder, { recursive: true, force: true });
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const sources = new Set(readdirSync(folder));
    const clear = (kept?: string): void => {
      for (const entry of readdirSync(folder))
        if (!sources.has(entry) && entry !== kept) rmSync(join(folder, entry), { recursive: true });
    };
    const run = ({ command }: Contender): Promise<Run> => {
      // One tool must not wait for the disk to take what another wrote.
      spawnSync('sync', ['-f', folder]);
      const cache = join(folder, 'cache');
      const environment = { ...environmentFor(programs), HUGO_CACHEDIR: cache, MAINSTREET_CACHE: cache };
      return measure(command(programs), folder, environment);
    };
    const project: Project = {
      name: contender.name,
      folder,
      out: join(folder, 'out'),
      buildCold: async () => {
        clear();
        const built = await run(contender);
        checkOutput(project, towns, reference);
        return built;
      },
      buildAgain: async () => {
        const built = await run(contender);
        checkOutput(project, towns);
        return built;
      },
      runCold: (other) => {
        clear(other === contender ? undefined : 'out');
        return run(other);
      },
    };
    return project;
  };

  return {
    towns,
    create,
    ours: create(mainstreet, ourFiles),
    enter: (peer) => create(peer, peer.files(towns, takeSpecimen(reference, towns[0]))),
  };
}
