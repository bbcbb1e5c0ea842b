import { Command } from 'commander';
import { isSystemError } from '../messages/system-error.ts';
import type { ListenOptions } from '../server/http.ts';
import type { Snapshot, Workspace } from '../server/workspace.ts';
import { existingSite, hostOption, isLoopback, portOption, siteOption } from './options.ts';
import { printProblems } from './report.ts';

/** Keeps VS Code's help in step with the site's templates, shared parts and blocks. */
async function followEditorSchemas(workspace: Workspace): Promise<void> {
  const { refreshEditorSchemas } = await import('../compiler/editor/files.ts');
  let written: Snapshot['foundation'];
  const refresh = ({ source, foundation }: Snapshot): void => {
    if (foundation === written || !foundation) return;
    written = foundation;
    try {
      refreshEditorSchemas(source, foundation.catalog);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      console.error(`The editor's schemas could not be written: ${error.message}`);
    }
  };
  workspace.onChange(refresh);
  refresh(await workspace.current());
}

async function run(options: ListenOptions & { site: string }): Promise<void> {
  const [{ startDev }, { createLocalStudio }] = await Promise.all([
    import('../server/dev.ts'),
    import('../studio/server/local.ts'),
  ]);
  const { origin, workspace } = await startDev(existingSite(options.site), options, createLocalStudio);
  const { problems, site } = await workspace.current();
  if (problems.length > 0) printProblems(problems, options.site);
  console.log(
    `Site    ${origin}${site?.base ?? '/'}\nStudio  ${origin}/_studio\nBlocks  ${origin}/_blocks\nInbox   ${origin}/_inbox`,
  );
  if (!isLoopback(options.host))
    console.error(
      `\nWarning: --host ${options.host} opens the studio to your network, without sign-in. Whoever can reach this machine can change and publish the site. To let others edit, use "mainstreet studio".`,
    );

  let reported = JSON.stringify(problems);
  workspace.onChange((snapshot) => {
    if (JSON.stringify(snapshot.problems) !== reported) printProblems(snapshot.problems, options.site);
    reported = JSON.stringify(snapshot.problems);
  });
  await followEditorSchemas(workspace);
}

export const dev = new Command('dev')
  .description('serve a site live while you edit it')
  .addOption(siteOption())
  .addOption(portOption())
  .addOption(hostOption())
  .action(run);
