import { useState, type ReactNode } from 'react';
import type { Json, Schema } from '../../../format/json.ts';
import { slugify } from '../../../format/route.ts';
import type { PageChange } from '../../protocol/pages.ts';
import { emptyValue, shapeOf } from '../form/shape.ts';
import { inWords, labelOf } from '../state/names.ts';
import { useOverview } from '../state/store.ts';
import { AddressQuestion, ChangeDialog, Question } from './change-dialog.tsx';

function asText(value: Json | undefined): string {
  return typeof value === 'string' ? value : '';
}

export function NewPageDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { templates, pageSchema } = useOverview();
  const [chosen, setChosen] = useState<string>();
  const [answers, setAnswers] = useState<Record<string, Json | undefined>>({});
  const [typedRoute, setRoute] = useState<string>();
  const [wantsDraft, setWantsDraft] = useState(false);

  const template = templates.find(({ name }) => name === chosen);
  const keys = template ? (template.schema.required ?? []) : ['title', 'description'];
  const schemaOf = (key: string): Schema => (template?.schema ?? pageSchema).properties?.[key] ?? {};
  // Lists and groups are filled in beside the live page, which is a draft until then.
  const asked = keys.filter((key) => !['list', 'object'].includes(shapeOf(schemaOf(key), undefined)));
  const isDraft = wantsDraft || asked.length < keys.length;
  const values = Object.fromEntries(keys.map((key) => [key, answers[key] ?? emptyValue(schemaOf(key))]));
  const slug = slugify(asText(values[keys[0] ?? '']));
  const route = typedRoute ?? (slug && (template?.routePattern ?? '/*').replace('*', slug));
  const change: PageChange = template
    ? { kind: 'template', template: template.name, route, values, isDraft }
    : { kind: 'blank', route, title: asText(values['title']), description: asText(values['description']), isDraft };

  const starts = [{ name: undefined, description: 'Choose its blocks yourself.' }, ...templates];
  return (
    <ChangeDialog title="New page" action="Create page" done="The page was created." change={change} onClose={onClose}>
      <div className="choices" role="radiogroup" aria-label="Start from">
        {starts.map(({ name, description }) => (
          <label key={name ?? ''}>
            <input type="radio" name="start" checked={name === chosen} onChange={() => setChosen(name)} />
            <strong>{name === undefined ? 'Blank page' : inWords(name)}</strong>
            <small>{description}</small>
          </label>
        ))}
      </div>
      {asked.map((key) => (
        <Question
          key={key}
          label={labelOf(key)}
          schema={schemaOf(key)}
          value={answers[key]}
          onChange={(value) => setAnswers({ ...answers, [key]: value })}
        />
      ))}
      <AddressQuestion
        label="Address"
        hint="Lower-case letters and digits, joined by hyphens."
        value={route}
        onChange={setRoute}
      />
      <Question
        label="Start as a draft"
        schema={{ type: 'boolean', description: 'A draft is left out of the published site.' }}
        value={isDraft}
        onChange={(value) => setWantsDraft(value === true)}
      />
    </ChangeDialog>
  );
}
