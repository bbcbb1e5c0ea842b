import { Component, Trash, Variable } from 'lucide';
import { createElement, useState, type ReactNode } from 'react';
import { isObject, own, valueAt, type Json } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { linksOfMenu } from '../../../format/menu-links.ts';
import { controlFor } from '../controls/registry.ts';
import { removePart } from '../launch/removal.ts';
import { SampleControl } from '../launch/sample-control.tsx';
import { Glyph, IconButton } from '../parts/glyph.tsx';
import { onSingleClick } from '../parts/single-click.ts';
import { AddPicturesButton } from '../pictures/add-pictures.tsx';
import { Thumbnail } from '../pictures/thumbnail.tsx';
import { takesSections } from '../sections/lists.ts';
import { titleOf } from '../sections/naming.ts';
import { Outline } from '../sections/outline.tsx';
import { hasStarterWords } from '../sections/starter-words.ts';
import { insert, move, setField } from '../state/edits.ts';
import { helpOf, inWords, labelOf, nameOfFile } from '../state/names.ts';
import { focusOn } from '../state/places.ts';
import { fieldKey, holdsSettings, sourceOf, usedPart, useSource } from '../state/source.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { isTemplate } from '../values/own-copy.ts';
import { wholePlaceholder, withValuesWritten } from '../values/placeholders.ts';
import { ReachNote } from '../values/reach-note.tsx';
import { describeValue, shownParams } from '../values/shown.ts';
import { AddButton, MoreOptions, NewKey } from './adding.tsx';
import { Condition, guards } from './condition.tsx';
import { Disclosure } from './disclosure.tsx';
import { elsewhere } from './elsewhere.ts';
import { FieldProblems } from './field-problems.tsx';
import { GroupsField } from './groups-field.tsx';
import { InputField } from './input-field.tsx';
import { OrderButtons } from './order-buttons.tsx';
import { applies, blockOf, emptyValue, shapeOf, soleRequiredPicture, type FieldProps } from './shape.ts';

// These components draw one another, as the values that they edit hold one another.

/** A key that the site has named itself. A site value says where it is shown once it is entered. */
function Entry(props: Pick<FieldProps, 'file' | 'path' | 'schema' | 'value'>): ReactNode {
  const { file, path, value } = props;
  const key = String(path.at(-1));
  const label = /^[a-z]\w*$/.test(key) ? inWords(key) : key;
  const [isEntered, setEntered] = useState(false);
  const isSiteValue = holdsSettings(file) && path[0] === 'values' && typeof value !== 'object';
  return (
    <div className="entry" onFocus={() => setEntered(true)}>
      <Field {...props} label={label} isOptional={false} />
      {isSiteValue && isEntered && (
        <p className="hint">
          <ReachNote at={{ file, path }} withNames />
        </p>
      )}
      <IconButton
        icon={Trash}
        label={`Remove ${label}`}
        onClick={onSingleClick(() => removePart(file, path, `“${label}”`))}
      />
    </div>
  );
}

type KeysProps = Pick<FieldProps, 'file' | 'path' | 'schema' | 'value'> & { except?: readonly string[] };

/** A field for each key of an object: those that its schema names, then any others that are written. */
function Keys({ file, path, schema, value, except = [] }: KeysProps): ReactNode {
  const written = isObject(value) ? value : {};
  const { properties = {}, required = [], additionalProperties } = schema;
  const hasCondition = isTemplate(file) && typeof path.at(-1) === 'number';
  const passedOver = ['$schema', ...except, ...(isTemplate(file) ? guards : [])];
  const named = Object.entries(properties).filter(
    ([key, inner]) =>
      !passedOver.includes(key) &&
      !inner.hidden &&
      (key in written || applies(inner, written)) &&
      (inner.const === undefined || inner.const !== written[key]),
  );
  const advanced = named.filter(([, inner]) => inner.advanced);
  // Those that fold come first, or a long run of fields would hide them.
  const others = Object.keys(written)
    .filter((key) => !own(properties, key) && !passedOver.includes(key))
    .toSorted((a, b) => Number(typeof written[b] === 'object') - Number(typeof written[a] === 'object'));
  const otherSchema = typeof additionalProperties === 'object' ? { ...additionalProperties, help: '' } : {};
  const fieldFor = ([key, inner]: [string, Schema]): ReactNode => (
    <Field
      key={key}
      file={file}
      path={[...path, key]}
      label={labelOf(key, inner)}
      schema={inner}
      value={own(written, key)}
      isOptional={!required.includes(key)}
    />
  );
  const addKey = (key: string): void => {
    setField(file, [...path, key], emptyValue(otherSchema), false);
    focusOn(file, [...path, key]);
  };
  return (
    <>
      {hasCondition && <Condition file={file} path={path} value={written} />}
      {named.filter(([key]) => key === 'sample').map(fieldFor)}
      {named.filter(([key, inner]) => key !== 'sample' && !inner.advanced).map(fieldFor)}
      {others.map((key) => (
        <Entry key={key} file={file} path={[...path, key]} schema={otherSchema} value={written[key]} />
      ))}
      {!schema.properties && (
        <NewKey taken={others} isNamed={holdsSettings(file) && path[0] === 'values'} onAdd={addKey} />
      )}
      {advanced.length > 0 && (
        <MoreOptions file={file} paths={advanced.map(([key]) => [...path, key])}>
          {advanced.map(fieldFor)}
        </MoreOptions>
      )}
    </>
  );
}

