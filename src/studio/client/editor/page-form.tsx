import type { ReactNode } from 'react';
import type { JsonObject } from '../../../format/json.ts';
import { Contents } from '../form/field.tsx';
import { asOverrides } from '../form/shape.ts';
import { FindCoordinates } from '../pages/find-coordinates.tsx';
import { PageStatus } from '../pages/page-status.tsx';
import { ShownOn } from '../pages/shown-on.tsx';
import { Outline } from '../sections/outline.tsx';
import { nameOfPart } from '../state/names.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { ReachNote } from '../values/reach-note.tsx';
import { Tabs } from './tabs.tsx';

function SearchResult({ file }: { file: string }): ReactNode {
  const { name } = useOverview();
  const result = useStudio(({ preview }) => (preview?.page === file ? preview.rendering?.searchResult : undefined));
  return (
    result && (
      <figure className="search-result" aria-label="In search results">
        <figcaption className="hint">In search results</figcaption>
        <small>
          {name} · {result.url.replace(/^https?:\/\/|\/$/g, '').replaceAll('/', ' › ')}
        </small>
        <strong>{result.title}</strong>
        <p>{result.description}</p>
      </figure>
    )
  );
}

function TemplateSections({ template }: { template: string }): ReactNode {
  const file = `_templates/${template}.json`;
  return (
    <>
      <p className="callout" data-shared="">
        These sections are laid out by the template “{nameOfPart(template)}”.{' '}
        <ReachNote at={{ file, path: ['page'] }} />
      </p>
      <Outline file={file} list={['page', 'blocks']} />
    </>
  );
}

/** Everything in a page's file, under two or three tabs. */
export function PageForm({ file, page }: { file: string; page: JsonObject }): ReactNode {
  const { pageSchema, templates } = useOverview();
  const { blocks, template: name, values } = page;
  const template = templates.find((entry) => entry.name === name);
  const ownValues = (
    <>
      <p className="hint">These belong to this page alone.</p>
      <FindCoordinates file={file} />
      <Contents
        file={file}
        path={['values']}
        label="Details"
        schema={template?.schema ?? { type: 'object' }}
        value={values}
        isOptional
      />
    </>
  );
  const sections =
    template && blocks === undefined ? (
      <TemplateSections template={template.name} />
    ) : (
      <Outline file={file} list={['blocks']} />
    );
  const settings = (
    <>
      <PageStatus file={file} />
      <ShownOn file={file} />
      {name === undefined && <FindCoordinates file={file} />}
      <SearchResult file={file} />
      {name !== undefined && <p className="callout">What you leave empty here comes from the template.</p>}
      <Contents
        file={file}
        path={[]}
        label="Page"
        schema={name === undefined ? pageSchema : asOverrides(pageSchema)}
        value={page}
        isOptional={false}
        except={['blocks', 'template', 'values', 'draft']}
      />
    </>
  );
  const tabs = [
    ...(name === undefined ? [] : [{ label: 'Details', paths: [['values']], content: ownValues }]),
    { label: 'Sections', paths: [['blocks']], content: sections },
    { label: 'Page settings', paths: [], content: settings },
  ];
  return <Tabs file={file} tabs={tabs} />;
}
