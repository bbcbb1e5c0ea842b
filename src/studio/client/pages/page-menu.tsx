import { Menu, MenuButton, MenuItem, MenuItems } from '@headlessui/react';
import { Copy, Ellipsis, Eye, EyeOff, FolderInput, History, LayoutTemplate, Trash, type IconNode } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { PageEntry } from '../../protocol/calls.ts';
import { Glyph } from '../parts/glyph.tsx';
import { openScreen } from '../state/places.ts';
import { DuplicateDialog, MoveDialog, TemplateDialog, WithdrawDialog } from './page-dialogs.tsx';
import { putOnSite } from './page-status.tsx';
import { canLeave } from './tree.ts';

export function PageMenu({ page }: { page: PageEntry }): ReactNode {
  const [chosen, setChosen] = useState<'duplicate' | 'move' | 'template' | 'draft' | 'delete'>();
  const dialog = { page, onClose: () => setChosen(undefined) };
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
          {canLeave(page) && item(FolderInput, 'Move', () => setChosen('move'))}
          {page.template === undefined &&
            item(LayoutTemplate, 'Make a template from this page', () => setChosen('template'))}
          {page.isDraft
            ? item(Eye, 'Put on the site', () => putOnSite(page))
            : canLeave(page) && item(EyeOff, 'Take off the site', () => setChosen('draft'))}
          {item(History, 'History', () => openScreen('history', page.file))}
          {canLeave(page) && item(Trash, 'Delete', () => setChosen('delete'))}
        </MenuItems>
      </Menu>
      {chosen === 'duplicate' && <DuplicateDialog {...dialog} />}
      {chosen === 'move' && <MoveDialog {...dialog} />}
      {chosen === 'template' && <TemplateDialog {...dialog} />}
      {(chosen === 'draft' || chosen === 'delete') && <WithdrawDialog {...dialog} isDeleting={chosen === 'delete'} />}
    </>
  );
}
