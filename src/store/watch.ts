import { basename, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { isStage } from './turns.ts';

/** Calls `onChange` with the path of each file that changes in a site folder. Resolves to a way to stop. */
export async function watchFolder(folder: string, onChange: (path: string) => void): Promise<() => Promise<void>> {
  const watcher = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path) => isStage(basename(path)) || /(^|[/\\])(\.git|node_modules)$/.test(relative(folder, path)),
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  watcher.on('error', console.error).on('all', (_, path) => onChange(relative(folder, path).replaceAll(sep, '/')));
  return () => watcher.close();
}
