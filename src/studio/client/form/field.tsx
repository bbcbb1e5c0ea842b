import { Plus, Trash } from 'lucide';
import { createElement, useState, type ReactNode } from 'react';
import { isObject, own, type Json, type Schema } from '../../../format/json.ts';
import { controlFor } from '../controls/registry.ts';
import { SampleControl } from '../launch/sample-control.tsx';
import { Glyph, IconButton } from '../parts/glyph.tsx';
import { insert, move, remove, setField } from '../state/edits.ts';
import { inWords, labelOf, nameOfBlockType, summaryOf } from '../state/names.ts';
import { open } from '../state/places.ts';
import { fieldKey, usedPart } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { Disclosure } from './disclosure.tsx';
import { FieldProblems } from './field-problems.tsx';
import { InputField } from './input-field.tsx';
import { OrderButtons } from './order-buttons.tsx';
import { blockOf, emptyValue, shapeOf, type FieldProps } from './shape.ts';
import { SharedReference } from './shared-reference.tsx';

function AddButton({ label, list, onClick }: { label: string; list?: string; onClick: () => void }): ReactNode {
  return (
    <button type="button" className="add-button" aria-label={list && `${label} to ${list}`} onClick={onClick}>
      <Glyph of={Plus} /> {label}
    </button>
  );
}

function NewKey({ taken, onAdd }: { taken: readonly string[]; onAdd: (key: string) => void }): ReactNode {
  const [key, setKey] = useState('');
  return (
    <form
      className="control"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(key.trim());
        setKey('');
      }}
    >
      <input
        aria-label="Name of a new entry"
        placeholder="Name of a new entry"
        value={key}
        onChange={({ target }) => setKey(target.value)}
      />
      <button className="button" disabled={key.trim() === '' || taken.includes(key.trim())}>
        Add
      </button>
    </form>
  );
}

type KeysProps = Pick<FieldProps, 'file' | 'path' | 'schema' | 'value'> & { except?: readonly string[] };

/** A field for each key of an object: those that its schema names, then any others that are written. */
function Keys({ file, path, schema, value, except = [] }: KeysProps): ReactNode {
  const written = isObject(value) ? value : {};
  const { properties = {}, required = [], additionalProperties } = schema;
  const named = Object.entries(properties).filter(
    ([key, inner]) => !except.includes(key) && (inner.const === undefined || inner.const !== written[key]),
  );
  const others = Object.keys(written).filter(
    (key) => !own(properties, key) && key !== '$schema' && !except.includes(key),
  );
  const otherSchema =
    typeof additionalProperties === 'object' ? { ...additionalProperties, description: undefined } : {};
  return (
    <>
      {named.map(([key, inner]) => (
        <Field
          key={key}
          file={file}
          path={[...path, key]}
          label={inner.title ?? (inner.field === 'color' ? inWords(key) : labelOf(key))}
          schema={inner}
          value={own(written, key)}
          isOptional={!required.includes(key)}
        />
      ))}
      {others.map((key) => (
        <div key={key} className="entry">
          <Field
            file={file}
            path={[...path, key]}
            label={/^[a-z]\w*$/.test(key) ? inWords(key) : key}
            schema={otherSchema}
            value={written[key]}
            isOptional={false}
          />
          <IconButton icon={Trash} label={`Remove ${key}`} onClick={() => remove(file, [...path, key])} />
        </div>
      ))}
      {!schema.properties && (
        <NewKey taken={others} onAdd={(key) => setField(file, [...path, key], emptyValue(otherSchema))} />
      )}
    </>
  );
}

/** Whether a list takes whole blocks, as a template's parameter may. */
function takesBlocks(items: Schema): boolean {
  return items.title === 'Block';
}

function Item({ actions, ...props }: FieldProps & { actions: ReactNode }): ReactNode {
  const { file, path, label, schema, value } = props;
  const shape = shapeOf(schema, value);
  if (shape === 'object' || shape === 'list') {
    return (
      <Disclosure file={file} path={path} title={summaryOf(value) ?? label} actions={actions}>
        <Contents {...props} />
      </Disclosure>
    );
  }
  return (
    <div className="plain-item">
      <InputField {...props} isBare />
      <div className="row-actions">{actions}</div>
    </div>
  );
}

