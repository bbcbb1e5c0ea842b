import { isObject, valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import { fileOfBranch } from '../../protocol/branches.ts';
import { pageInFile } from '../../protocol/entries.ts';
import { shownPage } from '../state/places.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { useStudio, type State } from '../state/store.ts';

/** The file of the branch that the page in view belongs to. */
export function shownBranchFile(state: State): string | undefined {
  const page = shownPage(state);
  const id = pageInFile(state.overview?.pages, page)?.branch;
  return id === undefined ? undefined : fileOfBranch(id);
}

/** A setting as it is written, and the file that has it. */
export type SettingAt = (path: JsonPath) => { file: string; value: Json | undefined };

/** The settings as the page in view sees them: its branch's, and then the business's. */
export function useShownSettings(): SettingAt {
  const file = useStudio(shownBranchFile) ?? settingsFile;
  const [branch, settings] = [useSource(file), useSource(settingsFile)];
  return (path) => {
    const [key] = path;
    // A branch's name is not the business's, and its address is its own whole.
    const isOwn = key !== 'name' && isObject(branch) && valueAt(branch, key === 'address' ? [key] : path) !== undefined;
    return isOwn ? { file, value: valueAt(branch, path) } : { file: settingsFile, value: valueAt(settings, path) };
  };
}
