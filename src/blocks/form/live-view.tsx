import { useSite, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import { FormSection } from '../../forms/form-section.tsx';
import { chosenBranch, useBranchMenu } from './branch-menu.tsx';
import { fieldsOf } from './fields.tsx';
import type { form, FormExtras } from './schema.ts';

export function View({ block, level }: ViewProps<typeof form, FormExtras>): ReactNode {
  const site = useSite();
  const words = { ...site.words, ...block.words };
  const { branches } = block;
  const asBranchMenu = useBranchMenu(branches?.choices);
  const fields = fieldsOf(block, words, site.language);
  const branchField = fields[block.fields.findIndex(({ kind }) => kind === 'branch')];
  return (
    <FormSection
      block={block}
      level={level}
      fields={fields.map((field) => (field === branchField ? asBranchMenu(field) : field))}
      words={words}
      draftKey={block.draftKey}
      subject={block.sentSubject}
      submitLabel={block.submitLabel ?? words.send}
      thanks={block.thanks}
      chosenIn={branches && branchField && ((values) => chosenBranch(branches, values[branchField.name]))}
    />
  );
}
