import { isRoute } from '../../format/fields.ts';
import { isObject } from '../../format/json.ts';
import type { PageContent } from '../../format/page.ts';
import { routeOfFile } from '../../format/route.ts';
import { damagedText } from '../../source/damage.ts';
import { isError, type Report } from '../../source/finding.ts';
import { createLocator, type Locator } from '../../source/position.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { blame, child, holdsBroken, itemsOf, type Traced } from '../../source/traced.ts';
import { branchOfPageFile, expandPageFile, type Templates } from '../expand/page-file.ts';
import { unknownBranch } from '../read/branches.ts';
import type { ContextKey } from '../read/context.ts';
import type { Contexts } from '../read/contexts.ts';
import { claimAnchors, withAnchors } from './anchors.ts';
import type { BlockReader, ContentChecker } from './content.ts';
import { checkFileName } from './file-name.ts';
import type { Page, PageHeader } from './page.ts';
import { earlyArticle, scheduleOf } from './schedule.ts';
import { createSummariser } from './summarise.ts';
import type { Alias, PageFile, Pairing } from './summary.ts';
import type { TypedDetailFinder } from './typed-details.ts';

/** What every page of a site is compiled against. */
export interface Groundwork {
  /** Every file that is not a page. */
  files: ReadonlyMap<string, SourceFile>;
  templates: Templates;
  contexts: Contexts;
  checkContent: ContentChecker;
  readBlocks: BlockReader;
  typedDetails: TypedDetailFinder;
  /** The version of a file's own words, in a site that has languages. */
  versionOf: (file: SourceFile) => string | undefined;
  /** The day by which `publishOn` is judged. */
  today: string;
  /** Says that none of those files has a fault, which saves looking for its effects. */
  isSound: boolean;
}

export interface CompiledPage {
  summary: PageFile;
  /** Absent when the file has errors. */
  page?: Page;
}

export interface PageCompiler {
  /** A file is compiled once, for as long as it is unchanged. */
  compile: (file: SourceFile) => CompiledPage;
  /** Compiles a file and keeps nothing of it. Holding every page of a large site costs more than expanding each twice. */
  compileAfresh: (file: SourceFile) => CompiledPage;
  /** The page of a file that is known to be sound. One that was not kept is expanded again, but not checked again. */
  open: (file: SourceFile, header: PageHeader) => Page | undefined;
  /** What can be shown of a page whatever its errors: its title and its sound blocks. */
  salvage: (file: SourceFile) => Page | undefined;
}

function ignore(): void {}

function aliasesOf(page: Traced): Alias[] {
  return itemsOf(child(page, 'aliases')).flatMap((alias) =>
    typeof alias.value === 'string' && isRoute(alias.value)
      ? { route: alias.value, at: blame(alias), listedAt: alias.via ?? alias.origin }
      : [],
  );
}

function textAt(parent: Traced, key: string): string {
  const value = child(parent, key)?.value;
  return typeof value === 'string' ? value : '';
}

function pairingOf(page: Traced): Pairing {
  const original = child(page, 'translates');
  const name = original?.value;
  return {
    translates: original && typeof name === 'string' && isRoute(name) ? { name, at: blame(original) } : undefined,
    follows: textAt(page, 'follows') || undefined,
  };
}