function Items({ file, path, label, schema, value, isOptional }: FieldProps): ReactNode {
  const { blocks } = useOverview();
  const items = Array.isArray(value) ? value : [];
  const itemSchema: Schema = schema.field === 'paragraphs' ? { type: 'string', field: 'text' } : (schema.items ?? {});
  const add = (item: Json, index = items.length): void => {
    insert(file, path, index, item);
    open(file, [...path, index]);
  };
  const blankItem = (): Json => {
    const [first] = items;
    // A new row of a table is as wide as the others, and a list without a schema goes on as it began.
    if (Array.isArray(first)) return first.map(() => '');
    if (!itemSchema.type && isObject(first)) return Object.fromEntries(Object.keys(first).map((key) => [key, '']));
    return emptyValue(itemSchema);
  };
  const leavesNothing = items.length === 1 && isOptional && schema.default === undefined;
  return (
    <>
      {items.length > 0 && (
        <ol className="items">
          {items.map((item, index) => (
            <li key={index}>
              <Item
                file={file}
                path={[...path, index]}
                label={`${label} ${index + 1}`}
                schema={itemSchema}
                value={item}
                isOptional={false}
                actions={
                  <>
                    {schema.field === 'paragraphs' && (
                      <IconButton
                        icon={Plus}
                        label={`Add one below ${label} ${index + 1}`}
                        onClick={() => add('', index + 1)}
                      />
                    )}
                    <OrderButtons
                      name={`${label} ${index + 1}`}
                      index={index}
                      count={items.length}
                      onMove={(to) => move(file, path, index, to)}
                      onRemove={() => remove(file, leavesNothing ? path : [...path, index])}
                    />
                  </>
                }
              />
            </li>
          ))}
        </ol>
      )}
      {takesBlocks(itemSchema) ? (
        <select
          aria-label={`Add to ${label}`}
          value=""
          onChange={({ target }) => add(blockOf({ type: target.value }, blocks)?.starter ?? {})}
        >
          <option value="">Add a block…</option>
          {blocks.map(({ type }) => (
            <option key={type} value={type}>
              {nameOfBlockType(type)}
            </option>
          ))}
        </select>
      ) : (
        <AddButton label="Add one" list={label} onClick={() => add(blankItem())} />
      )}
    </>
  );
}

/** What is inside a value, without a heading of its own. */
export function Contents(props: FieldProps & { except?: readonly string[] }): ReactNode {
  const { file, path, schema, value } = props;
  const { blocks } = useOverview();
  const part = usedPart(value);
  const shape = shapeOf(schema, value);
  if (shape !== 'object' && shape !== 'list') return <InputField {...props} />;
  const keysSchema = schema.properties ? schema : (blockOf(value, blocks)?.schema ?? schema);
  return (
    <>
      <FieldProblems file={file} path={path} />
      {part !== undefined ? (
        <SharedReference name={part} />
      ) : shape === 'list' ? (
        <Items {...props} />
      ) : (
        <Keys {...props} schema={keysSchema} />
      )}
    </>
  );
}

/** The control for any value, chosen from its schema. */
export function Field(props: FieldProps): ReactNode {
  const special = props.path.at(-1) === 'sample' ? SampleControl : controlFor(props);
  if (special) return createElement(special, props);
  const { file, path, label, schema, value, isOptional } = props;
  const shape = shapeOf(schema, value);
  if (shape !== 'object' && shape !== 'list') return <InputField {...props} />;

  // The schema's words on paragraphs are about typing them in JSON.
  const hint =
    schema.field === 'paragraphs'
      ? 'One paragraph, ## heading, list, quotation or table in each box.'
      : schema.description;
  const description = hint && hint !== `${label}.` && <p className="hint">{hint}</p>;
  if (value === undefined && (shape === 'object' || schema.default !== undefined)) {
    const start = (): void => {
      setField(file, path, schema.default ?? emptyValue(schema));
      open(file, path);
    };
    return (
      <div className="field" data-field={fieldKey(file, path)}>
        <AddButton
          label={`${schema.default === undefined ? 'Add' : 'Change the usual'} ${label.toLowerCase()}`}
          onClick={start}
        />
        {description}
      </div>
    );
  }
  const removal = isOptional && value !== undefined && shape === 'object' && (
    <IconButton icon={Trash} label={`Remove ${label}`} onClick={() => remove(file, path)} />
  );
  // The long forms of a whole file fold into sections; a block's lists and pictures stay in view.
  const folds = shape === 'object' ? schema.field !== 'image' : path.length === 1 && value !== undefined;
  if (folds) {
    return (
      <Disclosure file={file} path={path} title={label} actions={removal}>
        {description}
        <Contents {...props} />
      </Disclosure>
    );
  }
  return (
    <div className="field-group" role="group" aria-label={label} data-field={fieldKey(file, path)} data-shape={shape}>
      <div className="field-label">
        {label} {removal}
      </div>
      {shape === 'list' && description}
      <Contents {...props} />
    </div>
  );
}
