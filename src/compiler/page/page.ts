import { collectReferences, type Reference } from '../../fields/references.ts';
import { codes } from '../../format/codes.ts';
import { isRoute } from '../../format/fields.ts';
import { isObject } from '../../format/json.ts';
import { pageSchema, type PageContent } from '../../format/page.ts';
import { isReservedRoute, notFoundRoute, routeOfFile, slugify } from '../../format/route.ts';
import { damagedText } from '../../source/damage.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { child, entriesOf, itemsOf, type Traced } from '../../source/traced.ts';
import { expandPageFile, type ExpandedPage, type Templates } from '../expand/page-file.ts';
import type { Scope } from '../expand/scope.ts';
import { checkAllow } from '../problems/allow.ts';
import type { Finding, Report } from '../problems/problem.ts';
import { schemaOfBlock, validateBlock } from '../validate/block.ts';
import { validate } from '../validate/validate.ts';
import { assignAnchors, type Anchors } from './anchors.ts';

/** A page that is expanded and valid, and so can be rendered. */
export interface Page extends ExpandedPage {
  file: SourceFile;
  route: string;
  content: PageContent;
  blocks: readonly Traced[];
  anchors: Anchors;
}

/** All that one page file yields without a look at any other page. */
export interface PageFile {
  file: SourceFile;
  route: string;
  isDraft: boolean;
  aliases: readonly Traced[];
  /** Absent when the file has errors. */
  page?: Page;
  /** Absent when errors make them uncertain. */
  anchors?: Anchors;
  references: readonly Reference[];
  findings: readonly Finding[];
}

function checkFileName(file: SourceFile, route: string, report: Report): void {
  const at = { file, path: [], offset: 0 };
  if (!isRoute(route)) {
    const original = /^(.*?)( - Copy| copy| \(\d+\))( ?\(?\d+\)?)?\.json$/i.exec(file.path)?.[1];
    const renamed = `${file.path
      .replace(/(\.json)+$/i, '')
      .split('/')
      .map((name) => slugify(name) || 'page')
      .join('/')}.json`;
    const hint = original
      ? `It looks like a copy of ${original}.json. Rename it for the page it is to become, or delete it.`
      : `Rename it to ${renamed}.`;
    report({
      code: 'bad-file-name',
      at,
      message: `"${file.path}" cannot be a route: use lower-case letters and digits, joined by hyphens.`,
      hint,
    });
  } else if (isReservedRoute(route) && route !== notFoundRoute) {
    report({
      code: 'reserved-route',
      at,
      message: `The engine uses routes like ${route} itself.`,
      hint: 'Give the file another name.',
    });
  }
}

interface CheckedContent {
  valid: boolean;
  references: Reference[];
}

interface CheckedBlock extends CheckedContent {
  findings: Finding[];
}

/** Blocks that every page of a template shares are the same object, and are checked once. */
const checkedBlocks = new WeakMap<Traced, CheckedBlock>();

export function checkBlock(block: Traced): CheckedBlock {
  const known = checkedBlocks.get(block);
  if (known) return known;
  const findings: Finding[] = [];
  const report: Report = (finding) => findings.push(finding);
  const schema = schemaOfBlock(block, report);
  const valid = schema !== undefined && validateBlock(block, schema, report);
  const checked = { valid, findings, references: schema ? collectReferences(schema, block, report) : [] };
  if (!block.varies) checkedBlocks.set(block, checked);
  return checked;
}

/** Validates an expanded page, block by block, and collects what it points at. */
export function checkContent(traced: Traced, report: Report): CheckedContent {
  let valid = validate(pageSchema, traced, 'a page', report);
  checkAllow(traced, report);
  // Aliases are routes that the page claims, not routes that it points at.
  const references = collectReferences(pageSchema, traced, report).filter(({ kind }) => kind !== 'route');
  for (const block of itemsOf(child(traced, 'blocks'))) {
    const checked = checkBlock(block);
    valid &&= checked.valid;
    checked.findings.forEach(report);
    for (const reference of checked.references) references.push(reference);
  }
  return { valid, references };
}

function holdsBroken(traced: Traced): boolean {
  if (traced.broken) return true;
  return (
    traced.children !== undefined &&
    (Array.isArray(traced.value) ? itemsOf(traced) : entriesOf(traced).map(([, item]) => item)).some(holdsBroken)
  );
}

/** `siteIsSound` says that nothing the pages share has an error, which saves looking for its effects. */
export function loadPageFile(file: SourceFile, templates: Templates, siteScope: Scope, siteIsSound: boolean): PageFile {
  const findings = [...file.findings, ...damagedText(file)];
  const report: Report = (finding) => findings.push(finding);
  const route = routeOfFile(file.path);
  checkFileName(file, route, report);

  const expanded = expandPageFile(file, templates, { ...siteScope, report });
  if (!expanded)
    return {
      file,
      route,
      isDraft: isObject(file.value) && file.value['draft'] === true,
      aliases: [],
      references: [],
      findings,
    };

  const { traced } = expanded;
  const { valid, references } = checkContent(traced, report);
  const blocks = itemsOf(child(traced, 'blocks'));
  const anchors = assignAnchors(blocks, report);
  const isWhole =
    valid && !findings.some(({ code }) => codes[code].severity === 'error') && (siteIsSound || !holdsBroken(traced));
  return {
    file,
    route,
    isDraft: child(traced, 'draft')?.value === true,
    // A stray copy of a page has the aliases of its original.
    aliases: itemsOf(isRoute(route) ? child(traced, 'aliases') : undefined).filter(
      ({ value }) => typeof value === 'string' && isRoute(value),
    ),
    ...(isWhole
      ? { anchors, page: { ...expanded, file, route, content: traced.value as PageContent, blocks, anchors } }
      : {}),
    references,
    findings,
  };
}
