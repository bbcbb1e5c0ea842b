import { fileURLToPath } from 'node:url';
import type { Catalog } from '../blocks/catalog.ts';
import { compile } from '../compiler/compile.ts';
import type { Site } from '../compiler/site/site.ts';
import { setValue } from '../edit/json-text.ts';
import { fileOfRoute, slugify } from '../format/route.ts';
import { packageRoot } from '../store/engine-files.ts';
import { settingsPath } from '../store/paths.ts';
import { readSite, withEdits, withPublicFilesOf } from '../store/site-source.ts';
import type { Snapshot } from './workspace.ts';

/** The small site whose pages and pictures the built-in blocks' examples refer to. */
const exampleSiteFolder = fileURLToPath(new URL('./gallery', packageRoot));

export function exampleRoute(type: string, name: string): string {
  return `/examples/${type}/${slugify(name)}`;
}

function examplePages({ blocks }: Catalog): [path: string, text: string][] {
  return [...blocks.values()].flatMap(({ type, examples }) =>
    Object.entries(examples).map(([name, block]): [string, string] => {
      const page = {
        title: `${type}: ${name}`,
        description: `The ${name} example of the ${type} block.`,
        blocks: [block],
        allow: { 'starter-text': 'The gallery shows how a block starts.' },
      };
      return [fileOfRoute(exampleRoute(type, name)), JSON.stringify(page)];
    }),
  );
}

/** A page for each example, in the theme of the site being edited. Its own blocks may show its own pictures. */
export async function compileExamples({ source, catalog, site: edited }: Snapshot, base: string): Promise<Site> {
  const gallery = readSite(exampleSiteFolder);
  const theme = edited?.context.settings.theme ?? {};
  const settings = setValue(gallery.files.get(settingsPath)?.text ?? '', ['theme'], theme);
  const examples = withEdits(gallery, new Map([[settingsPath, settings], ...examplePages(catalog)]));
  const { site } = await compile(
    catalog.own.size > 0 || theme.fonts || theme.stylesheet ? withPublicFilesOf(examples, source) : examples,
    {
      catalog,
      base,
    },
  );
  if (!site) throw new Error("The gallery's settings are wrong.");
  return site;
}
