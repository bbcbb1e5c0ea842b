import {
  ChevronRight,
  Component,
  History,
  Images,
  Languages,
  LayoutTemplate,
  MapPin,
  Plus,
  Replace,
  Rocket,
  Settings,
  Table,
  type IconNode,
} from 'lucide';
import { useMemo, useState, type ReactNode } from 'react';
import type { PageEntry } from '../../protocol/calls.ts';
import { ProblemMark } from '../form/field-problems.tsx';
import { AccountRow } from '../account/account-row.tsx';
import { Glyph, IconButton } from '../parts/glyph.tsx';
import { matches, SearchBox } from '../parts/search-box.tsx';
import { nameOfPart } from '../state/names.ts';
import { hashOf, hashOfScreen, open } from '../state/places.ts';
import { settingsFile } from '../state/source.ts';
import { setState, useOverview, useStudio, type Screen } from '../state/store.ts';
import { NewPageDialog } from './new-page-dialog.tsx';
import { growTree, nameOfNode, type TreeNode } from './tree.ts';

const mostShown = 200;

function bringIntoView(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest' });
}

function FileLink({ file, icon, children }: { file: string; icon?: IconNode; children: ReactNode }): ReactNode {
  const isOpen = useStudio(({ opened }) => opened === file);
  const isUnsaved = useStudio(({ drafts }) => file in drafts);
  return (
    <a
      className="tree-link"
      href={hashOf(file)}
      ref={isOpen ? bringIntoView : undefined}
      aria-current={isOpen ? 'page' : undefined}
      onClick={() => isOpen && open(file)}
    >
      {icon && <Glyph of={icon} />}
      {children}
      {isUnsaved ? <span className="mark" role="img" aria-label="unsaved" /> : <ProblemMark file={file} path={[]} />}
    </a>
  );
}

function ScreenLink({
  name,
  argument,
  icon,
  label,
  isCompact,
}: Screen & { icon: IconNode; label: string; isCompact?: boolean }): ReactNode {
  const isOpen = useStudio(({ screen }) => screen?.name === name && (screen.argument === argument || !isCompact));
  return (
    <a
      className={isCompact ? 'icon-button' : 'tree-link'}
      href={hashOfScreen(name, argument)}
      aria-label={isCompact ? label : undefined}
      title={isCompact ? label : undefined}
      aria-current={isOpen ? 'page' : undefined}
      onClick={() => setState({ pane: 'canvas' })}
    >
      <Glyph of={icon} /> {!isCompact && label}
    </a>
  );
}

function PageLink({ page, withRoute }: { page: PageEntry; withRoute?: boolean }): ReactNode {
  return (
    <FileLink file={page.file}>
      <span className="row-title" title={page.route}>
        {page.title} {withRoute && <small>{page.route}</small>}
      </span>
      {page.isDraft && <span className="badge">{page.publishOn ? 'Scheduled' : 'Draft'}</span>}
    </FileLink>
  );
}

function Limited({ rows }: { rows: ReactNode[] }): ReactNode {
  return (
    <ul className="tree">
      {rows.slice(0, mostShown)}
      {rows.length > mostShown && <li className="hint">Search to find the other {rows.length - mostShown}.</li>}
    </ul>
  );
}

function NodeRow({ node }: { node: TreeNode }): ReactNode {
  const { route, page, children } = node;
  const holdsOpenPage = useStudio(({ opened }) => opened?.startsWith(`${route.slice(1)}/`) === true);
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? holdsOpenPage;
  const name = nameOfNode(node);
  return (
    <li>
      <div className="tree-row">
        {children.length > 0 && (
          <IconButton
            icon={ChevronRight}
            label={`Pages under ${name}`}
            aria-expanded={isOpen}
            onClick={() => setChoice(!isOpen)}
          />
        )}
        {page ? <PageLink page={page} /> : <span className="tree-link">{name}</span>}
      </div>
      {isOpen && (
        <Limited
          rows={children.map((child) => (
            <NodeRow key={child.route} node={child} />
          ))}
        />
      )}
    </li>
  );
}

function Parts({
  title,
  folder,
  icon,
  query,
}: {
  title: string;
  folder: string;
  icon: IconNode;
  query: string;
}): ReactNode {
  const parts = useOverview().parts.filter(
    ({ file, name }) => file.startsWith(folder) && matches(query, nameOfPart(name)),
  );
  return (
    parts.length > 0 && (
      <>
        <h2>{title}</h2>
        {parts.map(({ file, name }) => (
          <div key={file} className="part-row">
            <FileLink file={file} icon={icon}>
              <span className="row-title">{nameOfPart(name)}</span>
            </FileLink>
            {folder === '_templates/' && (
              <ScreenLink
                name="sheet"
                argument={name}
                icon={Table}
                label={`${nameOfPart(name)} pages as a table`}
                isCompact
              />
            )}
          </div>
        ))}
      </>
    )
  );
}

export function Sidebar(): ReactNode {
  const { pages } = useOverview();
  const [query, setQuery] = useState('');
  const [isAdding, setAdding] = useState(false);
  const tree = useMemo(() => growTree(pages), [pages]);
  const rows =
    query.trim() === ''
      ? tree.map((node) => <NodeRow key={node.route} node={node} />)
      : pages
          .filter(({ title, route }) => matches(query, `${title} ${route}`))
          .map((page) => (
            <li key={page.file}>
              <PageLink page={page} withRoute />
            </li>
          ));
  return (
    <nav className="sidebar" aria-label="Site">
      <div className="sidebar-tools">
        <SearchBox label="Find a page" query={query} onChange={setQuery} />
        <button type="button" className="button" onClick={() => setAdding(true)}>
          <Glyph of={Plus} /> New page
        </button>
      </div>
      <div className="sidebar-list">
        <h2>Pages</h2>
        {rows.length > 0 ? <Limited rows={rows} /> : <p className="hint">No page was found.</p>}
        <Parts title="Shared by pages" folder="_shared/" icon={Component} query={query} />
        <Parts title="Templates" folder="_templates/" icon={LayoutTemplate} query={query} />
      </div>
      <div className="sidebar-foot">
        <FileLink file={settingsFile} icon={Settings}>
          <span className="row-title">Site settings</span>
        </FileLink>
        <ScreenLink name="branches" icon={MapPin} label="Branches" />
        <ScreenLink name="pictures" icon={Images} label="Pictures" />
        <ScreenLink name="languages" icon={Languages} label="Languages" />
        <ScreenLink name="find" icon={Replace} label="Find and replace" />
        <ScreenLink name="history" icon={History} label="History" />
        <ScreenLink name="launch" icon={Rocket} label="Launch checklist" />
      </div>
      <AccountRow />
      {isAdding && <NewPageDialog onClose={() => setAdding(false)} />}
    </nav>
  );
}
