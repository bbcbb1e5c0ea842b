import { defineBlock } from 'mainstreet/block';
import { withFormTranslations } from '../../forms/translations.ts';
import { formWords, sharedWords } from '../../forms/words.ts';
import { branchChoices } from './branches.ts';
import { checkFields, problems } from './check.ts';
import { examples } from './examples.ts';
import { rolesOf } from './roles.ts';
import { form, type FormExtras, type WrittenField } from './schema.ts';
import { translations } from './translations.ts';
import { ownWords } from './words.ts';

function asksForBranch({ fields }: { fields: WrittenField[] }): boolean {
  return fields.some(({ kind }) => kind === 'branch');
}

export default defineBlock({
  schema: form,
  examples,
  title: 'Form with your own questions',
  words: { ...sharedWords, ...ownWords },
  translations: withFormTranslations(translations),
  problems,
  sendsMail: true,
  startsReady: true,
  check: ({ fields }, checker) => checkFields(fields, checker),
  showsBusiness: ({ showDetails }) => showDetails === true,
  listsBranches: asksForBranch,
  resolve(block, place): FormExtras {
    const { page, settings, ordinal, branches } = place;
    return {
      draftKey: `${page.href}:own${ordinal}`,
      words: formWords(ownWords, place),
      sentSubject: block.subject ?? block.heading ?? page.name,
      roles: rolesOf(block.fields),
      branches: asksForBranch(block)
        ? branchChoices(branches(), page.keys.branch, settings.language ?? 'en')
        : undefined,
    };
  },
});
