import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandLine } from '../contenders/mainstreet.ts';
import type { Programs } from '../programs.ts';
import { workFolder } from '../project.ts';

export interface ListSize {
  posts: number;
  /** The largest of the list's files, under any chip and on any page. */
  largestPageBytes: number;
}

const postCounts = [200, 2000];
const chipCount = 50;

function blogOf(posts: number): Record<string, object> {
  const chips = Array.from({ length: chipCount }, (_, chip) => ({ label: `Topic ${chip}`, tag: `topic-${chip}` }));
  const pages = { tags: ['post'], order: 'newest', pageSize: 12, filters: [{ label: 'All' }, ...chips] };
  const files: Record<string, object> = {
    '_site.json': { format: 1, name: 'A blog', url: 'https://www.example.com' },
    'index.json': {
      title: 'Posts',
      description: 'Every post.',
      blocks: [{ type: 'page-list', heading: 'Posts', pages }],
    },
  };
  for (let number = 1000; number < 1000 + posts; number++) {
    files[`post-${number}.json`] = {
      title: `Post number ${number}`,
      description: `What post number ${number} is about, in a sentence of the usual length for a card.`,
      tags: ['post', `topic-${number % chipCount}`, `topic-${(number + 7) % chipCount}`],
      article: { published: '2025-01-01' },
      blocks: [{ type: 'hero', heading: `Post number ${number}` }],
    };
  }
  return files;
}

/** Builds one blog with few posts and with many, and weighs the pages of its list. */
export function weighLists({ node }: Programs): ListSize[] {
  return postCounts.map((posts) => {
    const folder = join(workFolder, `blog-${posts}`);
    const [site, out] = [join(folder, 'site'), join(folder, 'out')];
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(site, { recursive: true });
    for (const [path, content] of Object.entries(blogOf(posts)))
      writeFileSync(join(site, path), JSON.stringify(content));
    execFileSync(node, [commandLine, 'build', '--site', site, '--out', out], { cwd: folder, stdio: 'pipe' });
    const sizes = readdirSync(out, { recursive: true, encoding: 'utf8' })
      .filter((path) => /^(index|(page|-)\W.+)\.html$/.test(path))
      .map((path) => statSync(join(out, path)).size);
    if (sizes.length < chipCount + posts / 12) throw new Error('The list has too few pages to reach every post.');
    return { posts, largestPageBytes: Math.max(...sizes) };
  });
}
