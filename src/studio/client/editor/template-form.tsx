import { Table, Trash } from 'lucide';
import { useState, type ReactNode } from 'react';
import { removeValue, setValue } from '../../../edit/json-text.ts';
import { isObject, valueAt, type Json, type JsonObject } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { pagesOfTemplate } from '../../protocol/entries.ts';
import { Disclosure } from '../form/disclosure.tsx';
import { Contents, Field } from '../form/field.tsx';
import { asOverrides } from '../form/shape.ts';
import { Glyph, IconButton } from '../parts/glyph.tsx';
import { Outline } from '../sections/outline.tsx';
import { loadFiles } from '../state/disk.ts';
import { announce, editFiles } from '../state/edits.ts';
import { labelOf } from '../state/names.ts';
import { announceFault } from '../state/notices.ts';
import { focusOn, hashOfScreen } from '../state/places.ts';
import { useOverview } from '../state/store.ts';
import { freeKey } from '../values/placeholders.ts';
import { Tabs } from './tabs.tsx';

const newDetails: Record<string, JsonObject> = {
  Words: { type: 'string', optional: true },
  'Yes or no': { type: 'boolean', default: false },
  'A number': { type: 'number', optional: true },
};

function NewDetail({ file, taken }: { file: string; taken: readonly string[] }): ReactNode {
  const [title, setTitle] = useState('');
  const [kind, setKind] = useState('Words');
  const add = (): void => {
    const key = freeKey(title, (other) => taken.includes(other));
    editFiles({ [file]: (text) => setValue(text, ['params', key], { title: title.trim(), ...newDetails[kind] }) });
    setTitle('');
    focusOn(file, ['params', key]);
  };
  return (
    <form
      className="field-group"
      data-shape="object"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <label className="field">
        <span className="field-label">Name of a new detail</span>
        <input required pattern=".*\S.*" value={title} onChange={({ target }) => setTitle(target.value)} />
      </label>
      <div className="control">
        <select aria-label="Its kind" value={kind} onChange={({ target }) => setKind(target.value)}>
          {Object.keys(newDetails).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button className="button">Add detail</button>
      </div>
    </form>
  );
}

interface DetailProps {
  file: string;
  name: string;
  template: Json;
  schema: Schema;
  /** The pages that are made from the template. */
  pages: readonly string[];
}

function Detail({ file, name, template, schema, pages }: DetailProps): ReactNode {
  const path = ['params', name];
  const label = labelOf(name, schema);
  const field = (key: string, title: string, keySchema: Schema): ReactNode => (
    <Field
      file={file}
      path={[...path, key]}
      label={title}
      schema={keySchema}
      value={valueAt(template, [...path, key])}
      isOptional
    />
  );
  const isUsed = new RegExp(`\\{\\{\\s*${name}[\\s.}]|"(when|unless)":"${name}[".]`).test(JSON.stringify(template));
  const remove = async (): Promise<void> => {
    await loadFiles(pages);
    const fromPages = pages.map((page) => [page, (text: string) => removeValue(text, ['values', name])] as const);
    editFiles({ ...Object.fromEntries(fromPages), [file]: (text) => removeValue(text, path) });
    announce(`Removed “${label}” from the template and its pages.`);
  };
  const { default: _usual, description: _help, title: _title, ...valueSchema } = schema;
  return (
    <Disclosure
      file={file}
      path={path}
      title={label}
      detail={isUsed ? undefined : 'not used yet'}
      actions={
        !isUsed && (
          <IconButton icon={Trash} label={`Remove ${label}`} onClick={() => void remove().catch(announceFault)} />
        )
      }
    >
      {field('title', 'Name', { type: 'string', help: '' })}
      {field('description', 'Help for whoever fills it in', { type: 'string', help: '' })}
      {schema.type !== 'boolean' && field('default', 'Unless a page gives its own', valueSchema)}
      {schema.type !== 'boolean' && field('optional', 'A page may leave it out', { type: 'boolean' })}
    </Disclosure>
  );
}

/** A template as it is edited beside one of its pages. */
export function TemplateForm({ file, template }: { file: string; template: Json }): ReactNode {
  const { templates, pageSchema, pages } = useOverview();
  const entry = templates.find(({ name }) => file === `_templates/${name}.json`);
  const params = valueAt(template, ['params']);
  const names = isObject(params) ? Object.keys(params) : [];
  const own = pagesOfTemplate(pages, entry?.name).map((page) => page.file);
  const details = (
    <>
      <p className="hint">
        Each page gives its own. Put one into any text with “Use a value”, or show a section only where it is given.
      </p>
      {entry && (
        <a className="button" href={hashOfScreen('sheet', entry.name)}>
          <Glyph of={Table} /> All its pages as a table
        </a>
      )}
      {names.map((name) => (
        <Detail
          key={name}
          file={file}
          name={name}
          template={template}
          schema={entry?.schema.properties?.[name] ?? {}}
          pages={own}
        />
      ))}
      <NewDetail file={file} taken={names} />
    </>
  );
  const settings = (
    <>
      <Field
        file={file}
        path={['description']}
        label="What this template is for"
        schema={{ type: 'string' }}
        value={valueAt(template, ['description'])}
        isOptional
      />
      <Contents
        file={file}
        path={['page']}
        label="Page"
        schema={asOverrides(pageSchema)}
        value={valueAt(template, ['page'])}
        isOptional={false}
        except={['blocks']}
      />
    </>
  );
  const tabs = [
    { label: 'Sections', paths: [['page', 'blocks']], content: <Outline file={file} list={['page', 'blocks']} /> },
    { label: 'What differs', paths: [['params']], content: details },
    { label: 'Page settings', paths: [], content: settings },
  ];
  return <Tabs file={file} tabs={tabs} />;
}
