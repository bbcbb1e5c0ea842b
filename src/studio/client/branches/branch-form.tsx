import { Plus, Trash } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { JsonObject } from '../../../format/json.ts';
import { templateForBranches, type BranchEntry } from '../../protocol/branches.ts';
import { branchWithId, pagesOfBranch } from '../../protocol/entries.ts';
import { TextButton } from '../controls/frame.tsx';
import { Tabs } from '../editor/tabs.tsx';
import { Contents, Field } from '../form/field.tsx';
import { NewPageDialog } from '../pages/new-page-dialog.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { labelOf } from '../state/names.ts';
import { hashOf } from '../state/places.ts';
import { useOverview } from '../state/store.ts';
import { schemaBelow } from '../values/shown.ts';
import { RemoveBranchDialog } from './branch-dialogs.tsx';
import { BranchValues, MergedField, WholeField } from './inherited-fields.tsx';

const details = ['name', 'phone', 'email', 'address', 'hours'];

export function BranchForm({ id, file, branch }: { id: string; file: string; branch: JsonObject }): ReactNode {
  const overview = useOverview();
  const { branches, branchSchema, pages: allPages } = overview;
  const [dialog, setDialog] = useState<'page' | 'removal'>();
  const entry: BranchEntry = branchWithId(branches, id) ?? { id, name: id };
  const pages = pagesOfBranch(allPages, id);
  const template = templateForBranches(overview);
  const own = { file, branch };

  const field = (key: string): ReactNode => {
    const schema = schemaBelow(branchSchema, [key]);
    return (
      <Field
        file={file}
        path={[key]}
        label={labelOf(key, schema)}
        schema={schema}
        value={branch[key]}
        isOptional={key !== 'name'}
      />
    );
  };
  const newPage = template && (
    <button type="button" className="button" onClick={() => setDialog('page')}>
      <Glyph of={Plus} /> Make a page for it
    </button>
  );
  const howToUse = 'To give a page this branch’s details, choose the branch in that page’s settings.';
  const tabs = [
    {
      label: 'Details',
      paths: details.map((key) => [key]),
      content: (
        <>
          {pages.length === 0 && (
            <div className="callout">
              <p>This branch has no page yet. {!template && howToUse}</p>
              {newPage}
            </div>
          )}
          {field('name')}
          <MergedField {...own} name="phone" />
          <MergedField {...own} name="email" />
          <WholeField {...own} name="address" />
          <WholeField {...own} name="hours" />
          <TextButton icon={Trash} onClick={() => setDialog('removal')}>
            Remove this branch
          </TextButton>
        </>
      ),
    },
    { label: 'Prices', paths: [['values']], content: <BranchValues {...own} /> },
    {
      label: 'Pages',
      paths: [['page']],
      content: (
        <>
          <ul className="branch-pages" aria-label="Pages of this branch">
            {pages.map((page) => (
              <li key={page.file}>
                <a className="tree-link" href={hashOf(page.file)}>
                  <span className="row-title">
                    {page.title} <small>{page.route}</small>
                  </span>
                </a>
              </li>
            ))}
          </ul>
          <p className="hint">{howToUse}</p>
          {newPage}
          {field('page')}
        </>
      ),
    },
    {
      label: 'More',
      paths: [],
      content: (
        <>
          <MergedField {...own} name="mail" />
          <Contents
            file={file}
            path={[]}
            label="Branch"
            schema={branchSchema}
            value={branch}
            isOptional={false}
            except={[...details, 'values', 'page', 'mail']}
          />
        </>
      ),
    },
  ];
  return (
    <>
      <Tabs file={file} tabs={tabs} />
      {dialog === 'removal' && <RemoveBranchDialog branch={entry} onClose={() => setDialog(undefined)} />}
      {dialog === 'page' && <NewPageDialog from={template?.name} branch={id} onClose={() => setDialog(undefined)} />}
    </>
  );
}
