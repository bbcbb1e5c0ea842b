import { astro, astroIncremental, astroInline } from './contenders/astro.ts';
import { checking, floor } from './contenders/mainstreet.ts';
import type { Visit } from './parts/visit.ts';
import { studioSizes } from './parts/studio.ts';
import { median, type Results, type SizeResults } from './results.ts';

interface Row {
  measure: string;
  result: string;
  target: string;
  /** Absent when the run was not of the size that the target is set for. */
  isMet: boolean | undefined;
}

type Unit = (value: number) => string;
type Limit = [relation: 'at most' | 'under', value: number];

export const whole: Unit = (value) => Math.round(value).toLocaleString('en-US');
export const seconds: Unit = (value) => `${value.toFixed(1)} s`;
export const milliseconds: Unit = (value) => `${whole(value)} ms`;
export const mebibytes: Unit = (value) => `${whole(value)} MiB`;
export const kilobytes: Unit = (value) => `${whole(value / 1000)} kB`;

/** What a site of any size stays within. docs/performance.md states them. */
const caps = { largestPageBytes: 300_000, mapBytes: 100_000, firstSearchBytes: 200_000 };

function limited(measure: string, value: number, unit: Unit, [relation, limit]: Limit): Row[] {
  if (Number.isNaN(value)) return [];
  const isMet = relation === 'under' ? value < limit : value <= limit;
  return [{ measure, result: unit(value), target: `${relation} ${unit(limit)}`, isMet }];
}

function ratio(ours: number, theirs: number, unit: Unit): string {
  return `${theirs === 0 ? 'no ratio' : `${(ours / theirs).toFixed(2)}×`} (${unit(ours)} to ${unit(theirs)})`;
}

function compared(measure: string, ours: number, theirs: number, unit: Unit, [relation, limit]: Limit): Row[] {
  if (Number.isNaN(ours + theirs)) return [];
  const result = ratio(ours, theirs, unit);
  const isMet = relation === 'under' ? ours < theirs * limit : ours <= theirs * limit;
  return [{ measure, result, target: `${relation} ${limit}×`, isMet }];
}

function judgedIf(applies: boolean, rows: Row[]): Row[] {
  return applies ? rows : rows.map((row) => ({ ...row, isMet: undefined }));
}

function buildTime({ builds }: SizeResults, name = 'Mainstreet'): number {
  return median(builds?.[name], (run) => run.seconds);
}

function untargeted(measure: string, ours: number, theirs: number): Row[] {
  if (Number.isNaN(ours + theirs)) return [];
  return [{ measure, result: ratio(ours, theirs, seconds), target: 'none', isMet: undefined }];
}

function buildRows(size: SizeResults): Row[] {
  const pages = `${whole(size.pages)} pages`;
  const time = (name?: string): number => buildTime(size, name);
  const memory = (name: string): number => median(size.builds?.[name], (run) => run.mebibytes);
  const against = (peer: string, limit: number, title = peer): Row[] =>
    compared(`Cold build, ${pages}, against ${title}`, time(), time(peer), seconds, ['at most', limit]);
  const aboveFloor = untargeted(`Cold build, ${pages}, against the floor`, time(), time(floor.name));
  if (size.pages <= 1000)
    return [...judgedIf(size.pages === 1000, [...against('Eleventy', 1), ...against('Hugo', 1)]), ...aboveFloor];
  return judgedIf(size.pages === 10_000, [
    ...against('Hugo', 0.5),
    ...against('Astro', 0.25),
    ...against(astroIncremental.name, 0.33, "Astro's rebuild after one change"),
    ...aboveFloor,
    ...compared(`Peak memory, ${pages}, against Hugo`, memory('Mainstreet'), memory('Hugo'), mebibytes, ['at most', 1]),
    ...compared(`\`check\`, ${pages}, against Hugo's build`, time(checking.name), time('Hugo'), seconds, [
      'at most',
      0.25,
    ]),
  ]);
}

function growthRows(sizes: SizeResults[]): Row[] {
  const [small, large] = [sizes[0], sizes.at(-1)];
  if (!small || !large) return [];
  const growths = sizes.flatMap(({ growth }) => growth ?? []);
  const pages = sizes.map((size) => whole(size.pages)).join(' and ');
  const atEachSize = (measure: string, key: keyof (typeof growths)[number], unit: Unit, limit: number): Row[] => {
    const values = growths.map((growth) => growth[key]);
    return limited(`${measure}, at ${pages} pages`, values.length > 0 ? Math.max(...values) : NaN, unit, [
      'at most',
      limit,
    ]).map((row) => ({ ...row, result: values.map(unit).join(' and ') }));
  };
  const label = `Build time, ${whole(large.pages)} pages against ${whole(small.pages)}`;
  const time = small === large ? [] : compared(label, buildTime(large), buildTime(small), seconds, ['at most', 11]);
  return [
    ...judgedIf(small.pages === 1000 && large.pages === 10_000, time),
    ...atEachSize('Largest page', 'largestPageBytes', kilobytes, caps.largestPageBytes),
    ...atEachSize('Map', 'mapBytes', kilobytes, caps.mapBytes),
    ...atEachSize('First search, gzip', 'firstSearchBytes', kilobytes, caps.firstSearchBytes),
    ...atEachSize('Pages that links do not reach', 'unreachablePages', whole, 0),
  ];
}

