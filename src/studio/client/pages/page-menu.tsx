import { Menu, MenuButton, MenuItem, MenuItems } from '@headlessui/react';
import {
  Copy,
  Ellipsis,
  Eye,
  EyeOff,
  FolderInput,
  History,
  Languages,
  LayoutTemplate,
  Trash,
  type IconNode,
} from 'lucide';
import { useState, type ReactNode } from 'react';
import { mainLanguage } from '../../../format/language.ts';
import type { Language, PageEntry } from '../../protocol/calls.ts';
import { TranslateDialog } from '../languages/dialogs.tsx';
import { languageOf } from '../languages/language-of.ts';
import { Glyph } from '../parts/glyph.tsx';
import { open, openScreen } from '../state/places.ts';
import { useOverview } from '../state/store.ts';
import { DuplicateDialog, MoveDialog, TemplateDialog, WithdrawDialog } from './page-dialogs.tsx';
import { putOnSite } from './page-status.tsx';
import { canLeave } from './tree.ts';

export function PageMenu({ page }: { page: PageEntry }): ReactNode {
  const [chosen, setChosen] = useState<'duplicate' | 'move' | 'template' | 'draft' | 'delete'>();
  const dialog = { page, onClose: () => setChosen(undefined) };
  const item = (icon: IconNode, label: string, onClick: () => void): ReactNode => (
    <MenuItem key={label} as="button" type="button" onClick={onClick}>
      <Glyph of={icon} /> {label}
    </MenuItem>
  );
  const overview = useOverview();
  const [target, setTarget] = useState<Language>();
  const original = overview.originals[page.file] ?? page.file;
  const versions = [
    original,
    ...Object.keys(overview.originals).filter((file) => overview.originals[file] === original),
  ];
  const languageItem = (language: Language): ReactNode => {
    const version = versions.find((file) => (languageOf(overview, file) ?? overview.languages[0]) === language);
    if (version !== undefined)
      return version !== page.file && item(Languages, `Open in ${language.name}`, () => open(version));
    return (
      language.code !== mainLanguage && item(Languages, `Translate into ${language.name}`, () => setTarget(language))
    );
  };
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
          {overview.languages.map(languageItem)}
          {item(History, 'History', () => openScreen('history', page.file))}
          {canLeave(page) && item(Trash, 'Delete', () => setChosen('delete'))}
        </MenuItems>
      </Menu>
      {chosen === 'duplicate' && <DuplicateDialog {...dialog} />}
      {target && (
        <TranslateDialog
          page={overview.pages.find(({ file }) => file === original) ?? page}
          language={target}
          onClose={() => setTarget(undefined)}
        />
      )}
      {chosen === 'move' && <MoveDialog {...dialog} />}
      {chosen === 'template' && <TemplateDialog {...dialog} />}
      {(chosen === 'draft' || chosen === 'delete') && <WithdrawDialog {...dialog} isDeleting={chosen === 'delete'} />}
    </>
  );
}
