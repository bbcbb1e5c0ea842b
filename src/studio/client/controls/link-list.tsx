import { useId, type ReactNode } from 'react';
import { isObject, own, type JsonObject } from '../../../format/json.ts';
import { pageAtRoute } from '../../protocol/entries.ts';
import { useShownSettings } from '../branches/shown-settings.ts';
import { Disclosure } from '../form/disclosure.tsx';
import { FieldProblems } from '../form/field-problems.tsx';
import { InputField } from '../form/input-field.tsx';
import { LinkPicker } from '../form/link-picker.tsx';
import { OrderButtons } from '../form/order-buttons.tsx';
import type { NestingProps } from '../form/shape.ts';
import { insert, move, remove, setField } from '../state/edits.ts';
import { fieldKey } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { Grouped } from './frame.tsx';
import { LinkControl, noLink, withSiteFacts } from './link.tsx';
import { readLink } from './links.ts';
import { asKind, kindOfMenuItem, menuItemKinds, type MenuItemKind } from './menu-item.ts';
import { TypedInput } from './typed-input.tsx';

/** A link is added whole, with words to start from, so that the list never holds an empty one. */
function NewLink({ label, onAdd }: { label: string; onAdd: (link: JsonObject) => void }): ReactNode {
  const id = useId();
  const { pages } = useOverview();
  const settings = useShownSettings();
  const add = (href: string): void => {
    const stored = withSiteFacts(href, settings);
    const title = pageAtRoute(pages, href)?.title;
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
        {label}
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

/** What an item of the main menu has beyond a link: its kind, and what is in its drop-down. */
function MenuItemParts({ item, number, ...field }: NestingProps & { item: JsonObject; number: string }): ReactNode {
  const { file, path, label, schema, Field } = field;
  const partOf = (key: string): NestingProps => ({
    ...field,
    path: [...path, key],
    schema: schema.properties?.[key] ?? {},
    value: item[key],
    isOptional: true,
  });
  return (
    <>
      <select
        aria-label={`Show link ${number} as`}
        value={kindOfMenuItem(item)}
        onChange={({ target }) => setField(file, path, asKind(item, target.value as MenuItemKind), false)}
      >
        {Object.entries(menuItemKinds).map(([kind, title]) => (
          <option key={kind} value={kind}>
            {title}
          </option>
        ))}
      </select>
      {item['links'] && (
        <div className="drop-down-links">
          <Links
            {...partOf('links')}
            within={{
              number,
              name: label,
              onEmptied: () => setField(file, path, asKind(item, item['pages'] ? 'pages' : 'link'), false),
            }}
          />
        </div>
      )}
      {item['pages'] && <Field {...partOf('pages')} label="Pages to list" isOptional={false} />}
    </>
  );
}

interface DropDown {
  number: string;
  name: string;
  /** Called in place of removing its last link. */
  onEmptied: () => void;
}

function Links({ within, ...field }: NestingProps & { within?: DropDown }): ReactNode {
  const { file, path, schema, value, isOptional } = field;
  const { pages } = useOverview();
  const links = Array.isArray(value) ? value.filter(isObject) : [];
  const { label: labelSchema = {}, href: hrefSchema = {} } = schema.items?.properties ?? {};
  const titleOf = (href: unknown): string | undefined => pageAtRoute(pages, String(href))?.title;
  const leadTo = (index: number, link: JsonObject, href: string): void => {
    const hasOwnWords = Boolean(link['label']) && link['label'] !== titleOf(link['href']);
    setField(file, [...path, index], {
      ...link,
      ...(!hasOwnWords && { label: titleOf(href) ?? link['label'] ?? '' }),
      href,
    });
  };
  return (
    <>
      <ol className="items">
        {links.map((link, index) => {
          const number = `${within ? `${within.number}.` : ''}${index + 1}`;
          const isDropDown = Boolean(link['links'] ?? link['pages']);
          const name =
            typeof link['label'] === 'string' && /^[^{]+$/.test(link['label']) ? link['label'] : `link ${number}`;
          const inner = { file, isOptional: false, isBare: true };
          return (
            <li key={index} className="control-card" data-field={fieldKey(file, [...path, index])}>
              <div className="plain-item">
                <InputField
                  {...inner}
                  path={[...path, index, 'label']}
                  label={`Words of link ${number}`}
                  schema={labelSchema}
                  value={link['label']}
                />
                <div className="row-actions">
                  <OrderButtons
                    name={name}
                    index={index}
                    count={links.length}
                    onMove={(to) => move(file, path, index, to)}
                    onRemove={() =>
                      links.length === 1 && within
                        ? within.onEmptied()
                        : remove(file, links.length === 1 && isOptional ? path : [...path, index])
                    }
                  />
                </div>
              </div>
              {(!isDropDown || link['href'] !== undefined) && (
                <LinkControl
                  {...inner}
                  isOptional={isDropDown}
                  path={[...path, index, 'href']}
                  label={`Where link ${number} leads`}
                  schema={hrefSchema}
                  value={link['href']}
                  onPage={(href) => leadTo(index, link, href)}
                />
              )}
              {schema.items?.properties?.['links'] && (
                <MenuItemParts
                  {...field}
                  path={[...path, index]}
                  label={name}
                  schema={schema.items}
                  item={link}
                  number={number}
                />
              )}
              <FieldProblems file={file} path={[...path, index]} />
            </li>
          );
        })}
      </ol>
      <NewLink
        label={within ? `Put a link under ${within.name}` : 'Add a link'}
        onAdd={(link) => insert(file, path, links.length, link)}
      />
    </>
  );
}

/** A menu, or a column of the footer: each link's words and target, all in view. */
export function LinkListControl(field: NestingProps): ReactNode {
  const { file, path, label } = field;
  const contents = <Links {...field} />;
  if (path.length !== 1) return <Grouped field={field}>{contents}</Grouped>;
  return (
    <Disclosure file={file} path={path} title={label}>
      <FieldProblems file={file} path={path} />
      <div className="field-group special-field">{contents}</div>
    </Disclosure>
  );
}
