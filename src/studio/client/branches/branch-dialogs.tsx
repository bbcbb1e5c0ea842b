import { useState, type ReactNode } from 'react';
import { valueAt, type Json } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { plural } from '../../../messages/counts.ts';
import { listWords } from '../../../messages/phrases.ts';
import { fileOfBranch, ownPageFirst, type BranchEntry } from '../../protocol/branches.ts';
import { pagesOfBranch } from '../../protocol/entries.ts';
import { ChangeDialog, Question } from '../pages/change-dialog.tsx';
import { TownChoice, type Town } from '../pages/find-coordinates.tsx';
import { applyPlan } from '../state/edits.ts';
import { labelOf } from '../state/names.ts';
import { open, openScreen } from '../state/places.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { schemaBelow } from '../values/shown.ts';

const addressKeys = ['street', 'city', 'region', 'postalCode'];

export function NewBranchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { branchSchema } = useOverview();
  const settings = useSource(settingsFile);
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const [placed, setPlaced] = useState<{ city: string; town: Town }>();
  const { name = '', phone = '', email = '' } = answers;
  const city = answers['city']?.trim() ?? '';
  const town = placed?.city === city ? placed.town : undefined;

  const question = (key: string, help = ''): ReactNode => {
    const schema: Schema = schemaBelow(branchSchema, addressKeys.includes(key) ? ['address', key] : [key]);
    const take = (value: Json | undefined): void =>
      setAnswers({ ...answers, [key]: typeof value === 'string' ? value : '' });
    return <Question label={labelOf(key, schema)} schema={{ ...schema, help }} value={answers[key]} onChange={take} />;
  };
  const place = (chosen: Town): void => {
    setPlaced({ city, town: chosen });
    setAnswers({ ...answers, region: answers['region'] || (chosen.region ?? '') });
  };
  const run = async (): Promise<undefined> => {
    const address = {
      ...Object.fromEntries(addressKeys.map((key) => [key, answers[key] ?? ''])),
      country: town?.countryCode ?? valueAt(settings, ['address', 'country']),
      latitude: town?.latitude,
      longitude: town?.longitude,
    };
    const hasAddress = addressKeys.some((key) => answers[key]?.trim());
    const details = { phone, email, ...(hasAddress && { address }) };
    open(fileOfBranch((await applyPlan('addBranch', { name, details }, 'The branch was added.')).id));
  };
  return (
    <ChangeDialog title="New branch" action="Add branch" run={run} onClose={onClose}>
      {question('name', 'What visitors call it, such as its town or street.')}
      {question('phone', 'If empty, the business’s.')}
      {question('email', 'If empty, the business’s.')}
      {question('street')}
      {question('city')}
      <div className="field-pair">
        {question('region')}
        {question('postalCode')}
      </div>
      {city.length > 2 && <TownChoice name={city} chosen={town} onChoose={place} />}
      <p className="callout">It has the business’s opening hours and prices until you change them.</p>
    </ChangeDialog>
  );
}

export function RemoveBranchDialog({ branch, onClose }: { branch: BranchEntry; onClose: () => void }): ReactNode {
  const { pages: allPages } = useOverview();
  const pages = ownPageFirst(pagesOfBranch(allPages, branch.id));
  const above = allPages.findLast(
    ({ route, isDraft, branch: id }) => !isDraft && id !== branch.id && pages[0]?.route.startsWith(`${route}/`),
  );
  const [to, setTo] = useState(above?.route ?? '/');
  const [keepsPages, setKeepsPages] = useState(false);
  const run = async (): Promise<undefined> => {
    await applyPlan('removeBranch', { id: branch.id, to: keepsPages ? undefined : to }, `${branch.name} was removed.`);
    openScreen('branches');
  };
  const choice = (keeps: boolean, label: string, detail: string): ReactNode => (
    <label>
      <input type="radio" name="pages" checked={keeps === keepsPages} onChange={() => setKeepsPages(keeps)} />
      <strong>{label}</strong>
      <small>{detail}</small>
    </label>
  );
  const them = pages.length === 1 ? 'the page' : `the ${plural(pages.length, 'page')}`;
  return (
    <ChangeDialog title={`Remove ${branch.name}`} action="Remove branch" isDanger run={run} onClose={onClose}>
      <p>
        It will leave every list of branches.{' '}
        {pages.length === 0
          ? 'No page belongs to it.'
          : `It is the branch of ${listWords(pages.map(({ title, route }) => `“${title}” (${route})`))}.`}
      </p>
      {pages.length > 0 && (
        <div className="choices" role="radiogroup" aria-label="Its pages">
          {choice(false, `Delete ${them} too`, 'Links and visitors go to another page.')}
          {choice(true, `Keep ${them}`, 'With the business’s own phone number, address and hours.')}
        </div>
      )}
      {pages.length > 0 && !keepsPages && (
        <Question
          label="Send visitors to"
          schema={{ type: 'string', field: 'route' }}
          value={to}
          onChange={(value) => setTo(typeof value === 'string' ? value : '')}
        />
      )}
    </ChangeDialog>
  );
}
