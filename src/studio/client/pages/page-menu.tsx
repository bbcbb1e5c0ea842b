import { Menu, MenuButton, MenuItem, MenuItems } from '@headlessui/react';
import { Copy, Ellipsis, Eye, EyeOff, FolderInput, Trash, type IconNode } from 'lucide';
import { useCallback, useState, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { plural } from '../../../messages/counts.ts';
import type { PageEntry } from '../../protocol/calls.ts';
import { Glyph } from '../parts/glyph.tsx';
import { useAnswer } from '../parts/use-answer.ts';
import { call } from '../state/api.ts';
import { setField } from '../state/edits.ts';
import { nameOfFile, nameOfPath } from '../state/names.ts';
import { useSource } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { AddressQuestion, ChangeDialog, Question } from './change-dialog.tsx';

interface PageDialogProps {
  page: PageEntry;
  onClose: () => void;
}

function DuplicateDialog({ page, onClose }: PageDialogProps): ReactNode {
  const [route, setRoute] = useState(`${page.route === '/' ? '/home' : page.route}-copy`);
  return (
    <ChangeDialog
      title={`Duplicate ${page.title}`}
      action="Duplicate page"
      done="The copy is a draft."
      change={{ kind: 'duplicate', from: page.route, route }}
      onClose={onClose}
    >
      <AddressQuestion
        label="Address of the copy"
        hint="The copy starts as a draft."
        value={route}
        onChange={setRoute}
      />
    </ChangeDialog>
  );
}

function MoveDialog({ page, onClose }: PageDialogProps): ReactNode {
  const [route, setRoute] = useState(page.route);
  return (
    <ChangeDialog
      title={`Move ${page.title}`}
      action="Move page"
      done="The page was moved."
      change={{ kind: 'move', from: page.route, route }}
      onClose={onClose}
    >
      <AddressQuestion
        label="New address"
        hint={`Links to the page are updated, and ${page.route} redirects to the new address.`}
        value={route}
        onChange={setRoute}
      />
    </ChangeDialog>
  );
}

function RemoveDialog({ page, onClose }: PageDialogProps): ReactNode {
  const overview = useOverview();
  const parent = overview.pages.findLast(({ route, isDraft }) => !isDraft && page.route.startsWith(`${route}/`));
  const [route, setRoute] = useState(parent?.route ?? '/');
  const links = useAnswer(useCallback(() => call('links', { route: page.route }), [page.route]));
  return (
    <ChangeDialog
      title={`Delete ${page.title}`}
      action="Delete page"
      done="The page was deleted."
      change={{ kind: 'remove', from: page.route, route }}
      onClose={onClose}
    >
      <p role="status">
        {links &&
          (links.length === 0
            ? 'Nothing links to this page.'
            : `This page is linked from ${plural(links.length, 'place')}:`)}
      </p>
      <ul className="link-list" aria-label="Links to this page">
        {links?.map(({ file, path }, index) => (
          <li key={index}>
            <strong>{nameOfFile(overview, file)}</strong> <small>{nameOfPath(path)}</small>
          </li>
        ))}
      </ul>
      <Question
        label="Send its visitors to"
        schema={{ type: 'string', field: 'route', description: 'Links and the old address will lead there.' }}
        value={route}
        onChange={(value) => setRoute(typeof value === 'string' ? value : '')}
      />
    </ChangeDialog>
  );
}

const dialogs = { duplicate: DuplicateDialog, move: MoveDialog, remove: RemoveDialog };

export function PageMenu({ page }: { page: PageEntry }): ReactNode {
  const [chosen, setChosen] = useState<keyof typeof dialogs>();
  const source = useSource(page.file);
  const isDraft = valueAt(source, ['draft']) === true;
  const close = (): void => setChosen(undefined);
  const Chosen = chosen && dialogs[chosen];
  const item = (icon: IconNode, label: string, onClick: () => void): ReactNode => (
    <MenuItem as="button" type="button" onClick={onClick}>
      <Glyph of={icon} /> {label}
    </MenuItem>
  );
  return (
    <>
      <Menu>
        <MenuButton className="icon-button" aria-label="Page actions" title="Page actions">
          <Glyph of={Ellipsis} />
        </MenuButton>
        <MenuItems className="menu" anchor="bottom end" modal={false}>
          {item(Copy, 'Duplicate', () => setChosen('duplicate'))}
          {item(FolderInput, 'Move', () => setChosen('move'))}
          {source !== undefined &&
            item(isDraft ? Eye : EyeOff, isDraft ? 'Publish' : 'Make it a draft', () =>
              setField(page.file, ['draft'], isDraft ? undefined : true),
            )}
          {item(Trash, 'Delete', () => setChosen('remove'))}
        </MenuItems>
      </Menu>
      {Chosen && <Chosen page={page} onClose={close} />}
    </>
  );
}
