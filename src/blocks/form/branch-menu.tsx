import { useSite } from 'mainstreet/block';
import { useMemo, type ReactNode } from 'react';
import type { MailKeys, Recipient } from '../../format/page-data.ts';
import type { FormField } from '../../forms/field.tsx';
import { useCarriedBranch } from '../../theme/behaviour/use-carried.ts';
import type { BranchChoice, BranchChoices } from './branches.ts';

export function chosenBranch({ usualMail, choices }: BranchChoices, id: string | undefined): Recipient | undefined {
  const choice = choices.find((each) => each.id === id);
  // The usual keys are whole, so with any others laid over them they still are.
  return (
    choice && {
      ...choice,
      mail: choice.mail === null ? undefined : usualMail && ({ ...usualMail, ...choice.mail } as MailKeys),
    }
  );
}

function optionOf({ id, label, branch }: BranchChoice): ReactNode {
  return (
    <option key={id} value={id}>
      {label ?? branch}
    </option>
  );
}

function optionsOf(choices: readonly BranchChoice[]): ReactNode {
  if (!choices[0]?.region) return choices.map(optionOf);
  return [...new Set(choices.map(({ region }) => region))].map((region) => (
    <optgroup key={region} label={region}>
      {choices.filter((choice) => choice.region === region).map(optionOf)}
    </optgroup>
  ));
}

/**
 * Makes a menu of branches of a form's branch field, if it has one. The branch of the page, or the one that the visitor
 * came from, stands in the place of "Select one" and has no value. So it is no draft, a saved choice wins over it, and
 * it is back after a send.
 */
export function useBranchMenu(choices: readonly BranchChoice[] | undefined): (field: FormField) => FormField {
  const site = useSite();
  const { branch, phone } = useCarriedBranch() ?? site;
  const usual = choices?.find((choice) => choice.branch === branch && choice.phone?.href === phone?.href);
  const options = useMemo(() => optionsOf(choices?.filter((choice) => choice !== usual) ?? []), [choices, usual]);
  return (field) =>
    branch
      ? {
          ...field,
          options,
          placeholder: usual?.label ?? branch,
          required: false,
          isAnswered: true,
          objectTo: undefined,
        }
      : { ...field, options };
}
