import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startDev } from '../dev-server.ts';
import type { Programs } from '../programs.ts';
import type { Field } from '../project.ts';
import { routeOf } from '../towns.ts';

export interface DevMemory {
  pages: number;
  /** In MiB, after every tenth save. What is kept is the heap and the buffers that survive a collection. */
  samples: { saves: number; kept: number; resident: number }[];
}

const saves = 200;
const probe = "process.on('message', () => { gc(); process.send(process.memoryUsage()); });";

/** Saves _site.json again and again, which compiles every page afresh, and each time reads a page that shows the change. */
export async function measureDevMemory({ ours, towns }: Field, programs: Programs): Promise<DevMemory> {
  const file = join(ours.folder, 'site/_site.json');
  const settings = readFileSync(file, 'utf8');
  const flags = ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(probe)}`];
  const { server, origin } = await startDev(ours, programs, flags);
  const samples: DevMemory['samples'] = [];
  try {
    for (let save = 1; save <= saves; save++) {
      const name = `Shop ${save} Ltd`;
      writeFileSync(file, JSON.stringify({ ...(JSON.parse(settings) as object), name }));
      const signal = AbortSignal.timeout(120_000);
      while (!(await (await fetch(origin + routeOf(towns[0]), { signal })).text()).includes(name)) await setTimeout(20);
      // A large site's page is shown ahead of the check, which this waits for.
      await (await fetch(`${origin}/_problems`, { signal })).text();
      if (save % 10 !== 0) continue;
      server.send('measure');
      const [{ heapUsed, external, rss }] = (await once(server, 'message', { signal })) as [NodeJS.MemoryUsage];
      samples.push({ saves: save, kept: (heapUsed + external) / 2 ** 20, resident: rss / 2 ** 20 });
    }
    return { pages: towns.length, samples };
  } finally {
    server.kill();
    writeFileSync(file, settings);
  }
}
