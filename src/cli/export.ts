import { Command } from 'commander';
import { requireTemplate, templateErrors } from '../edit/new.ts';
import { errorsOf, isEditable } from '../edit/plan.ts';
import { listWords, quote } from '../messages/phrases.ts';
import { compileSite } from '../own-blocks/compile-site.ts';
import { readSite } from '../store/site-source.ts';
import { existingSite, siteOption } from './options.ts';
import { printable } from './report.ts';

interface Options {
  template: string;
  site: string;
}

// Standard output is the sheet, so all else goes to standard error.
async function run(options: Options): Promise<void> {
  const { exportSheet } = await import('../import/export.ts');
  const compilation = await compileSite(readSite(existingSite(options.site)));
  const template = compilation.site && requireTemplate(compilation.site, options.template);
  if (!isEditable(compilation) || !template) {
    const errors = isEditable(compilation) ? templateErrors(compilation, options.template) : errorsOf(compilation);
    for (const { file, line, message } of errors) console.error(printable(`${file}:${line}  ${message}`));
    console.error('Nothing was exported. Run check to read more.');
    process.exitCode = 1;
    return;
  }
  const { csv, leftOut } = exportSheet(compilation.site, template);
  for (const { key, routes } of leftOut)
    console.error(printable(`Columns cannot hold ${quote(key)} of ${listWords(routes)}. Import leaves it as it is.`));
  // A reader such as `head` may stop before the end.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(error.message);
    process.exitCode = 2;
  });
  process.stdout.write(csv);
}

export const exportPages = new Command('export')
  .description("print the values of a template's pages as CSV, which import reads back")
  .requiredOption('--template <name>', 'the template of the pages')
  .addOption(siteOption())
  .action(run);