export function createPageCompiler({
  files,
  templates,
  contexts,
  checkContent,
  readBlocks,
  typedDetails,
  versionOf,
  today,
  isSound,
}: Groundwork): PageCompiler {
  const summarise = createSummariser();
  const compiled = new WeakMap<SourceFile, CompiledPage>();
  const locatorFor = (file: SourceFile): Locator => createLocator((path) => files.get(path) ?? file);

  const contextKeyOf = (file: SourceFile, report: Report): ContextKey => {
    const languageCode = contexts.languages.codeOf(routeOfFile(file.path));
    const named = branchOfPageFile(file, templates, contexts.load({ languageCode }).scope);
    if (typeof named?.value !== 'string' || named.broken || named.value.trim() === '') return { languageCode };
    if (contexts.branches.has(named.value)) return { languageCode, branch: named.value };
    report(unknownBranch(named.value, contexts.branches.keys(), blame(named)));
    return { languageCode };
  };

  const compileAfresh = (file: SourceFile): CompiledPage => {
    const findings = [...file.findings, ...damagedText(file)];
    const report: Report = (finding) => findings.push(finding);
    const header = { file: file.path, route: routeOfFile(file.path) };
    checkFileName(file.path, header.route, report);

    const contextKey = contextKeyOf(file, report);
    findings.push(...typedDetails(file, contextKey.branch));
    const { scope, context, below } = contexts.load(contextKey);
    // Without its branch, a page would only echo that fault in every placeholder.
    const isAstray = findings.some(({ code }) => code === 'unknown-branch');
    const expanded = isAstray ? undefined : expandPageFile(file, templates, { ...scope, report });
    if (!expanded) {
      const isDraft = isObject(file.value) && file.value['draft'] === true;
      return { summary: { ...header, contextKey, isDraft, aliases: [], blockTypes: [], references: [], findings } };
    }
    const { traced } = expanded;
    const { isValid, blocks, references } = checkContent(traced, report);
    const anchors = claimAnchors(blocks, locatorFor(file), report);
    const summary: PageFile = {
      ...header,
      contextKey,
      ...scheduleOf(traced, today),
      ...pairingOf(traced),
      wordsVersion: versionOf(file),
      // A stray copy of a page has the aliases of its original.
      aliases: isRoute(header.route) ? aliasesOf(traced) : [],
      blockTypes: blocks.map((block) => block.valid?.definition.type ?? textAt(block.traced, 'type')),
      references,
      findings,
    };
    const hasFaultyLayer = below !== undefined && !context;
    if (!isValid || hasFaultyLayer || findings.some(isError) || (!isSound && holdsBroken(traced))) return { summary };
    const { blocks: _blocks, ...content } = traced.value as PageContent;
    if (summary.isDraft) content.draft = true;
    else findings.push(...earlyArticle(traced, today));
    const page = { ...expanded, ...header, content, blocks: withAnchors(blocks, anchors) };
    return { summary: { ...summary, page: summarise(page, file, anchors) }, page };
  };

  const reopen = (file: SourceFile, { route, content }: PageHeader): Page | undefined => {
    const { scope } = contexts.load(contextKeyOf(file, ignore));
    const expanded = expandPageFile(file, templates, { ...scope, report: ignore });
    if (!expanded) return undefined;
    const blocks = readBlocks(expanded.traced);
    const anchors = claimAnchors(blocks, locatorFor(file), ignore);
    return { ...expanded, file: file.path, route, content, blocks: withAnchors(blocks, anchors) };
  };
  // Each part of a paged list opens the same page.
  let latest: { file?: SourceFile; page?: Page | undefined } = {};

  return {
    compileAfresh,
    open(file, header) {
      if (latest.file !== file) latest = { file, page: compiled.get(file)?.page ?? reopen(file, header) };
      return latest.page;
    },
    compile(file) {
      const result = compiled.get(file) ?? compileAfresh(file);
      compiled.set(file, result);
      return result;
    },
    salvage(file) {
      const key = contextKeyOf(file, ignore);
      const expanded = expandPageFile(file, templates, { ...contexts.load(key).scope, report: ignore });
      if (!expanded) return undefined;
      const { traced } = expanded;
      const sound = checkContent(traced, ignore).blocks.filter(
        (block) => !block.findings.some(isError) && !holdsBroken(block.traced),
      );
      return {
        ...expanded,
        file: file.path,
        route: routeOfFile(file.path),
        content: { title: textAt(traced, 'title'), description: textAt(traced, 'description'), branch: key.branch },
        blocks: withAnchors(sound, claimAnchors(sound, locatorFor(file), ignore)),
      };
    },
  };
}
