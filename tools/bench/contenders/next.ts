import { peerScript, peersFolder } from '../programs.ts';
import { templateLiteral, withExpressions, type Specimen } from '../specimen.ts';
import { fieldsOf } from '../towns.ts';
import { bodyOf, componentsOf, filePerTown, under, type Peer } from './contender.ts';

function styleObject(rules: string): string {
  const entries = [...rules.matchAll(/([\w-]+):([^;]+)/g)].map(([, name = '', value]) => [
    name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
    value,
  ]);
  return JSON.stringify(Object.fromEntries(entries));
}

function toJsx(markup: string): string {
  return withExpressions(
    markup
      .replaceAll(' class="', ' className="')
      .replaceAll(' tabindex="', ' tabIndex="')
      .replace(/ crossorigin(="")?/g, ' crossOrigin=""')
      .replace(/<a ([^>]*href="\/[^>]*)>(.*?)<\/a>/gs, '<Link $1>$2</Link>'),
  ).replace(/ style="([^"]*)"/g, (_, rules: string) => ` style={${styleObject(rules)}}`);
}

function layout({ rootClass }: Specimen): string {
  return `import './site.css';
export default function Layout({ children }) {
  return <html lang="en-US"><body><div className="${rootClass}">{children}</div></body></html>;
}`;
}

function page(specimen: Specimen): string {
  const body = bodyOf(
    specimen,
    (name) => `<${name} town={town} />`,
    (json) => `<script type="application/ld+json" dangerouslySetInnerHTML={{ __html: ${templateLiteral(json)} }} />`,
  );
  // Next writes a viewport tag of its own, and React moves the rest into the head.
  const head = toJsx(
    specimen.head.replace(/<meta name="viewport"[^>]*>/, '').replace(/<title>(.*?)<\/title>/, '<title children="$1"/>'),
  );
  return `import { readdir, readFile } from 'node:fs/promises';
${componentsOf(specimen)
  .map(([name]) => `import ${name} from '../../../components/${name}';`)
  .join('\n')}
export async function generateStaticParams() {
  return (await readdir('towns')).map((file) => ({ slug: file.replace('.json', '') }));
}
export default async function Page({ params }) {
  const town = JSON.parse(await readFile(\`towns/\${(await params).slug}.json\`, 'utf8'));
  return <>${head}${body}</>;
}`;
}

/** The App Router with a static export. Every component is a server component, and links are next/link. */
export const next: Peer = {
  name: 'Next',
  command: ({ node }) => [node, peerScript('next', 'next'), 'build'],
  files: (towns, specimen) => ({
    'package.json': '{ "type": "module" }',
    'next.config.js': `export default ${JSON.stringify({ output: 'export', turbopack: { root: peersFolder } })};`,
    'app/site.css': specimen.css,
    'app/layout.js': layout(specimen),
    // Links to these two are prefetched, so they must exist.
    'app/page.js': 'export default function Page() { return <h1>Computer repair</h1>; }',
    'app/locations/page.js': 'export default function Page() { return <h1>Locations</h1>; }',
    'app/locations/[slug]/page.js': page(specimen),
    ...Object.fromEntries(
      componentsOf(specimen).map(([name, markup]) => [
        `components/${name}.js`,
        `import Link from 'next/link';\nexport default function ${name}({ town }) { return <>${toJsx(markup)}</>; }`,
      ]),
    ),
    ...under(
      'towns',
      filePerTown(towns, 'json', (town) => JSON.stringify(fieldsOf(town), null, 2)),
    ),
    ...under('public', specimen.assets),
  }),
};
