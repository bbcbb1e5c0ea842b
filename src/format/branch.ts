import { Type, type Static, type TObject } from '@sinclair/typebox';
import { object, optional, plain, route, titled } from './fields.ts';
import { siteSchema } from './site.ts';

const { phone, email, address, hours, business, mail, values } = siteSchema.properties;

/** The settings that a branch may have of its own, written as in _site.json. */
export const branchSettings = { phone, email, address, hours, business, mail, values };

const name = titled('Name', plain('The name of the branch, such as its town. It fills {{site.branch}}.'), {
  help: 'What visitors call it, such as its town or street.',
});

const page = optional(
  titled('Its page', route("The route of the branch's own page. It fills {{site.branchHref}}."), {
    help: 'Where lists of branches lead.',
  }),
);

/** What a branch says differently in one language. */
export const branchInLanguage: TObject = object({ name: optional(name), ...branchSettings, page });

export const branchSchema = object({
  name,
  ...branchSettings,
  page,
  code: optional(
    titled('Store code', plain('Its store code, by which a later import knows it.'), {
      help: 'A spreadsheet that is imported later finds the branch by this.',
      advanced: true,
    }),
  ),
  languages: optional(
    titled(
      'In other languages',
      Type.Unsafe<Record<string, object>>({
        type: 'object',
        additionalProperties: branchInLanguage,
        description: 'What differs in a language, under the name of its file in _languages. It is applied last.',
      }),
      { help: 'What this branch says differently in each language.', advanced: true },
    ),
  ),
});
export type BranchFile = Static<typeof branchSchema>;
