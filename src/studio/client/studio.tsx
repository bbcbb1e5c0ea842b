import headingFont from '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2?url';
import { Eye, Files, Pencil, Store } from 'lucide';
import { useMemo, useState, type ReactNode } from 'react';
import { toolCss } from '../../theme/tokens.ts';
import { SignInDialog } from './account/sign-in-dialog.tsx';
import { BranchList } from './branches/branch-list.tsx';
import type { Device } from './canvas/canvas.tsx';
import { Editor } from './editor/editor.tsx';
import { SaveControls } from './editor/save-controls.tsx';
import { FindScreen } from './find/find-screen.tsx';
import { HistoryScreen } from './history/history-screen.tsx';
import { LanguagesScreen } from './languages/languages-screen.tsx';
import { Checklist } from './launch/checklist.tsx';
import { Sidebar } from './pages/sidebar.tsx';
import { Glyph } from './parts/glyph.tsx';
import { Notice } from './parts/notice.tsx';
import { PictureLibrary } from './pictures/library.tsx';
import { PublishControls } from './publishing/publish-controls.tsx';
import { setState, useOverview, useStudio, type Screen } from './state/store.ts';
import { PageTable } from './table/page-table.tsx';
import { ValueDialog } from './values/value-dialog.tsx';

const panes = [
  { pane: 'pages', label: 'Site', icon: Files },
  { pane: 'canvas', label: 'Page', icon: Eye },
  { pane: 'form', label: 'Details', icon: Pencil },
] as const;

function ShownScreen({ name, argument = '' }: Screen): ReactNode {
  if (name === 'branches') return <BranchList />;
  if (name === 'sheet') return <PageTable key={argument} template={argument} />;
  if (name === 'languages') return <LanguagesScreen code={argument} />;
  if (name === 'history') return <HistoryScreen key={argument} page={argument || undefined} />;
  return name === 'pictures' ? <PictureLibrary /> : name === 'find' ? <FindScreen /> : <Checklist />;
}

export function Studio(): ReactNode {
  const { name, theme } = useOverview();
  const css = useMemo(() => toolCss(theme, headingFont), [theme]);
  const opened = useStudio((state) => state.opened);
  const screen = useStudio((state) => state.screen);
  const shownPane = useStudio(({ pane }) => pane);
  const [device, setDevice] = useState<Device>(innerWidth < 700 ? 'phone' : 'desktop');
  return (
    <div className="studio" data-pane={shownPane}>
      <title>{`Studio | ${name}`}</title>
      <style>{css}</style>
      <header className="top-bar">
        <span className="brand-mark">
          <Glyph of={Store} />
        </span>
        <p className="brand">
          <strong>{name}</strong> <span>Studio</span>
        </p>
        <SaveControls />
        <PublishControls />
      </header>
      <Sidebar />
      <main>
        {opened !== undefined && <Editor opened={opened} device={device} onDevice={setDevice} />}
        {screen && <ShownScreen {...screen} />}
      </main>
      <nav className="pane-switch" aria-label="Panes">
        {panes
          .filter(({ pane }) => !screen || pane !== 'form')
          .map(({ pane, label, icon }) => (
            <button key={pane} type="button" aria-pressed={pane === shownPane} onClick={() => setState({ pane })}>
              <Glyph of={icon} /> {label}
            </button>
          ))}
      </nav>
      <ValueDialog />
      <SignInDialog />
      <Notice />
    </div>
  );
}
