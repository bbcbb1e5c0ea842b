import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { astroIncremental, townFile } from '../contenders/astro.ts';
import type { Peer } from '../contenders/contender.ts';
import { checking, floor, floorFiles } from '../contenders/mainstreet.ts';
import type { Run } from '../measure.ts';
import type { Field } from '../project.ts';
import { readPage } from '../specimen.ts';

/** Each tool's runs, by its name. */
export type BuildTimes = Record<string, Run[]>;

/** Something timed beside Mainstreet's cold build. */
export interface Rival {
  name: string;
  runs: number;
  /** Called once Mainstreet has built the field. It returns one timed run. */
  prepare: (field: Field) => Promise<() => Promise<Run>>;
}

export function coldBuild(peer: Peer, runs: number): Rival {
  return { name: peer.name, runs, prepare: async (field) => field.enter(peer).buildCold };
}

export function checkAlone(runs: number): Rival {
  return { name: checking.name, runs, prepare: async (field) => () => field.ours.runCold(checking) };
}

export function bareFiles(runs: number): Rival {
  return {
    name: floor.name,
    runs,
    prepare: async ({ create, ours, towns }) => {
      const project = create(floor, floorFiles(towns, readPage(ours.out, towns[0])));
      return () => project.runCold(floor);
    },
  };
}

/** Astro keeps its cache and its output, and one page has changed since its last build. */
export function astroRebuild(runs: number): Rival {
  return {
    name: astroIncremental.name,
    runs,
    prepare: async ({ enter, towns: [town] }) => {
      const project = enter(astroIncremental);
      await project.buildCold();
      let changes = 0;
      return async () => {
        const summary = `${town.summary} Change ${++changes}.`;
        const [path, text] = townFile({ ...town, summary });
        writeFileSync(join(project.folder, path), text);
        const run = await project.buildAgain();
        if (!readPage(project.out, town).includes(summary)) throw new Error("Astro's rebuild missed the change.");
        return run;
      };
    },
  };
}

/** The tools take turns, so that a slow minute on the machine falls on all of them. */
export async function timeBuilds(field: Field, runs: number, rivals: Rival[]): Promise<BuildTimes> {
  const times: BuildTimes = {};
  const time = async (name: string, once: () => Promise<Run>): Promise<void> => {
    const run = await once();
    (times[name] ??= []).push(run);
    console.error(`${name}, ${field.towns.length} pages: ${run.seconds.toFixed(1)} s`);
  };
  await time(field.ours.name, field.ours.buildCold);
  const entrants = [];
  for (const rival of rivals) entrants.push({ ...rival, once: await rival.prepare(field) });
  for (let round = 0; round < runs; round++) {
    if (round > 0) await time(field.ours.name, field.ours.buildCold);
    for (const entrant of entrants) if (round < entrant.runs) await time(entrant.name, entrant.once);
  }
  return times;
}
