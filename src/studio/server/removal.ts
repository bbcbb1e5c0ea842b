import { rollup } from 'd3-array';
import { compile, type Compilation } from '../../compiler/compile.ts';
import { removeValue, setValue } from '../../edit/json-text.ts';
import { Edits, errorsOf } from '../../edit/plan.ts';
import { isObject, valueAt, type Json, type JsonPath } from '../../format/json.ts';
import { someOf } from '../../messages/phrases.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { parseSource } from '../../source/source-file.ts';
import { visitStrings } from '../../source/strings.ts';
import { settingsPath } from '../../store/paths.ts';
import { withEdits } from '../../store/site-source.ts';
import type { Overview, Problem } from '../protocol/calls.ts';
import { extentOfRemoval, takesMore, type Removal } from '../protocol/launch.ts';
import { stepsAlong, type Step } from '../protocol/steps.ts';
import type { Drafted } from './drafted.ts';
import { overviewOf } from './overview.ts';
import { ContentRefusal } from './refusal.ts';

const linkInText = /\[((?:[^[\]\\]|\\.)*)\]\(([^()\s]*)\)/g;

/** Whether an item would be no more than a title and an icon without one of its keys. */
function isBareWithout({ value, schema, block }: Step, gone: string): boolean {
  if (block || !isObject(value) || !schema.properties) return false;
  return Object.entries(value).every(([key, inner]) => {
    const field = schema.properties?.[key]?.field;
    return key === gone || (typeof inner !== 'object' && field !== 'text' && field !== 'link');
  });
}

/** A removal in progress. Each step reads the files as the last one left them, since places in lists shift. */
class Remover {
  readonly edits: Edits;
  readonly settings = new Set<string>();
  tookEmptied = false;
  mendedLinks = 0;
  readonly #files: readonly string[];
  readonly #overview: Overview;

  constructor(drafted: Drafted) {
    this.edits = new Edits(drafted.source);
    this.#files = [...drafted.source.files.keys()];
    this.#overview = overviewOf(drafted);
  }

  valueOf(file: string): Json | undefined {
    return this.edits.get(file) === null ? undefined : parseSource(file, this.edits.textOf(file)).value;
  }

  /** `isUse` says that the value stood for something that has gone, so that nobody is at work on what holds it. */
  remove(file: string, path: JsonPath, isUse = false): void {
    const steps = stepsAlong(this.#overview, file, this.valueOf(file), path);
    const [key, holder] = [path.at(-1), steps.at(-2)];
    const isItem = typeof path.at(-2) === 'number';
    const leavesBare = isUse && isItem && typeof key === 'string' && holder && isBareWithout(holder, key);
    const extent = extentOfRemoval(steps, file, leavesBare ? path.slice(0, -1) : path);
    this.tookEmptied ||= takesMore(path, extent);
    if (extent.length === 0) return this.#removeSharedPart(file);
    this.edits.update(file, (text) => removeValue(text, extent));
    if (file !== settingsPath) return;
    if (isUse && extent[0] !== 'values') this.settings.add(String(extent[0]));
    if (typeof extent.at(-1) === 'string') this.#removeSiteValue(extent.join('.'));
  }

  /** Points the links to a target in one text at `instead`, or takes them out and keeps their words. */
  mendLinks(file: string, path: JsonPath, isTarget: (address: string) => boolean, instead?: string): void {
    const text = valueAt(this.valueOf(file), path);
    if (typeof text !== 'string') return;
    const mended = isTarget(text)
      ? instead
      : text.replace(linkInText, (link, words: string, address: string) =>
          isTarget(address) ? (instead === undefined ? words : `[${words}](${instead})`) : link,
        );
    if (mended === text) return;
    this.mendedLinks++;
    if (mended === undefined) this.remove(file, path, true);
    else this.edits.update(file, (whole) => setValue(whole, path, mended));
  }

  /** Calls `settle` on each matching text in the files that hold `sign`. Returns the files in which one is left. */
  #eachUse(
    sign: string,
    matches: (text: string, path: JsonPath) => boolean,
    settle: (file: string, path: JsonPath, text: string) => void,
  ): string[] {
    return this.#files.filter((file) => {
      while (this.edits.get(file) !== null && this.edits.textOf(file).includes(sign)) {
        const uses: [JsonPath, string][] = [];
        visitStrings(this.valueOf(file), { file, path: [] }, (text, { path }) => {
          if (matches(text, path)) uses.push([path, text]);
        });
        const before = this.edits.get(file);
        const isSettled = uses.some(([path, text]) => {
          settle(file, path, text);
          return this.edits.get(file) !== before;
        });
        if (!isSettled) return uses.length > 0;
      }
      return false;
    });
  }

  #removeSharedPart(part: string): void {
    this.edits.set(part, null);
    const name = part.slice('_shared/'.length, -'.json'.length);
    this.#eachUse(
      '$use',
      (text, path) => text === name && path.at(-1) === '$use',
      (file, path) => this.remove(file, path.slice(0, -1), true),
    );
  }

  #removeSiteValue(name: string): void {
    const isWithin = (other: string): boolean => `${other}.`.startsWith(`${name}.`);
    const isUse = (text: string): boolean =>
      isWithin(/^(?:tel:|sms:|mailto:)?\{\{\s*site\.([\w.-]+)\s*\}\}$/.exec(text)?.[1] ?? '');
    const unsettled = this.#eachUse(
      `site.${name}`,
      (text) => text.match(/\{\{[^{}]*\}\}/g)?.some(isUse) === true,
      (file, path, text) => (isUse(text) ? this.remove(file, path, true) : this.mendLinks(file, path, isUse)),
    );
    if (unsettled.length > 0) {
      const { pages, parts } = this.#overview;
      const names = unsettled.map((file) =>
        file === settingsPath
          ? 'the site settings'
          : `“${pages.find((page) => page.file === file)?.title ?? parts.find((part) => part.file === file)?.name}”`,
      );
      throw new UsageError(`This stands inside a sentence in ${someOf(names)}. Reword that first, or keep it.`);
    }
    const toConfirm = valueAt(this.valueOf(settingsPath), ['confirm']);
    for (const key of Object.keys(isObject(toConfirm) ? toConfirm : {}).filter(isWithin))
      this.edits.update(settingsPath, (text) => removeValue(text, ['confirm', key]));
  }
}

