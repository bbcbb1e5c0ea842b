import type { ReactNode } from 'react';
import { isObject, type JsonObject } from '../../../format/json.ts';
import { Disclosure } from '../form/disclosure.tsx';
import { FieldProblems } from '../form/field-problems.tsx';
import { InputField } from '../form/input-field.tsx';
import { OrderButtons } from '../form/order-buttons.tsx';
import type { FieldProps } from '../form/shape.ts';
import { insert, move, remove, setField } from '../state/edits.ts';
import { focusOn } from '../state/places.ts';
import { fieldKey } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { Grouped, TextButton } from './frame.tsx';
import { LinkControl } from './link.tsx';

/** A menu, or a column of the footer: each link's words and target, all in view. */
export function LinkListControl(field: FieldProps): ReactNode {
  const { file, path, label, schema, value, isOptional } = field;
  const { pages } = useOverview();
  const links = Array.isArray(value) ? value.filter(isObject) : [];
  const { label: labelSchema = {}, href: hrefSchema = {} } = schema.items?.properties ?? {};
  const titleOf = (href: unknown): string | undefined => pages.find(({ route }) => route === href)?.title;
  const leadTo = (index: number, link: JsonObject, href: string): void => {
    const hasOwnWords = Boolean(link['label']) && link['label'] !== titleOf(link['href']);
    setField(file, [...path, index], { ...link, ...(!hasOwnWords && { label: titleOf(href) ?? '' }), href });
  };
  const add = (): void => {
    insert(file, path, links.length, { label: '', href: '' });
    focusOn(file, [...path, links.length]);
  };
  const contents = (
    <>
      <ol className="items">
        {links.map((link, index) => {
          const name = typeof link['label'] === 'string' && link['label'] !== '' ? link['label'] : `link ${index + 1}`;
          const inner = { file, isOptional: false, isBare: true };
          return (
            <li key={index} className="control-card" data-field={fieldKey(file, [...path, index])}>
              <div className="plain-item">
                <InputField
                  {...inner}
                  path={[...path, index, 'label']}
                  label={`Words of link ${index + 1}`}
                  schema={{ ...labelSchema, default: link['label'] ? undefined : 'Words to show' }}
                  value={link['label']}
                />
                <div className="row-actions">
                  <OrderButtons
                    name={name}
                    index={index}
                    count={links.length}
                    onMove={(to) => move(file, path, index, to)}
                    onRemove={() => remove(file, links.length === 1 && isOptional ? path : [...path, index])}
                  />
                </div>
              </div>
              <LinkControl
                {...inner}
                path={[...path, index, 'href']}
                label={`Where link ${index + 1} leads`}
                schema={hrefSchema}
                value={link['href']}
                onPage={(href) => leadTo(index, link, href)}
              />
              <FieldProblems file={file} path={[...path, index]} />
            </li>
          );
        })}
      </ol>
      <TextButton onClick={add}>Add a link</TextButton>
    </>
  );
  if (path.length !== 1) return <Grouped field={field}>{contents}</Grouped>;
  return (
    <Disclosure file={file} path={path} title={label}>
      <FieldProblems file={file} path={path} />
      <div className="field-group special-field">{contents}</div>
    </Disclosure>
  );
}
