import type { BranchTimes } from './parts/branches.ts';
import type { BuildTimes } from './parts/build.ts';
import type { DevTimes } from './parts/dev.ts';
import type { Growth } from './parts/growth.ts';
import type { Audit } from './parts/lighthouse.ts';
import type { ListSize } from './parts/lists.ts';
import type { DevMemory } from './parts/memory.ts';
import type { KeystrokeTimes } from './parts/studio.ts';
import type { Scripts, Visit } from './parts/visit.ts';

export interface SizeResults {
  pages: number;
  builds?: BuildTimes;
  growth?: Growth;
}

/** Every figure of a run, as it is saved. A part that was not run is absent. */
export interface Results {
  date: string;
  hardware: string;
  /** The system's load over the minute before the run. */
  load: number;
  versions: Record<string, string>;
  cpuMultiplier: number;
  /** The small site, then the large one. */
  sizes: SizeResults[];
  lists?: ListSize[];
  branches?: BranchTimes;
  dev?: DevTimes;
  keystrokes?: KeystrokeTimes[];
  devMemory?: DevMemory;
  /** Of the shop and each starter. */
  scripts?: Record<string, Scripts>;
  visits?: Record<string, Visit[]>;
  lighthouse?: Record<string, Audit[]>;
}

/** NaN stands for "not measured", and carries through any arithmetic. */
export function median<Item>(items: readonly Item[] | undefined, figure: (item: Item) => number | undefined): number {
  const sorted = (items ?? []).map((item) => figure(item) ?? NaN).toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}
