import type { ReactNode } from 'react';
import type { JsonObject } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { Contents, Field } from '../form/field.tsx';
import { helpOf, labelOf } from '../state/names.ts';
import { settingsFile as file } from '../state/source.ts';
import { Tabs, type Tab } from './tabs.tsx';

const groups = {
  Business: ['name', 'phone', 'email', 'address', 'hours'],
  Menus: ['menu', 'footer', 'announcement'],
  Look: ['logo', 'logoOnInk', 'showName', 'theme', 'image'],
};

/** The site's settings, with what an owner changes most on the first tabs. */
export function SettingsForm({ schema, settings }: { schema: Schema; settings: JsonObject }): ReactNode {
  const { properties = {}, required = [] } = schema;
  const propsOf = (key: string): Parameters<typeof Field>[0] => ({
    file,
    path: [key],
    label: labelOf(key, properties[key]),
    schema: properties[key] ?? {},
    value: settings[key],
    isOptional: !required.includes(key),
  });
  const values = (
    <>
      <p className="hint">{helpOf(properties['values'] ?? {})}</p>
      <Contents {...propsOf('values')} />
    </>
  );
  const except = [...Object.values(groups).flat(), 'values'];
  const others = (
    <Contents
      file={file}
      path={[]}
      label="Settings"
      schema={schema}
      value={settings}
      isOptional={false}
      except={except}
    />
  );
  const tabs: Tab[] = [
    ...Object.entries(groups).map(([label, keys]) => ({
      label,
      paths: keys.map((key) => [key]),
      content: keys.map((key) => <Field key={key} {...propsOf(key)} />),
    })),
    { label: 'Prices', paths: [['values']], content: values },
    { label: 'More', paths: [], content: others },
  ];
  return <Tabs file={file} tabs={tabs} />;
}
