import { Command, Option } from 'commander';
import type { DocumentKind } from '../compiler/languages/documents.ts';
import { UsageError } from '../messages/usage-error.ts';
import { carryOut, openSite, routeArgument } from './editing.ts';
import { siteOption } from './options.ts';

interface Options {
  site: string;
  to: string;
  route?: string;
  template?: string;
  shared?: string;
  upToDate?: boolean;
}

function subjectOf(page: string | undefined, { template, shared, route }: Options): [DocumentKind, string] {
  const named = Object.entries({ page, template, shared }).filter(([, name]) => name !== undefined);
  if (named.length > 1) throw new UsageError('Name one thing to translate: a route, a --template or a --shared part.');
  if (route !== undefined && page === undefined)
    throw new UsageError('--route is for the translation of a page. Name that page.');
  return (named[0] as [DocumentKind, string] | undefined) ?? ['settings', ''];
}

async function run(page: string | undefined, options: Options): Promise<void> {
  const subject = subjectOf(page, options);
  const editable = await openSite(options.site);
  if (!editable) return;
  const { languageCalled, nameIn, planTranslation, planUpToDate, requireDocument } = {
    ...(await import('../edit/translate/language.ts')),
    ...(await import('../edit/translate/translate.ts')),
  };
  const { site } = editable;
  const [document, language] = [requireDocument(site, ...subject), languageCalled(site, options.to)];
  if (options.upToDate) {
    const translation = site.pairs.versions.get(document.file)?.get(language.code);
    if (!translation) throw new UsageError(`${document.name || 'The site'} has no translation into ${language.name}.`);
    return carryOut(
      editable,
      await planUpToDate(editable, translation),
      options.site,
      `${translation.file} is marked as up to date.`,
    );
  }
  const name = options.route ?? nameIn(language.code, document);
  const summary =
    document.kind === 'page'
      ? `${name} is a draft copy of ${document.name}. Put the new files into ${language.name}, then remove "draft".`
      : `Put the words of the new files into ${language.name}.`;
  carryOut(editable, await planTranslation(editable, document, language, name), options.site, summary);
}

export const translate = new Command('translate')
  .description('make a draft copy of a page in another language, paired with its original')
  .argument('[route]', 'the page; with nothing named, only the language is added', routeArgument)
  .requiredOption('--to <code>', 'the language, such as es or pt-BR')
  .option('--route <route>', "the translation's route (default: the same, under /CODE)", routeArgument)
  .option('--template <name>', 'translate this template instead')
  .option('--shared <name>', 'translate this shared part instead')
  .addOption(
    new Option('--up-to-date', 'copy nothing; record that the translation follows its original as it is now').conflicts(
      'route',
    ),
  )
  .addOption(siteOption())
  .action(run);
