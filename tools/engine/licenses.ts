import { readFileSync, writeFileSync } from 'node:fs';

/** Packages whose work reaches visitors other than through the bundler: as a font, an icon or an outline on a map. */
const copiedFrom = ['@fontsource-variable/bricolage-grotesque', 'lucide-static', 'us-atlas', 'world-atlas'];

/** The notices that every build must carry. */
export function writeLicenses(): void {
  const bundled = readFileSync('engine/browser/.licenses.md', 'utf8').trim();
  const copied = copiedFrom.map(
    (name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim()}`,
  );
  writeFileSync('engine/licenses.txt', `${[bundled, ...copied].join('\n\n')}\n`);
}
