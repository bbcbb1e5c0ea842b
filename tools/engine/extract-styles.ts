import { runnerImport, type Plugin } from 'vite';
import { kitAlias } from './kit-alias.ts';

const isStylesModule = /[./]styles\.ts$/;

/**
 * In the browser bundle, replaces each `*styles.ts` with the class names that it exports. The CSS is in
 * the page's head already, so visitors need neither the style sources nor emotion itself.
 */
export function extractStyles(): Plugin {
  let modules: Promise<Record<string, Record<string, unknown>>> | undefined;
  const evaluateAll = async (): Promise<Record<string, Record<string, unknown>>> => {
    const { module } = await runnerImport<{ default: Record<string, Record<string, unknown>> }>(
      `${import.meta.dirname}/all-styles.ts`,
      { resolve: { alias: kitAlias } },
    );
    return module.default;
  };
  return {
    name: 'extract-styles',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    load: {
      filter: { id: isStylesModule },
      async handler(id) {
        const found = Object.entries(await (modules ??= evaluateAll())).find(([path]) =>
          id.endsWith(path.replace('../..', '')),
        );
        if (!found) return null;
        const lines = Object.entries(found[1]).map(([name, value]) => {
          if (typeof value !== 'string') throw new Error(`${id} may export only class names, but exports ${name}.`);
          return `export const ${name} = ${JSON.stringify(value)};`;
        });
        return lines.join('\n');
      },
    },
  };
}
