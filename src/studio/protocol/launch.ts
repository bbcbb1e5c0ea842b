import type { JsonPath } from '../../format/json.ts';
import type { Planned, Problem } from './calls.ts';
import type { Step } from './steps.ts';

export interface ChecklistAnswer {
  /** All that --launch refuses, and the starter text and empty values that it lets through. */
  problems: Problem[];
  /** False while errors in the settings keep the rest from being checked. */
  isComplete: boolean;
  /** The version of the saved site, if that is what was checked. Absent when unsaved edits were part of it. */
  savedVersion?: string;
}

/** How far a removal went beyond what was asked for. */
export interface RemovalReach {
  /** The files of the pages that changed. */
  pages: string[];
  /** The names of the settings that changed and show on every page, such as the footer. */
  settings: string[];
  /** Whether something went too because it would have been left empty. */
  tookEmptied: boolean;
  mendedLinks: number;
}

export type Removal = Planned & RemovalReach;

/**
 * What has to go with the value at a path, so that nothing is left empty or invalid: a list with its last item, a
 * section or a column with its list. An empty path is a whole shared part.
 */
export function extentOfRemoval(steps: readonly Step[], file: string, path: JsonPath): JsonPath {
  for (let end = path.length; end > 0; end--) {
    const [outer, parent] = [steps[end - 2], steps[end - 1]];
    if (!parent) break;
    const { value, schema } = parent;
    if (Array.isArray(value)) {
      const isNeeded = outer?.schema.required?.includes(String(path[end - 2]));
      // Leaving out a list that has a default would bring the default back.
      if (value.length > 1 || schema.default !== undefined || (isNeeded && !schema.minItems)) return path.slice(0, end);
    } else {
      if (!schema.required?.includes(String(path[end - 1]))) return path.slice(0, end);
      // A page, its details and the settings stay, and the compiler says what they lack.
      if (!file.startsWith('_shared/') && end <= 2) return path;
    }
  }
  return file.startsWith('_shared/') ? [] : path;
}

/** Whether a section or an item goes, and not only the list that a value was the last of. */
export function takesMore(path: JsonPath, extent: JsonPath): boolean {
  return extent.length < path.length - (typeof path.at(-1) === 'number' ? 1 : 0);
}