/** A removal shifts what follows it, so a problem is known by all but its place in the file. */
function addedErrors(before: Compilation, after: Compilation): Problem[] {
  // Broken settings hide other errors, and mending them is not to blame for those.
  if (!before.site) return [];
  const keyOf = ({ file, code, subject }: Problem): string => JSON.stringify([file, code, subject]);
  const known = rollup(errorsOf(before), ({ length }) => length, keyOf);
  return errorsOf(after).filter((problem) => {
    const count = known.get(keyOf(problem)) ?? 0;
    known.set(keyOf(problem), count - 1);
    return count <= 0;
  });
}

/** Removes a value wherever it shows, with all that would be left empty, and mends the links to what has gone. */
export async function planRemoval(drafted: Drafted, file: string, path: JsonPath): Promise<Removal> {
  const remover = new Remover(drafted);
  const { edits } = remover;
  const isPossible = path.length > 0 || file.startsWith('_shared/');
  if (!isPossible || valueAt(remover.valueOf(file), path) === undefined)
    throw new UsageError('That is no longer there to be removed.');
  remover.remove(file, path);

  const errorsNow = async (): Promise<Problem[]> =>
    addedErrors(drafted, await compile(withEdits(drafted.source, edits), { previous: drafted }));
  let errors = await errorsNow();
  // A button that goes may take a section with it, to which other links lead.
  for (let mended = -1; mended < remover.mendedLinks;) {
    mended = remover.mendedLinks;
    for (const { code, subject = '', ...at } of errors.toReversed()) {
      const [page] = subject.split('#');
      if (code === 'broken-anchor')
        remover.mendLinks(at.file, at.path, (address) => address === subject, page || undefined);
    }
    if (mended < remover.mendedLinks) errors = await errorsNow();
  }
  if (errors.length > 0) throw new ContentRefusal('It was not removed, since something else depends on it.', errors);

  const changed = (drafted.site?.pages ?? []).filter(({ reads }) =>
    reads.some((read) => read !== settingsPath && edits.has(read)),
  );
  return {
    edits: Object.fromEntries(edits),
    notes: [],
    pages: changed.map((page) => page.file),
    settings: [...remover.settings],
    tookEmptied: remover.tookEmptied,
    mendedLinks: remover.mendedLinks,
  };
}
