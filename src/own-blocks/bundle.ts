import { isAbsolute, join, relative, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin, RolldownLog } from 'rolldown';
import { browserTargets } from '../app/browser-targets.ts';
import { didYouMean } from '../messages/suggest.ts';
import { BlockFault, type CodeFiles, type Mistake } from './fault.ts';
import type { BlockFolder } from './folders.ts';

/** The modules that the engine provides on one side, with the names that each exports, or `true` for any. */
type Provided = Readonly<Record<string, readonly string[] | true>>;

export interface Order {
  siteFolder: string;
  files: CodeFiles;
  block: BlockFolder;
  provided: { node: Provided; browser: Provided };
}

/** A block's code as CommonJS that needs only what the engine provides, whatever that engine's version. */
export interface Bundle {
  /** Exports `definition`, `view`, and `styles`: the modules that `browser` requires, by path. */
  node: string;
  sourceMap: string;
  browser: string | undefined;
  /** The files that it was made from, relative to the site. */
  inputs: string[];
}

const entry = '\0entry';
const facade = '\0provided:';
const isStylesModule = /[./]styles\.ts$/;

function sitePathOf({ siteFolder }: Order, id: string): string {
  return relative(siteFolder, id).replaceAll(sep, '/');
}

function importOf({ siteFolder }: Order, path: string): string {
  return JSON.stringify(join(siteFolder, path));
}

/** A provided module stands behind a list of its names, so that a wrong name is found at its import. */
function sourcesPlugin(order: Order, provided: Provided, entryCode: string): Plugin {
  return {
    name: 'sources',
    resolveId(name, importer) {
      if (name === entry) return entry;
      if (!Object.hasOwn(provided, name)) return null;
      return provided[name] === true || importer === facade + name ? { id: name, external: true } : facade + name;
    },
    load(id) {
      if (!id.startsWith(facade)) return id === entry ? entryCode : order.files.get(sitePathOf(order, id));
      const name = id.slice(facade.length);
      return `export { ${[provided[name]].flat().join(', ')} } from '${name}';`;
    },
  };
}

/** Leaves `styles.ts` files out of the browser's code, which is handed their class names. */
function stylesPlugin(order: Order, found: Set<string>): Plugin {
  return {
    name: 'styles',
    async resolveId(name, importer) {
      const id = name.startsWith('.') ? (await this.resolve(name, importer))?.id : undefined;
      const path = id && sitePathOf(order, id);
      if (!path || !isStylesModule.test(path) || !order.files.has(path)) return null;
      found.add(path);
      return { id: path, external: true };
    },
  };
}

function mistakeOf(
  order: Order,
  { code, id, loc, message: shown }: RolldownLog,
  side: keyof Order['provided'],
): Mistake {
  const [headline = ''] = stripVTControlCharacters(shown).split('\n');
  const message = headline.replace(/^\[\w+\] (Error: )?/, '').replace(/\\?\W?0?provided:/, '');
  const path = id && sitePathOf(order, id);
  const place = path && order.files.has(path) ? { file: path, line: loc?.line, column: loc?.column } : undefined;
  const name = code === 'MISSING_EXPORT' && headline.includes('provided:') ? /"(\w+)"/.exec(headline)?.[1] : undefined;
  const known = [order.provided.node['mainstreet/block']].flat().map(String);
  if (name && side === 'browser' && known.includes(name)) {
    const hint = 'Write styles in a file named styles.ts, and import only types from schema.ts and block.ts.';
    return {
      file: order.block.view,
      ...place,
      message: `${name} cannot run in a browser, where a live view does.`,
      hint,
    };
  }
  const hint = name
    ? didYouMean(name, known, 'The manual lists what it has, under "Blocks of your own".')
    : code === 'UNRESOLVED_IMPORT'
      ? 'Correct the path, or install the package beside Mainstreet.'
      : undefined;
  return { file: order.block.definition, ...place, message, hint };
}

async function bundleFor(
  side: keyof Order['provided'],
  order: Order,
  entryCode: string,
  plugins: Plugin[] = [],
): Promise<{ code: string; sourceMap: string; inputs: string[] }> {
  const { build } = await import('rolldown');
  // The output names only the files that left code in it, which a file of constants may not.
  const inputs: string[] = [];
  const noteInputs: Plugin = {
    name: 'inputs',
    load(id) {
      if (isAbsolute(id)) inputs.push(sitePathOf(order, id));
    },
  };
  try {
    const { output } = await build({
      input: entry,
      cwd: order.siteFolder,
      platform: side,
      tsconfig: false,
      transform: {
        jsx: 'react-jsx',
        target: side === 'browser' ? browserTargets : 'node20',
        define: { 'process.env.NODE_ENV': '"production"' },
      },
      plugins: [noteInputs, ...plugins, sourcesPlugin(order, order.provided[side], entryCode)],
      // An import that leads nowhere is only a warning to the bundler.
      onLog: (_, log, handle) => log.code === 'UNRESOLVED_IMPORT' && handle('error', log),
      write: false,
      output: {
        dir: order.siteFolder,
        format: 'cjs',
        exports: 'named',
        codeSplitting: false,
        minify: side === 'browser',
        sourcemap: side === 'node' && 'hidden',
      },
    });
    const [{ code, map }] = output;
    return { code, sourceMap: map?.toString() ?? '', inputs };
  } catch (error) {
    const { errors } = error as { errors?: RolldownLog[] };
    if (!errors) throw error;
    // A parser's later complaints about a file are usually echoes of its first.
    const firsts = errors.filter((log) => log.code !== 'PARSE_ERROR' || log === errors.find(({ id }) => id === log.id));
    throw new BlockFault(
      order.block.type,
      order.files,
      firsts.map((log) => mistakeOf(order, log, side)),
    );
  }
}

/** Throws a `BlockFault` for code that cannot be bundled. */
export async function bundleBlock(order: Order): Promise<Bundle> {
  const { definition, view, isLive } = order.block;
  const styles = new Set<string>();
  const browser = isLive
    ? await bundleFor('browser', order, `export * from ${importOf(order, view)};`, [stylesPlugin(order, styles)])
    : undefined;
  const stylePaths = [...styles].toSorted();
  const nodeEntry = [
    `export * as definition from ${importOf(order, definition)};`,
    `export * as view from ${importOf(order, view)};`,
    ...stylePaths.map((path, index) => `import * as styles${index} from ${importOf(order, path)};`),
    `export const styles = { ${stylePaths.map((path, index) => `${JSON.stringify(path)}: styles${index}`).join()} };`,
  ];
  const { code, sourceMap, inputs } = await bundleFor('node', order, nodeEntry.join('\n'));
  return { node: code, sourceMap, browser: browser?.code, inputs: [...inputs, ...(browser?.inputs ?? [])] };
}
