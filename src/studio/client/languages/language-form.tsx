import type { ReactNode } from 'react';
import type { JsonObject } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { Tabs, type Tab } from '../editor/tabs.tsx';
import { Contents, Field } from '../form/field.tsx';
import { labelOf } from '../state/names.ts';
import { useOverview } from '../state/store.ts';
import { nameOfLanguage } from './language-of.ts';

const menus = ['menu', 'footer', 'announcement'];

/** What a language has in place of the site's settings. */
export function LanguageForm({
  file,
  schema,
  settings,
}: {
  file: string;
  schema: Schema;
  settings: JsonObject;
}): ReactNode {
  const language = nameOfLanguage(useOverview(), file);
  const propsOf = (key: string): Parameters<typeof Field>[0] => ({
    file,
    path: [key],
    label: labelOf(key, schema.properties?.[key]),
    schema: schema.properties?.[key] ?? {},
    value: settings[key],
    isOptional: true,
  });
  const tab = (label: string, keys: string[], hint: string, fields: ReactNode): Tab => ({
    label,
    paths: keys.map((key) => [key]),
    content: (
      <>
        <p className="hint">{hint}</p>
        {fields}
      </>
    ),
  });
  const tabs = [
    tab(
      'Menus',
      menus,
      `These stand on every ${language} page. One that is left empty comes from the site settings.`,
      menus.map((key) => <Field key={key} {...propsOf(key)} />),
    ),
    tab(
      'Values',
      ['values'],
      `Type here only what reads differently in ${language}. The rest follows the site settings.`,
      <Contents {...propsOf('values')} />,
    ),
    tab(
      'Wording',
      ['words'],
      'The buttons, labels and notices that every site has. Keep what stands in {braces}: it is filled in for you.',
      <Contents {...propsOf('words')} />,
    ),
    tab(
      'More',
      [],
      'What you leave empty comes from the site settings.',
      <Contents
        file={file}
        path={[]}
        label="Settings"
        schema={schema}
        value={settings}
        isOptional={false}
        except={[...menus, 'values', 'words']}
      />,
    ),
  ];
  return <Tabs file={file} tabs={tabs} />;
}
