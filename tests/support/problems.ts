import { compile, type CompileOptions } from '../../src/compiler/compile.ts';
import type { Problem } from '../../src/compiler/problems/problem.ts';
import { readSite, withEdits, type SiteSource } from '../../src/store/site-source.ts';
import { diskStore } from '../../src/store/store.ts';
import { minimalSettings, shopFolder, type Files } from './folders.ts';

const nothing: SiteSource = {
  store: diskStore('.'),
  files: new Map(),
  publicFiles: new Set(),
  blockFiles: [],
  findings: [],
};

/** A site that is never written to disk: a three-key _site.json, or else `base`, with these files laid over it. */
export function sourceOf(files: Files, base?: SiteSource) {
  const texts = Object.entries(base ? files : { '_site.json': minimalSettings, ...files }).map(
    ([path, content]) => [path, typeof content === 'string' ? content : JSON.stringify(content, null, 2)] as const,
  );
  return withEdits(base ?? nothing, new Map(texts));
}

/** A problem on one line, with the JSON path in place of the line number. */
export function brief({ file, path, code, message, hint }: Problem) {
  return `${[file, ...path].join(' ')}: ${code}: ${message} ${hint}`;
}

export async function problemsIn(files: Files, options?: CompileOptions) {
  return (await compile(sourceOf(files), options)).problems;
}

/** The errors of a site, each on one line. */
export async function errorLines(files: Files, options?: CompileOptions) {
  return (await problemsIn(files, options)).filter(({ severity }) => severity === 'error').map(brief);
}

export function shopSource() {
  return readSite(shopFolder);
}
