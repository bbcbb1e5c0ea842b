import { compile, type CompileOptions } from '../../src/compiler/compile.ts';
import { readOutput } from '../../src/publish/output.ts';
import { publish } from '../../src/publish/publish.ts';
import { readSite } from '../../src/store/site-source.ts';
import { makeSite, type Files } from './folders.ts';

export function compileFiles(files: Files, options?: CompileOptions) {
  return compile(readSite(makeSite(files)), options);
}

export async function errorsIn(files: Files) {
  return (await compileFiles(files)).problems.filter(({ severity }) => severity === 'error');
}

/** Publishes a site in this process, and returns a reader of its files. */
export async function publishFiles(files: Files, options?: CompileOptions) {
  const { site, problems } = await compileFiles(files, options);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (!site || errors.length > 0)
    throw new Error(errors.map(({ file, line, message }) => `${file}:${line} ${message}`).join('\n'));
  const { files: output } = publish(site, { environment: {} });
  const read = async (path: string) => {
    const content = await readOutput(output, path);
    if (content === undefined) throw new Error(`The build has no ${path}.`);
    return Buffer.from(content).toString();
  };
  return { site, paths: [...output.keys()], read };
}
