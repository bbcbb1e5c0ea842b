import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

type IconNode = [tag: string, attributes: Record<string, string>];

const require = createRequire(import.meta.url);

function shapesOf(nodes: readonly IconNode[]): string {
  const elements = nodes.map(([tag, attributes]) => {
    const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
    return `<${tag}${pairs.join('')}></${tag}>`;
  });
  return elements.join('');
}

/** The current name of each export of Lucide's index, which keeps an icon's former names too. */
function namesByExport(): Map<string, string> {
  const index = readFileSync(require.resolve('lucide-static/dist/esm/lucide-static.mjs'), 'utf8');
  const names = new Map<string, string>();
  for (const [, exported = '', current = ''] of index.matchAll(/\{([^}]*)\} from '\.\/icons\/([\w-]+)/g))
    for (const [, name = ''] of exported.matchAll(/as (\w+)/g)) names.set(name.toLowerCase(), current);
  return names;
}

/** The file that src/fields/icon-set.ts reads. Lucide renames icons often, and a site must outlive an upgrade. */
export function writeIcons(): void {
  const current = require('lucide-static/icon-nodes.json') as Record<string, IconNode[]>;
  const shapes = new Map(Object.entries(current).map(([name, nodes]) => [name, shapesOf(nodes)]));
  const byExport = namesByExport();
  for (const name of Object.keys(require('lucide-static/font/codepoints.json') as object)) {
    const renamed = shapes.get(byExport.get(name.replaceAll('-', '')) ?? '');
    if (renamed && !shapes.has(name)) shapes.set(name, renamed);
  }
  writeFileSync('engine/icons.json', JSON.stringify(Object.fromEntries(shapes)));
}