function Item({ actions, ...props }: FieldProps & { actions: ReactNode }): ReactNode {
  const { file, path, label, schema, value } = props;
  const name = wholePlaceholder(value);
  const isGroup = ['object', 'list'].includes(shapeOf(schema, name === undefined ? value : undefined));
  if (!isGroup) {
    return (
      <div className="plain-item">
        <Field {...props} isBare />
        <div className="row-actions">{actions}</div>
      </div>
    );
  }
  const part = usedPart(value);
  const title =
    name === undefined
      ? titleOf(part === undefined ? value : sourceOf(`_shared/${part}.json`))
      : describeValue(name)?.label;
  const src = valueAt(value, ['image', 'src']);
  const thumbnail = typeof src === 'string' && /^\/[^{]+$/.test(src) && <Thumbnail src={src} />;
  return (
    <Disclosure file={file} path={path} title={title ?? label} thumbnail={thumbnail} actions={actions}>
      {schema.field === 'image' ? <Field {...props} /> : <Contents {...props} />}
    </Disclosure>
  );
}

function Items({ file, path, label, schema, value, isOptional }: FieldProps): ReactNode {
  const items = Array.isArray(value) ? value : [];
  const itemSchema = schema.items ?? {};
  const blankItem = (): Json => {
    const [first] = items;
    // A new row of a table is as wide as the others, and a list without a schema goes on as it began.
    if (Array.isArray(first)) return first.map(() => '');
    if (!itemSchema.type && isObject(first)) return Object.fromEntries(Object.keys(first).map((key) => [key, '']));
    return emptyValue(itemSchema);
  };
  const add = (): void => {
    insert(file, path, items.length, blankItem());
    focusOn(file, [...path, items.length]);
  };
  const pictureKey = soleRequiredPicture(itemSchema);
  const addPictures = (key: string, images: Json[]): void => {
    const added = images.map((image) => ({ [key]: image }));
    // The editor's own pictures take the place of the one that a new section starts with.
    const isUntouched =
      items.length === 1 &&
      Object.keys(items[0] ?? {}).length === 1 &&
      hasStarterWords({ file, path: [...path, 0, key, 'alt'] });
    if (isUntouched) setField(file, path, added, false);
    else insert(file, path, items.length, ...added);
  };
  const leavesNothing = items.length === 1 && isOptional && schema.default === undefined;
  const nameOf = (index: number): string => `${label} ${index + 1}`;
  return (
    <>
      {items.length > 0 && (
        <ol className="items">
          {items.map((item, index) => (
            <li key={index}>
              <Item
                file={file}
                path={[...path, index]}
                label={nameOf(index)}
                schema={itemSchema}
                value={item}
                isOptional={false}
                actions={
                  <OrderButtons
                    name={nameOf(index)}
                    index={index}
                    count={items.length}
                    onMove={(to) => move(file, path, index, to)}
                    onRemove={() =>
                      removePart(file, leavesNothing ? path : [...path, index], `“${titleOf(item) ?? nameOf(index)}”`)
                    }
                  />
                }
              />
            </li>
          ))}
        </ol>
      )}
      {pictureKey ? (
        <AddPicturesButton onAdd={(images) => addPictures(pictureKey, images)} />
      ) : (
        <AddButton label="Add one" list={label} onClick={add} />
      )}
    </>
  );
}

/** The field of something that is typed elsewhere, shown where it is used, with how far a change to it reaches. */
function Followed({
  to,
  isInside,
  ...props
}: FieldProps & { to: NonNullable<ReturnType<typeof elsewhere>>; isInside?: boolean }): ReactNode {
  const { file, path, schema, value: standIn } = props;
  const overview = useOverview();
  const value = valueAt(useSource(to.file), to.path);
  const isShared = to.file.startsWith('_');
  const isSpliced = Array.isArray(value) && schema.type !== 'array';
  const followed = {
    ...props,
    file: to.file,
    path: to.path,
    value,
    schema: to.schema ?? (isSpliced ? { type: 'array', items: schema } : schema),
    isOptional: to.schema !== undefined,
  };
  const shown = wholePlaceholder(standIn) === 'site.menu' && Array.isArray(value) ? linksOfMenu(value) : value;
  const writeOut = (): void => setField(file, path, withValuesWritten(shown ?? '', {}), false);
  // Values that stand for one another in a circle have a problem that says so.
  if (wholePlaceholder(value) !== undefined && file === to.file) return <InputField {...props} />;
  return (
    <div className="followed" data-field={fieldKey(file, path)}>
      {isTemplate(file) && isObject(standIn) && <Condition file={file} path={path} value={standIn} />}
      <p className="hint">
        <Glyph of={isShared ? Component : Variable} />{' '}
        {isShared ? <ReachNote at={to} /> : `Differs by page. This is for ${nameOfFile(overview, to.file)}.`}{' '}
        {isShared && !isSpliced && value !== undefined && (
          <button type="button" className="add-button" onClick={writeOut}>
            Change it only here
          </button>
        )}
      </p>
      <FieldProblems file={file} path={path} />
      {isInside ? <Contents {...followed} /> : <Field {...followed} />}
    </div>
  );
}

/** What is inside a value, without a heading of its own. */
export function Contents(props: FieldProps & { except?: readonly string[] }): ReactNode {
  const { file, path, label, schema, value } = props;
  const { blocks } = useOverview();
  const to = elsewhere(props);
  if (to && to.file !== file) return <Followed {...props} to={to} isInside />;
  const shape = shapeOf(schema, value);
  if (shape !== 'object' && shape !== 'list') return <InputField {...props} />;
  if (takesSections(schema.items)) return <Outline file={file} list={path} label={label} />;
  const keysSchema = schema.properties ? schema : (blockOf(value, blocks)?.schema ?? schema);
  return (
    <>
      <FieldProblems file={file} path={path} />
      {shape === 'list' ? <Items {...props} /> : <Keys {...props} schema={keysSchema} />}
    </>
  );
}

function Group(props: FieldProps): ReactNode {
  const { file, path, label, schema, value, isOptional } = props;
  const shape = shapeOf(schema, value);
  const help = helpOf(schema);
  const description = help !== '' && help !== `${label}.` && <p className="hint">{help}</p>;
  if (value === undefined && (shape === 'object' || schema.default !== undefined)) {
    const start = (): void => {
      // A page's file cannot hold its template's placeholders.
      setField(
        file,
        path,
        withValuesWritten(schema.default ?? emptyValue(schema), isTemplate(file) ? {} : shownParams()),
      );
      focusOn(file, path);
    };
    return (
      <div className="field" data-field={fieldKey(file, path)}>
        <AddButton label={`${schema.default === undefined ? 'Add' : 'Change the usual'}: ${label}`} onClick={start} />
        {description}
      </div>
    );
  }
  const removal = isOptional && value !== undefined && shape === 'object' && (
    <IconButton
      icon={Trash}
      label={`Remove ${label}`}
      onClick={onSingleClick(() => removePart(file, path, `“${label}”`))}
    />
  );
  // The long forms of a whole file fold up; a section's lists stay in view.
  if (shape === 'object' || (path.length === 1 && value !== undefined)) {
    return (
      <Disclosure file={file} path={path} title={label} actions={removal}>
        {description}
        <Contents {...props} />
      </Disclosure>
    );
  }
  return (
    <div className="field-group" role="group" aria-label={label} data-field={fieldKey(file, path)} data-shape={shape}>
      <div className="field-label">{label}</div>
      {description}
      <Contents {...props} />
    </div>
  );
}

/** The control for any value, chosen from its schema. */
export function Field(props: FieldProps): ReactNode {
  const { path, schema, value } = props;
  // Words that were emptied down to one placeholder keep their editor.
  const [wasWords] = useState(typeof value !== 'object' && wholePlaceholder(value) === undefined);
  const isTyping = useStudio(({ past }) => wasWords && past.at(-1)?.field === fieldKey(props.file, path));
  const to = isTyping ? undefined : elsewhere(props);
  if (to) return <Followed {...props} to={to} />;
  if (path.at(-1) === 'sample') return <SampleControl {...props} />;
  if (/^tags?$/.test(String(path.at(-1))) && (schema.items ?? schema).pattern) return <GroupsField {...props} />;
  const special = controlFor(props);
  if (special) return createElement(special, { ...props, Field });
  const isGroup = schema.field !== 'paragraphs' && ['object', 'list'].includes(shapeOf(schema, value));
  return isGroup ? <Group {...props} /> : <InputField key={fieldKey(props.file, path)} {...props} />;
}
