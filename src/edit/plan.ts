import { compile, type Compilation } from '../compiler/compile.ts';
import type { PageFile } from '../compiler/page/summary.ts';
import type { Problem } from '../compiler/problems/problem.ts';
import type { Site } from '../compiler/site/site.ts';
import { isRoute } from '../format/fields.ts';
import { latinSlug } from '../format/latin.ts';
import { isReservedRoute } from '../format/route.ts';
import { quote } from '../messages/phrases.ts';
import { closest } from '../messages/suggest.ts';
import { UsageError } from '../messages/usage-error.ts';
import { withEdits, type SiteSource } from '../store/site-source.ts';
import type { Change } from '../store/transaction.ts';

/** A compilation whose _site.json is sound. Other files may have errors. */
export interface EditableSite extends Compilation {
  site: Site;
}

export function isEditable(compilation: Compilation): compilation is EditableSite {
  return compilation.site !== undefined;
}

/** A change that has been worked out and checked, for `applyChange` to write. */
export interface Plan extends Change {
  /** Empty when the change is refused. */
  edits: ReadonlyMap<string, string | null>;
  /** The errors that the change would add. With any, it is refused. */
  errors: Problem[];
  /** The warnings that it adds. */
  warnings: Problem[];
  /** What the person should be told, in sentences. */
  notes: string[];
  /** The site as the change leaves it, unless it is refused. */
  after?: Compilation;
}

export type Draft = Pick<Plan, 'edits' | 'movedFrom' | 'notes'>;

export function refusedPlan(errors: Problem[]): Plan {
  return { edits: new Map(), errors, warnings: [], notes: [] };
}

export function errorsOf({ problems }: Pick<Compilation, 'problems'>): Problem[] {
  return problems.filter(({ severity }) => severity === 'error');
}

/** Compiles the site as a draft would leave it. Errors that were there before do not stand in its way. */
export async function checkedPlan(
  before: EditableSite,
  draft: Draft,
  edited: SiteSource = withEdits(before.site.source, draft.edits),
): Promise<Plan> {
  const after = await compile(edited, { previous: before });
  // Lines shift and messages name routes, so neither tells whether a problem is the same one.
  const keyOf = (file: string, { severity, code, path }: Problem): string =>
    JSON.stringify([file, severity, code, path]);
  const known = new Map<string, number>();
  for (const problem of before.problems) {
    const key = keyOf(problem.file, problem);
    known.set(key, (known.get(key) ?? 0) + 1);
  }
  const added = after.problems.filter((problem) => {
    const key = keyOf(draft.movedFrom?.get(problem.file) ?? problem.file, problem);
    const count = known.get(key) ?? 0;
    known.set(key, count - 1);
    return count <= 0;
  });
  const errors = errorsOf({ problems: added });
  return errors.length > 0 ? refusedPlan(errors) : { ...draft, errors, warnings: added, after };
}

/** Windows cannot make a file or a folder of these names. */
const deviceName = /\/(con|prn|aux|nul|com\d|lpt\d)(?=\/|$)/;
const longestRoute = 200;

/** Why no page can be made at a route, if none can. */
export function routeFault(route: string): string | undefined {
  if (!isRoute(route)) {
    const names = route.replace(/\.(json|html)$/, '').split(/[/\\]/);
    const likely = `/${names.map(latinSlug).filter(Boolean).join('/')}`;
    return `${quote(route)} is not a route: use lower-case letters and digits, joined by hyphens. Did you mean ${likely}?`;
  }
  if (isReservedRoute(route)) return `The engine uses routes like ${route} itself. Choose another.`;
  if (deviceName.test(route)) return `Windows cannot store a page at ${route}. Choose another route.`;
  if (route.length > longestRoute) return `${quote(route)} is longer than a route may be (${longestRoute} characters).`;
  return undefined;
}

export function requireFreeRoute(site: Site, route: string): void {
  const holder = site.routes.files.get(route);
  const fault = holder ? `There is already a page at ${route}: ${holder.file}.` : routeFault(route);
  if (fault) throw new UsageError(fault);
}

/** The page at a route or alias. */
export function requirePage(site: Site, route: string): PageFile {
  const pageFile = site.routes.files.get(route);
  if (pageFile) return pageFile;
  const redirect = site.routes.redirects.get(route);
  const likely = closest(route, site.routes.files.keys());
  const hint = redirect ? ` It redirects to ${redirect}.` : likely ? ` Did you mean ${likely}?` : '';
  throw new UsageError(`There is no page at ${route}.${hint}`);
}

/** Edits to several files, each building on the last. */
export class Edits extends Map<string, string | null> {
  readonly #source: SiteSource;

  constructor(source: SiteSource) {
    super();
    this.#source = source;
  }

  textOf(path: string): string {
    return this.get(path) ?? this.#source.files.get(path)?.text ?? '';
  }

  update(path: string, change: (text: string) => string): void {
    const text = this.textOf(path);
    const changed = change(text);
    if (changed !== text) this.set(path, changed);
  }
}
