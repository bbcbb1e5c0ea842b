import { useState, type ReactNode } from 'react';
import { isObject, type Json } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { localToday } from '../../../format/local-today.ts';
import { fileOfBranch } from '../../protocol/branches.ts';
import { BranchChoice } from '../branches/branch-choice.tsx';
import { emptyValue, shapeOf } from '../form/shape.ts';
import { useCall } from '../parts/use-answer.ts';
import { applyPlan } from '../state/edits.ts';
import { labelOf, nameOfPart } from '../state/names.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { CategoryQuestion } from './category-question.tsx';
import { AddressQuestion, ChangeDialog, Question } from './change-dialog.tsx';
import { TownChoice, type Town } from './find-coordinates.tsx';
import { useSlug } from './use-slug.ts';

const kinds = [
  { kind: 'blank', label: 'Blank page', description: 'Choose its sections yourself.' },
  { kind: 'article', label: 'Article', description: 'Dated today, and listed with your other articles.' },
  {
    kind: 'service',
    label: 'Service',
    description: 'Listed with your other services. To start from one of them, duplicate it instead.',
  },
] as const;

function asText(value: Json | undefined): string {
  return typeof value === 'string' ? value : '';
}

/** What a branch already says, for a template's values of these names. */
function answersFrom(branch: Json | undefined): Record<string, Json | undefined> {
  const { name, phone, email, address } = isObject(branch) ? branch : {};
  const parts = isObject(address) ? address : {};
  return { ...parts, town: parts['city'], name, phone, email };
}

interface Props {
  from?: string | undefined;
  /** The branch that the page is for. */
  branch?: string;
  onClose: () => void;
}

export function NewPageDialog({ from, branch: forBranch, onClose }: Props): ReactNode {
  const { templates: allTemplates, pageSchema } = useOverview();
  const templates = allTemplates.filter(({ branchKey }) => forBranch === undefined || branchKey !== undefined);
  const [chosen, setChosen] = useState(from);
  const [typed, setAnswers] = useState<Record<string, Json | undefined>>({});
  const [typedRoute, setRoute] = useState<string>();
  const [wantsDraft, setWantsDraft] = useState(false);

  const [kind, setKind] = useState<(typeof kinds)[number]['kind']>('blank');
  const [category, setCategory] = useState('');
  const [placed, setPlaced] = useState<{ name: string; town: Town }>();
  const options = useCall('newPageOptions', { kind, template: chosen, category });

  const template = templates.find(({ name }) => name === chosen);
  const { branchKey } = template ?? {};
  const [branch, setBranch] = useState(forBranch ?? '');
  const branchFile = useSource(branch === '' ? settingsFile : fileOfBranch(branch));
  const answers = {
    ...(branchKey !== undefined && branch !== '' && { ...answersFrom(branchFile), [branchKey]: branch }),
    ...typed,
  };
  const required = template ? (template.schema.required ?? []) : ['title', 'description'];
  const keys = [...new Set([...required, ...(branchKey !== undefined && branch !== '' ? [branchKey] : [])])];
  const schemaOf = (key: string): Schema => (template?.schema ?? pageSchema).properties?.[key] ?? {};
  // Lists and groups are filled in beside the live page, which is a draft until then.
  const asked = keys.filter((key) => !['list', 'object'].includes(shapeOf(schemaOf(key), undefined)));
  const isDraft = wantsDraft || asked.length < keys.length;
  const values = Object.fromEntries(keys.map((key) => [key, answers[key] ?? emptyValue(schemaOf(key))]));
  const slug = useSlug(asText(values[keys[0] ?? '']));
  const route =
    typedRoute ?? (slug && (template?.routePattern ?? `${options?.folders[kind] ?? ''}/*`).replace('*', slug));
  const townName = template && options?.townKey ? asText(values[options.townKey]).trim() : '';
  const town = placed?.name === townName ? placed.town : undefined;
  // Another template's page, such as a treatment's, only belongs to the branch.
  const isOwnPage = template?.makesBranchPages === true || !allTemplates.some((entry) => entry.makesBranchPages);
  const ownPageOf = branchKey !== undefined && branch !== '' && isOwnPage ? branch : undefined;
  const run = async (): Promise<string> => {
    const done = 'The page was created.';
    const words = { title: asText(values['title']), description: asText(values['description']), category };
    await (template
      ? applyPlan('addTemplatePage', { template: template.name, route, values, isDraft, town, ownPageOf }, done)
      : applyPlan('addPage', { kind, route, isDraft, ...words, today: localToday() }, done));
    return route;
  };

  const starts = [
    ...kinds
      .filter(
        (start) => forBranch === undefined && (start.kind === 'blank' || options?.folders[start.kind] !== undefined),
      )
      .map((start) => ({ ...start, name: undefined })),
    ...templates.map(({ name, description }) => ({
      kind: 'blank' as const,
      name,
      label: nameOfPart(name),
      description,
    })),
  ];
  return (
    <ChangeDialog
      title="New page"
      action="Create page"
      run={run}
      isWide
      staysOnScreen={from !== undefined}
      onClose={onClose}
    >
      <div className="choices" data-layout="columns" role="radiogroup" aria-label="Start from">
        {starts.map((start) => (
          <label key={start.kind + (start.name ?? '')}>
            <input
              type="radio"
              name="start"
              checked={start.name === chosen && start.kind === kind}
              onChange={() => {
                setChosen(start.name);
                setKind(start.kind);
              }}
            />
            <strong>{start.label}</strong>
            <small>{start.description}</small>
          </label>
        ))}
      </div>
      {branchKey !== undefined && (
        <div className="field-group" role="group" aria-label="Branch">
          <div className="field-label">Branch</div>
          <BranchChoice id={branch} onChoose={setBranch} />
        </div>
      )}
      {asked
        .filter((key) => key !== branchKey)
        .map((key) => (
          <Question
            key={key}
            label={labelOf(key, schemaOf(key))}
            schema={schemaOf(key)}
            value={answers[key]}
            onChange={(value) => setAnswers({ ...typed, [key]: value })}
          />
        ))}
      {kind === 'article' && (
        <CategoryQuestion value={category} known={options?.categories ?? []} onChange={setCategory} />
      )}
      {townName.length > 2 && (
        <TownChoice name={townName} chosen={town} onChoose={(choice) => setPlaced({ name: townName, town: choice })} />
      )}
      <AddressQuestion
        label="Address on the site"
        hint="What follows your web address. Small letters and digits, joined by hyphens."
        value={route}
        onChange={setRoute}
      />
      <Question
        label="Start as a draft"
        schema={{ type: 'boolean', description: 'A draft is left out of the published site.' }}
        value={isDraft}
        onChange={(value) => setWantsDraft(value === true)}
      />
      <p className="callout" role="status">
        {options?.shownOn.length
          ? `It will be shown on: ${options.shownOn.join(', ')}.`
          : 'You can add it to a menu or a list in its settings.'}
      </p>
    </ChangeDialog>
  );
}
