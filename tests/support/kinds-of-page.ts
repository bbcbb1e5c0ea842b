import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** What a page loads follows from which of its blocks are live, so one page's file stands for each combination. */
export function kindsOfPage(out: string): Map<string, string> {
  const kinds = new Map<string, string>();
  for (const file of readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.html'))) {
    const data = /<script id="ms-data"[^>]*>(.*?)<\/script>/.exec(readFileSync(join(out, file), 'utf8'))?.[1];
    if (!data) continue;
    const { sections } = (JSON.parse(data) as { page: { sections: { type: string; props?: object }[] } }).page;
    const live = new Set(sections.filter(({ props }) => props).map(({ type }) => type));
    kinds.set([...live].toSorted().join(' + ') || 'no live block', `/${file.replaceAll('\\', '/')}`);
  }
  return kinds;
}
