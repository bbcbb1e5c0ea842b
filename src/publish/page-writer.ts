import { viewsOf } from '../app/server.tsx';
import { perContext } from '../compiler/read/context.ts';
import type { Directories } from '../compiler/resolve/directories.ts';
import { createResolver } from '../compiler/resolve/page.ts';
import { resolveBranchShell } from '../compiler/resolve/shell.ts';
import type { Site } from '../compiler/site/site.ts';
import { frameOf, type Circumstances } from './frame.ts';
import { createHtmlWriter } from './html-writer.ts';
import type { PageWriter } from './pages.ts';

export function createPageWriter(site: Site, circumstances: Circumstances, directories: Directories): PageWriter {
  const { environment } = circumstances;
  const resolve = createResolver(site, environment, directories);
  const writerIn = perContext((context) => {
    const frame = frameOf(site, context, circumstances);
    return { frame, write: createHtmlWriter(frame, viewsOf(site.foundation.catalog)) };
  });
  return (page, part, image) => {
    const context = site.contextOf(page);
    const { frame, write } = writerIn(context.withoutBranch ?? context);
    const shell = context.branch && resolveBranchShell(site, context, environment, frame.shell);
    return write({ ...resolve(page, part, image), shell });
  };
}
