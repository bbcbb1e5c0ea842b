import type { ReactNode } from 'react';
import type { JsonObject } from '../../../format/json.ts';
import { plural } from '../../../messages/counts.ts';
import { Contents } from '../form/field.tsx';
import { asOverrides } from '../form/shape.ts';
import { ShownOn } from '../pages/shown-on.tsx';
import { inWords } from '../state/names.ts';
import { select } from '../state/places.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { BlocksPanel } from './blocks-panel.tsx';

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

function ValuesForm({ file, page }: { file: string; page: JsonObject }): ReactNode {
  const { templates, parts } = useOverview();
  const template = templates.find(({ name }) => name === page['template']);
  const part = parts.find((entry) => entry.file === `_templates/${template?.name}.json`);
  return (
    <>
      {part && (
        <p className="callout">
          The <strong>{inWords(part.name)}</strong> template lays out {plural(part.pageCount, 'page')}. These values
          belong to this one alone.
        </p>
      )}
      <Contents
        file={file}
        path={['values']}
        label="Values"
        schema={template?.schema ?? { type: 'object' }}
        value={page['values']}
        isOptional
      />
    </>
  );
}

/** Everything in a page's file, under two or three tabs. */
export function PageForm({ file, page }: { file: string; page: JsonObject }): ReactNode {
  const { pageSchema } = useOverview();
  const key = useStudio(({ place }) => place?.path[0]);
  const { blocks, template } = page;
  const tabs = [
    ...(template === undefined ? [] : [{ key: 'values', label: 'Content' }]),
    ...(template === undefined || Array.isArray(blocks) ? [{ key: 'blocks', label: 'Blocks' }] : []),
    { key: 'title', label: 'Page settings' },
  ];
  const current = key === undefined ? tabs[0]?.key : (tabs.find((tab) => tab.key === key)?.key ?? 'title');
  return (
    <>
      <div className="tabs">
        {tabs.map((tab) => (
          <button
            key={tab.key}
            type="button"
            aria-pressed={tab.key === current}
            onClick={() => select(file, [tab.key])}
          >
            {tab.label}
          </button>
        ))}
      </div>
      {current === 'values' && <ValuesForm file={file} page={page} />}
      {current === 'blocks' && <BlocksPanel file={file} blocks={Array.isArray(blocks) ? blocks : []} />}
      {current === 'title' && (
        <>
          <ShownOn file={file} />
          <SearchResult file={file} />
          {template !== undefined && <p className="callout">What you leave empty here comes from the template.</p>}
          <Contents
            file={file}
            path={[]}
            label="Page"
            schema={template === undefined ? pageSchema : asOverrides(pageSchema)}
            value={page}
            isOptional={false}
            except={['blocks', 'template', 'values']}
          />
        </>
      )}
    </>
  );
}
