import { join } from 'node:path';
import { repository } from './folders.ts';

export interface DiskFault {
  /**
   * A kill, an error code such as ENOSPC, "race": wait for the other racers, then work slowly,
   * or "copy": keep what a kill at each operation would leave of the folder `within`.
   */
  does: string;
  /** Only operations on a path that holds this text count. */
  within: string;
  /** The functions of node:fs that count. By default, all that change a disk. */
  operations?: string[];
  /** The first operation to meet it, and how many do. */
  from?: number;
  times?: number;
  /** The share of a file that is written before the fault. */
  torn?: number;
  /** An empty folder in which the racers gather. */
  meeting?: string;
  racers?: number;
  /** An empty folder for the copies, and the shares of a file that they take turns to tear. */
  copies?: string;
  tears?: number[];
}

/** The environment of a command that is to meet a fault. */
export function meeting(fault: DiskFault) {
  const hook = join(repository, 'tests/support/disk-faults.cjs');
  return { NODE_OPTIONS: `--require ${JSON.stringify(hook)}`, DISK_FAULT: JSON.stringify(fault) };
}
