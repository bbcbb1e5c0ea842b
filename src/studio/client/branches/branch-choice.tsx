import { Pencil } from 'lucide';
import type { ReactNode } from 'react';
import { thisBranch } from '../../../format/page-query.ts';
import { fileOfBranch } from '../../protocol/branches.ts';
import { branchWithId, pageInFile } from '../../protocol/entries.ts';
import { Grouped, TextButton } from '../controls/frame.tsx';
import { Picker, rowOption, type Option } from '../form/picker.tsx';
import type { FieldProps } from '../form/shape.ts';
import { setField } from '../state/edits.ts';
import { focusOn } from '../state/places.ts';
import { getState, useOverview } from '../state/store.ts';
import { searchedWords } from './branch-list.tsx';

/** Whether a field names a branch: a page's, a query's, or the value from which a template fills its page's. */
export function namesBranch({ file, path, schema }: FieldProps): boolean {
  const { pages, templates } = getState().overview ?? {};
  if (path[0] !== 'values') return path.at(-1) === 'branch' && schema.type === 'string' && !schema.field;
  const name = pageInFile(pages, file)?.template;
  return path.length === 2 && templates?.find((entry) => entry.name === name)?.branchKey === path[1];
}

interface ChoiceProps {
  id: string;
  /** What else may be chosen, by the value that stands for it. */
  others?: Record<string, string>;
  onChoose: (id: string) => void;
}

export function BranchChoice({ id, others = {}, onChoose }: ChoiceProps): ReactNode {
  const { branches } = useOverview();
  const name = branchWithId(branches, id)?.name ?? new Map(Object.entries(others)).get(id);
  const options = (): Option[] => [
    ...Object.entries(others).map(([value, label]) => rowOption(value, label, '')),
    ...branches.map((branch) => rowOption(branch.id, branch.name, branch.address ?? '', searchedWords(branch))),
  ];
  return (
    <div className="control branch-choice">
      <output>{name ?? (id || 'None chosen yet')}</output>
      <Picker title="Choose a branch" face="Choose" layout="rows" options={options} onPick={onChoose} />
    </div>
  );
}

export function BranchControl(field: FieldProps): ReactNode {
  const { file, path, value, isOptional } = field;
  const { branches } = useOverview();
  const id = typeof value === 'string' ? value : '';
  if (branches.length === 0 && id === '' && isOptional) return null;
  const isQuery = path[0] !== 'values' && !['branch', 'page,branch'].includes(path.join());
  const others: ChoiceProps['others'] = isQuery
    ? { '': 'Any branch, or none', [thisBranch]: 'The branch of this page' }
    : isOptional
      ? { '': 'No branch: the whole business' }
      : {};
  return (
    <Grouped field={field}>
      <BranchChoice id={id} others={others} onChoose={(chosen) => setField(file, path, chosen || undefined, false)} />
      {!isQuery && branchWithId(branches, id) && (
        <TextButton icon={Pencil} onClick={() => focusOn(fileOfBranch(id), ['name'])}>
          Edit this branch
        </TextButton>
      )}
    </Grouped>
  );
}
