import { expandPageFile } from '../../compiler/expand/page-file.ts';
import { createSiteScope } from '../../compiler/expand/site-scope.ts';
import { assignAnchors } from '../../compiler/page/anchors.ts';
import { checkBlock, type Page } from '../../compiler/page/page.ts';
import { resolvePage } from '../../compiler/resolve/page.ts';
import { urlOf, type Site } from '../../compiler/site/site.ts';
import { codes } from '../../format/codes.ts';
import type { JsonPath } from '../../format/json.ts';
import { routeOfFile } from '../../format/route.ts';
import type { HtmlWriter } from '../../publish/html-writer.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { child, entriesOf, itemsOf, type Traced } from '../../source/traced.ts';
import type { RenderedSection, Rendering, Spot } from '../protocol/calls.ts';
import { filesBehind } from './files-behind.ts';

function ignore(): void {}

function partsOf(traced: Traced): Traced[] {
  return Array.isArray(traced.value) ? itemsOf(traced) : entriesOf(traced).map(([, part]) => part);
}

function isBroken(traced: Traced): boolean {
  return traced.broken === true || partsOf(traced).some(isBroken);
}

function isSound(block: Traced): boolean {
  const { valid, findings } = checkBlock(block);
  return valid && findings.every(({ code }) => codes[code].severity !== 'error') && !isBroken(block);
}

/** What can be shown of a page that has errors: its sound blocks. */
function soundPart(site: Site, file: SourceFile): Page | undefined {
  const expanded = expandPageFile(file, site.templates, createSiteScope(site.source, ignore));
  if (!expanded) return undefined;
  const { traced } = expanded;
  const blocks = itemsOf(child(traced, 'blocks')).filter(isSound);
  const wordsAt = (key: string): string => {
    const value = child(traced, key)?.value;
    return typeof value === 'string' ? value : '';
  };
  const content = {
    title: wordsAt('title'),
    description: wordsAt('description'),
    blocks: blocks.map(({ value }) => value),
  };
  return { ...expanded, file, route: routeOfFile(file.path), content, blocks, anchors: assignAnchors(blocks, ignore) };
}

function pathIn(file: SourceFile, { via, origin, valueOrigin }: Traced): JsonPath | undefined {
  return [via, origin, valueOrigin].find((place) => place?.file === file)?.path;
}

function spotsIn(file: SourceFile, traced: Traced, around?: JsonPath): Spot[] {
  const path = pathIn(file, traced) ?? around;
  if (typeof traced.value === 'string') return path ? [{ text: traced.value, path }] : [];
  return partsOf(traced).flatMap((part) => spotsIn(file, part, path));
}

function sectionOf(file: SourceFile, block: Traced): RenderedSection {
  const [key, index] = pathIn(file, block) ?? [];
  return {
    index: key === 'blocks' && typeof index === 'number' ? index : undefined,
    files: [...filesBehind(block)],
    spots: spotsIn(file, block),
  };
}

/** A page as visitors would get it, with the way back from each block to its source. */
export function renderPage(site: Site, writeHtml: HtmlWriter, path: string): Rendering | undefined {
  const file = site.source.files.get(path);
  const page = file && (site.pages.find((candidate) => candidate.file === file) ?? soundPart(site, file));
  if (!page) return undefined;
  const resolved = resolvePage(site, page);
  return {
    html: writeHtml(resolved).join(''),
    sections: page.blocks.map((block) => sectionOf(page.file, block)),
    searchResult: { title: resolved.head.title, description: resolved.head.description, url: urlOf(site, page.route) },
  };
}