function listRows({ lists: [few, many] = [] }: Results): Row[] {
  if (!few || !many) return [];
  const label = `Largest list page, ${whole(many.posts)} posts against ${whole(few.posts)}`;
  return compared(label, many.largestPageBytes, few.largestPageBytes, kilobytes, ['at most', 1.02]);
}

/** No target is set for these. They show what branches cost beside plain pages. */
function branchRows({ branches }: Results): Row[] {
  if (!branches) return [];
  const count = whole(branches.pages);
  const builds = Object.keys(branches.builds)
    .filter((name) => name !== 'Mainstreet')
    .flatMap((peer) =>
      untargeted(`Cold build, ${count} branches, against ${peer}`, buildTime(branches), buildTime(branches, peer)),
    );
  const measure = `Import, ${count} branches and their pages`;
  return [...builds, { measure, result: seconds(branches.imported.seconds), target: 'none', isMet: undefined }];
}

function devRows({ dev }: Results): Row[] {
  if (!dev) return [];
  const label = `Save to updated browser, ${whole(dev.pages)} pages`;
  return judgedIf(
    dev.pages === 10_000,
    limited(label, median(dev.saveMilliseconds, Number), milliseconds, ['under', 300]),
  );
}

function studioRows({ keystrokes = [] }: Results): Row[] {
  return keystrokes.flatMap(({ pages, typedIn, milliseconds: times }) => {
    const [few, many] = studioSizes;
    if (pages === few) return [];
    const label = `Studio keystroke to canvas ${typedIn}, ${whole(pages)} ${pages === many ? 'pages' : 'branches'}`;
    const small = keystrokes.find((other) => other.pages === few && other.typedIn === typedIn)?.milliseconds;
    const time = median(times, Number);
    return [
      ...limited(label, time, milliseconds, ['under', 100]).map((row) => ({
        ...row,
        result: `${row.result} (slowest ${milliseconds(Math.max(...times))})`,
      })),
      ...compared(`${label} against ${few}`, time, median(small, Number), milliseconds, ['at most', 1.5]),
    ];
  });
}

function memoryRows({ devMemory }: Results): Row[] {
  const [first, last] = [devMemory?.samples[0], devMemory?.samples.at(-1)];
  if (!devMemory || !first || !last) return [];
  const label = `\`dev\`'s memory, ${whole(devMemory.pages)} pages, save ${last.saves} against ${first.saves}`;
  return judgedIf(devMemory.pages >= 1000, compared(label, last.kept, first.kept, mebibytes, ['at most', 1.1]));
}

function scriptRows({ scripts = {} }: Results): Row[] {
  const sites = Object.entries(scripts);
  const blocking = sites.length > 0 ? Math.max(...sites.map(([, { blockingPaint }]) => blockingPaint)) : NaN;
  return [
    ...sites.flatMap(([name, { bytes }]) =>
      limited(`JavaScript, gzip, ${name}, heaviest page`, bytes, kilobytes, ['at most', 115_000]),
    ),
    ...limited('Scripts that block a first paint', blocking, whole, ['at most', 0]),
  ];
}

function visitRows({ visits, cpuMultiplier }: Results): Row[] {
  const against = (label: string, peers: string[], key: Exclude<keyof Visit, 'scripts'>, limit: number): Row[] => {
    const figure = (name: string): number => median(visits?.[name], (visit) => visit[key]);
    return compared(label, figure('Mainstreet'), Math.min(...peers.map(figure)), milliseconds, ['at most', limit]);
  };
  const astros = [astro.name, astroInline.name];
  return [
    ...against('Largest paint, against Astro', astros, 'largestPaint', 1.15),
    ...judgedIf(
      cpuMultiplier === 4,
      against(`Blocking time at ${cpuMultiplier}× CPU, against Next`, ['Next'], 'blockingTime', 0.25),
    ),
    ...against('Click to next page, against a full load in Astro', astros, 'clickToPaint', 0.33),
  ];
}

function lighthouseRows({ lighthouse = {}, cpuMultiplier }: Results): Row[] {
  return Object.entries(lighthouse).map(([kind, audits]) => {
    const speed = median(audits, (audit) => audit.performance);
    const others = (['accessibility', 'bestPractices', 'seo'] as const).map((key) =>
      median(audits, (audit) => audit[key]),
    );
    const shift = median(audits, (audit) => audit.layoutShift);
    return {
      measure: `Lighthouse at ${cpuMultiplier}× CPU, ${kind}`,
      result: `${[speed, ...others].map((score) => (Number.isNaN(score) ? 'no score' : score)).join(' / ')}, shift ${Number(shift.toPrecision(2))}`,
      target: '95 / 100 / 100 / 100, shift 0',
      isMet: speed >= 95 && others.every((score) => score === 100) && shift === 0,
    };
  });
}

/** A row for each target that the run measured. */
export function judge(results: Results): Row[] {
  return [
    ...results.sizes.flatMap(buildRows),
    ...growthRows(results.sizes),
    ...listRows(results),
    ...branchRows(results),
    ...devRows(results),
    ...studioRows(results),
    ...memoryRows(results),
    ...scriptRows(results),
    ...visitRows(results),
    ...lighthouseRows(results),
  ];
}
