import { useState, type ReactNode } from 'react';
import { localToday } from '../../../format/local-today.ts';
import { plural } from '../../../messages/counts.ts';
import { someOf } from '../../../messages/phrases.ts';
import type { PageEntry } from '../../protocol/calls.ts';
import { useCall } from '../parts/use-answer.ts';
import { applyPlan } from '../state/edits.ts';
import { nameOfFile, nameOfPath } from '../state/names.ts';
import { settingsFile } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { canLeave } from './tree.ts';
import { AddressQuestion, ChangeDialog, Question } from './change-dialog.tsx';
import { useSlug } from './use-slug.ts';

interface PageDialogProps {
  page: PageEntry;
  onClose: () => void;
}

function Words({
  label,
  hint,
  value,
  onChange,
}: {
  label: string;
  hint: string;
  value: string;
  onChange: (words: string) => void;
}): ReactNode {
  return (
    <Question
      label={label}
      schema={{ type: 'string', pattern: '\\S', description: hint }}
      value={value}
      onChange={(next) => onChange(typeof next === 'string' ? next : '')}
    />
  );
}

function PagesBelow({
  page,
  verb,
  value,
  onChange,
}: {
  page: PageEntry;
  verb: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): ReactNode {
  const below = useOverview().pages.filter(({ route }) => route.startsWith(`${page.route}/`));
  return (
    below.length > 0 && (
      <Question
        label={`${verb} the ${plural(below.length, 'page')} under it too`}
        schema={{ type: 'boolean', description: someOf(below.map(({ title }) => title)) }}
        value={value}
        onChange={(next) => onChange(next === true)}
      />
    )
  );
}

export function DuplicateDialog({ page, onClose }: PageDialogProps): ReactNode {
  const [name, setName] = useState(`${page.title} copy`);
  const [typed, setRoute] = useState<string>();
  const slug = useSlug(name);
  const route = typed ?? page.route.replace(/[^/]*$/, slug);
  const run = (): Promise<string> =>
    applyPlan('duplicatePage', { file: page.file, route, name, today: localToday() }, 'The copy is a draft.').then(
      () => route,
    );
  return (
    <ChangeDialog title={`Duplicate ${page.title}`} action="Duplicate page" run={run} onClose={onClose}>
      <Words label="Name of the copy" hint="Lists will show it by this name." value={name} onChange={setName} />
      <AddressQuestion
        label="Address of the copy"
        hint="The copy starts as a draft."
        value={route}
        onChange={setRoute}
      />
    </ChangeDialog>
  );
}

export function MoveDialog({ page, onClose }: PageDialogProps): ReactNode {
  const [route, setRoute] = useState(page.route);
  const [withBelow, setWithBelow] = useState(true);
  const { pages } = useOverview();
  const above = route.slice(0, Math.max(0, route.lastIndexOf('/')));
  // The pages at the top, and any other that has pages under it already.
  const folders = pages
    .filter((other) => canLeave(other) && !`${other.route}/`.startsWith(`${page.route}/`))
    .map((other) => other.route.replace(/(?<=.)\/[^/]*$/, ''));
  const run = (): Promise<string> =>
    applyPlan('movePage', { file: page.file, route, withBelow }, 'The page was moved.').then(() => route);
  return (
    <ChangeDialog title={`Move ${page.title}`} action="Move page" run={run} onClose={onClose}>
      <label className="field">
        <span className="field-label">Put it under</span>
        <select value={above} onChange={({ target }) => setRoute(target.value + route.slice(above.length))}>
          <option value="">Nothing: the top of the site</option>
          {[...new Set([...folders, ...(above ? [above] : [])])].map((folder) => (
            <option key={folder} value={folder}>
              {pages.find((other) => other.route === folder)?.title ?? folder}
            </option>
          ))}
        </select>
      </label>
      <AddressQuestion
        label="New address"
        hint="Links to the page are updated, and visitors to the old address are sent on."
        value={route}
        onChange={setRoute}
      />
      <PagesBelow page={page} verb="Move" value={withBelow} onChange={setWithBelow} />
    </ChangeDialog>
  );
}

export function WithdrawDialog({
  page,
  onClose,
  isDeleting = false,
}: PageDialogProps & { isDeleting?: boolean }): ReactNode {
  const overview = useOverview();
  const parent = overview.pages.findLast(({ route, isDraft }) => !isDraft && page.route.startsWith(`${route}/`));
  const [to, setTo] = useState(parent?.route ?? '/');
  const [withBelow, setWithBelow] = useState(false);
  const heir = overview.pages.find(({ route }) => route === to);
  const links = useCall('links', { route: page.route });
  const linking = [
    ...new Set(
      links?.map(({ file, path }) =>
        file === settingsFile ? `the ${nameOfPath(path.slice(0, 1), file).toLowerCase()}` : nameOfFile(overview, file),
      ),
    ),
  ];
  const run = (): Promise<string> =>
    applyPlan(
      'withdrawPage',
      { file: page.file, to, withBelow, isDeleting },
      isDeleting ? 'The page was deleted.' : 'The page is off the site.',
    ).then(() => (isDeleting ? to : page.route));
  return (
    <ChangeDialog
      title={isDeleting ? `Delete ${page.title}` : `Take ${page.title} off the site`}
      action={isDeleting ? 'Delete page' : 'Take off the site'}
      isDanger={isDeleting}
      staysOnScreen
      run={run}
      onClose={onClose}
    >
      <p role="status">
        {links && (links.length === 0 ? 'Nothing links to this page.' : `This page is linked from ${someOf(linking)}.`)}{' '}
        It will leave every menu and list.
      </p>
      <PagesBelow page={page} verb={isDeleting ? 'Delete' : 'Take off'} value={withBelow} onChange={setWithBelow} />
      <Question
        label="Send its visitors to"
        schema={{
          type: 'string',
          field: 'route',
          description: `Other links and its address will lead ${heir ? `to “${heir.title}”` : 'there'}${isDeleting ? '' : ' until it is back'}.`,
        }}
        value={to}
        onChange={(value) => setTo(typeof value === 'string' ? value : '')}
      />
    </ChangeDialog>
  );
}

export function TemplateDialog({ page, onClose }: PageDialogProps): ReactNode {
  const about = useCall('aboutPage', { file: page.file });
  const [name, setName] = useState('');
  const [typed, setWords] = useState<string>();
  const words = typed ?? about?.place?.name ?? page.title;
  const run = (): Promise<string> =>
    applyPlan('makeTemplate', { file: page.file, name, words }, 'New page now offers this template.').then(
      () => page.route,
    );
  return (
    <ChangeDialog title={`Make a template from ${page.title}`} action="Make template" run={run} onClose={onClose}>
      <Words label="Name of the template" hint="The kind of page, such as Town." value={name} onChange={setName} />
      <Words
        label="Words that differ by page"
        hint="Each new page has its own words wherever these stand. This one becomes the first, and looks as it does now."
        value={words}
        onChange={setWords}
      />
    </ChangeDialog>
  );
}
