import { peerScript } from '../programs.ts';
import { templateLiteral, withExpressions, type Specimen } from '../specimen.ts';
import { fieldsOf, type Town } from '../towns.ts';
import { bodyOf, componentsOf, documentOf, under, type Peer } from './contender.ts';

const contentConfig = `import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
export const collections = { towns: defineCollection({ loader: glob({ pattern: '*.json', base: './src/towns' }) }) };
`;

function page(specimen: Specimen): string {
  const body = bodyOf(
    specimen,
    (name) => `<${name} town={town} />`,
    (json) => `<script is:inline type="application/ld+json" set:html={${templateLiteral(json)}} />`,
  );
  return `---
import { getCollection } from 'astro:content';
import '../../site.css';
${componentsOf(specimen)
  .map(([name]) => `import ${name} from '../../components/${name}.astro';`)
  .join('\n')}
export async function getStaticPaths() {
  return (await getCollection('towns')).map(({ id, data, digest }) => ({ params: { slug: id }, props: { town: data }, cacheKey: digest }));
}
const { town } = Astro.props;
---
${documentOf(specimen, withExpressions(specimen.head), body)}`;
}

export function townFile(town: Town): [path: string, text: string] {
  return [`src/towns/${town.slug}.json`, JSON.stringify(fieldsOf(town), null, 2)];
}

function astroWith(name: string, inlineStylesheets: 'auto' | 'always', experimental = {}): Peer {
  return {
    name,
    command: ({ node }) => [node, peerScript('astro', 'astro'), 'build', '--silent'],
    files: (towns, specimen) => ({
      'package.json': '{ "type": "module" }',
      'astro.config.js': `export default ${JSON.stringify({ outDir: 'out', build: { format: 'file', inlineStylesheets }, experimental })};`,
      'src/content.config.js': contentConfig,
      'src/site.css': specimen.css,
      'src/pages/locations/[slug].astro': page(specimen),
      ...Object.fromEntries(
        componentsOf(specimen).map(([component, markup]) => [
          `src/components/${component}.astro`,
          `---\nconst { town } = Astro.props;\n---\n${withExpressions(markup)}`,
        ]),
      ),
      ...Object.fromEntries(towns.map(townFile)),
      ...under('public', specimen.assets),
    }),
  };
}

/** A content collection and one dynamic route. */
export const astro = astroWith('Astro', 'auto');
export const astroIncremental = astroWith('Astro, incremental rebuild', 'auto', { incrementalBuild: true });
/** Inline CSS saves a first visit a round trip. The browser rows compare with the better of the two. */
export const astroInline = astroWith('Astro, inline CSS', 'always');
