import { urlOf, type Site } from '../../compiler/site/site.ts';
import type { JsonPath } from '../../format/json.ts';
import { publish } from '../../publish/publish.ts';
import { filesBehind, partsOf, type Traced } from '../../source/traced.ts';
import type { RenderedSection, Rendering, Spot } from '../protocol/calls.ts';

function pathIn(file: string, { via, origin, valueOrigin }: Traced): JsonPath | undefined {
  return [via, origin, valueOrigin].find((place) => place?.file === file)?.path;
}

function spotsIn(file: string, traced: Traced, around?: JsonPath): Spot[] {
  const path = pathIn(file, traced) ?? around;
  if (typeof traced.value === 'string') return path ? [{ text: traced.value, path }] : [];
  return partsOf(traced).flatMap((part) => spotsIn(file, part, path));
}

function sectionOf(file: string, block: Traced): RenderedSection {
  const [key, index] = pathIn(file, block) ?? [];
  return {
    index: key === 'blocks' && typeof index === 'number' ? index : undefined,
    files: [...filesBehind(block)],
    spots: spotsIn(file, block),
  };
}

/** A page as visitors would get it, with the way back from each block to its source. */
export function renderPage(site: Site, path: string): Rendering | undefined {
  const file = site.source.files.get(path);
  const { pages } = site.foundation;
  const page = file && (pages.compile(file).page ?? pages.salvage(file));
  if (!page) return undefined;
  const { resolved, html } = publish(site, { withDrafts: true }).render(page);
  return {
    html,
    sections: page.blocks.map(({ traced }) => sectionOf(page.file, traced)),
    searchResult: { title: resolved.head.title, description: resolved.head.description, url: urlOf(site, page.route) },
  };
}
