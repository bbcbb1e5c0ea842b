import { useId, type ReactNode } from 'react';
import { isObject, own, type JsonObject } from '../../../format/json.ts';
import { useShownSettings } from '../branches/shown-settings.ts';
import { Disclosure } from '../form/disclosure.tsx';
import { FieldProblems } from '../form/field-problems.tsx';
import { InputField } from '../form/input-field.tsx';
import { LinkPicker } from '../form/link-picker.tsx';
import { OrderButtons } from '../form/order-buttons.tsx';
import type { FieldProps } from '../form/shape.ts';
import { insert, move, remove, setField } from '../state/edits.ts';
import { fieldKey } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { Grouped } from './frame.tsx';
import { LinkControl, noLink, withSiteFacts } from './link.tsx';
import { readLink } from './links.ts';
import { TypedInput } from './typed-input.tsx';

/** A link is added whole, with words to start from, so that the list never holds an empty one. */
function NewLink({ onAdd }: { onAdd: (link: JsonObject) => void }): ReactNode {
  const id = useId();
  const { pages } = useOverview();
  const settings = useShownSettings();
  const add = (href: string): void => {
    const stored = withSiteFacts(href, settings);
    const title = pages.find(({ route }) => route === href)?.title;
    const words = own({ tel: 'Call us', sms: 'Text us', mailto: 'E-mail us' }, href.replace(/:.*/, ''));
    onAdd({ label: title ?? words ?? href.replace(/^(\w+:(\/\/)?(www\.)?|.*[/#](?=.))/, ''), href: stored });
  };
  const take = (typed: string, isFinal: boolean): string | undefined => {
    const href = readLink(typed, pages);
    if (href !== undefined && isFinal) add(href);
    return href === undefined ? noLink : undefined;
  };
  return (
    <div className="field">
      <label htmlFor={id} className="field-label">
        Add a link
      </label>
      <div className="control">
        <TypedInput id={id} aria-describedby={`${id}-hint`} shown="" take={take} />
        <LinkPicker withFiles onPick={add} />
      </div>
      <p id={`${id}-hint`} className="hint">
        Choose a page, or type its name or any address and press Enter.
      </p>
    </div>
  );
}

/** A menu, or a column of the footer: each link's words and target, all in view. */
export function LinkListControl(field: FieldProps): ReactNode {
  const { file, path, label, schema, value, isOptional } = field;
  const { pages } = useOverview();
  const links = Array.isArray(value) ? value.filter(isObject) : [];
  const { label: labelSchema = {}, href: hrefSchema = {} } = schema.items?.properties ?? {};
  const titleOf = (href: unknown): string | undefined => pages.find(({ route }) => route === href)?.title;
  const leadTo = (index: number, link: JsonObject, href: string): void => {
    const hasOwnWords = Boolean(link['label']) && link['label'] !== titleOf(link['href']);
    setField(file, [...path, index], {
      ...link,
      ...(!hasOwnWords && { label: titleOf(href) ?? link['label'] ?? '' }),
      href,
    });
  };
  const contents = (
    <>
      <ol className="items">
        {links.map((link, index) => {
          const name =
            typeof link['label'] === 'string' && /^[^{]+$/.test(link['label']) ? link['label'] : `link ${index + 1}`;
          const inner = { file, isOptional: false, isBare: true };
          return (
            <li key={index} className="control-card" data-field={fieldKey(file, [...path, index])}>
              <div className="plain-item">
                <InputField
                  {...inner}
                  path={[...path, index, 'label']}
                  label={`Words of link ${index + 1}`}
                  schema={labelSchema}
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
      <NewLink onAdd={(link) => insert(file, path, links.length, link)} />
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
