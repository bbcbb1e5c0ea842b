// oxlint-disable-next-line import/default -- with ?raw this is the file's text, not its module
import iconIndex from 'lucide-static/dist/esm/lucide-static.mjs?raw';
import everyName from 'lucide-static/font/codepoints.json?raw';
import iconData from 'lucide-static/icon-nodes.json?raw';
import { own } from '../format/json.ts';
import type { Html } from '../format/resolved.ts';

type IconNode = [tag: string, attributes: Record<string, string>];

let nodes: Record<string, IconNode[]> | undefined;
let renamed: Map<string, string> | undefined;
const drawn = new Map<string, Html>();

function currentIcons(): Record<string, IconNode[]> {
  return (nodes ??= JSON.parse(iconData) as Record<string, IconNode[]>);
}

/** Lucide renames icons often. Each former name leads to the current one, so that a site outlives an upgrade. */
function formerNames(): Map<string, string> {
  if (renamed) return renamed;
  const byExport = new Map<string, string>();
  for (const [, exported = '', current = ''] of iconIndex.matchAll(/\{([^}]*)\} from '\.\/icons\/([\w-]+)/g)) {
    for (const [, name = ''] of exported.matchAll(/as (\w+)/g)) byExport.set(name.toLowerCase(), current);
  }
  renamed = new Map();
  for (const name of Object.keys(JSON.parse(everyName) as object)) {
    const current = byExport.get(name.replaceAll('-', ''));
    if (current && !own(currentIcons(), name) && own(currentIcons(), current)) renamed.set(name, current);
  }
  return renamed;
}

function nodesOf(name: string): IconNode[] | undefined {
  return own(currentIcons(), name) ?? own(currentIcons(), formerNames().get(name) ?? '');
}

export function iconNames(): string[] {
  return [...Object.keys(currentIcons()), ...formerNames().keys()].toSorted();
}

export function isIcon(name: string): boolean {
  return nodesOf(name) !== undefined;
}

/** The shapes of an icon, for the inside of a 24 by 24 svg element. */
export function iconShapes(name: string): Html {
  let shapes = drawn.get(name);
  if (shapes === undefined) {
    const elements = (nodesOf(name) ?? []).map(([tag, attributes]) => {
      const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
      return `<${tag}${pairs.join('')}></${tag}>`;
    });
    drawn.set(name, (shapes = elements.join('') as Html));
  }
  return shapes;
}
