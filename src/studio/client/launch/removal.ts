import { isObject, type Json, type JsonPath } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { plural } from '../../../messages/counts.ts';
import { listWords } from '../../../messages/phrases.ts';
import type { Overview } from '../../protocol/calls.ts';
import { extentOfRemoval, takesMore, type RemovalReach } from '../../protocol/launch.ts';
import { stepsAlong } from '../../protocol/steps.ts';
import { inOwnersWords } from '../problems/wording.ts';
import { asRefused } from '../state/api.ts';
import { announce, applyPlan, remove } from '../state/edits.ts';
import { nameOfFile, nameOfPath } from '../state/names.ts';
import { showFault } from '../state/notices.ts';
import { settingsFile, sourceOf, usedPart } from '../state/source.ts';
import { getState } from '../state/store.ts';

const mostNamed = 3;
let isPlanning = false;

/** Whether a link could lead into a value. A shared part may hold anything. */
function mayBeLinkedTo(value: Json | undefined, { field, items, properties }: Schema): boolean {
  if (Array.isArray(value)) return value.some((item) => mayBeLinkedTo(item, items ?? {}));
  if (!isObject(value)) return field === 'anchor';
  if (usedPart(value) !== undefined) return true;
  return Object.entries(properties ?? {}).some(([key, inner]) => key in value && mayBeLinkedTo(value[key], inner));
}

function noticeOf(
  overview: Overview,
  name: string,
  { pages, settings, tookEmptied, mendedLinks }: RemovalReach,
): string {
  const places = [
    ...settings.map((key) => `the ${nameOfPath([key], settingsFile).toLowerCase()}`),
    ...(pages.length > mostNamed ? [plural(pages.length, 'page')] : pages.map((file) => nameOfFile(overview, file))),
  ];
  const from = places.length > 0 ? ` from ${listWords(places)}` : '';
  const emptied = tookEmptied ? '. What that left empty went too' : '';
  return `Removed ${name}${from}${emptied}.${mendedLinks > 0 ? ` Mended ${plural(mendedLinks, 'link')} to it.` : ''}`;
}

async function removeEverywhere(overview: Overview, file: string, path: JsonPath, name: string): Promise<void> {
  isPlanning = true;
  try {
    announce(noticeOf(overview, name, await applyPlan('removePart', { file, path: [...path] })));
  } catch (error) {
    const { message, problems } = asRefused(error);
    const reasons = problems.slice(0, 1).map((at) => `${nameOfFile(overview, at.file)}: ${inOwnersWords(at).message}`);
    showFault([message, ...reasons].join(' '));
  } finally {
    isPlanning = false;
  }
}

/** Removes a section, an item or a value as one step of undo. The server is asked only if other places may depend on it. */
export function removePart(file: string, path: JsonPath, name: string): void {
  const { overview } = getState();
  // Until the last removal has been taken in, a path may name the wrong item.
  if (!overview || isPlanning) return;
  const source = sourceOf(file);
  const steps = stepsAlong(overview, file, source, path);
  const extent = extentOfRemoval(steps, file, path);
  const gone = steps[extent.length];
  const mayBeSiteValue = file === settingsFile && typeof extent.at(-1) === 'string';
  if (source === undefined || extent.length === 0 || mayBeSiteValue || mayBeLinkedTo(gone?.value, gone?.schema ?? {})) {
    void removeEverywhere(overview, file, path, name);
    return;
  }
  remove(file, extent);
  const part = overview.parts.find((entry) => entry.file === file && file !== settingsFile);
  const reach = { pages: part?.shownOn ?? [], settings: [], tookEmptied: takesMore(path, extent), mendedLinks: 0 };
  announce(noticeOf(overview, name, reach));
}
