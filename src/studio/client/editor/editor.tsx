import { Braces, ExternalLink, Monitor, Smartphone } from 'lucide';
import { useCallback, useState, type ReactNode } from 'react';
import { partAt } from '../../protocol/branches.ts';
import type { PartEntry } from '../../protocol/calls.ts';
import { pageInFile } from '../../protocol/entries.ts';
import { siteLinkPath } from '../../protocol/session.ts';
import { Canvas, type Device } from '../canvas/canvas.tsx';
import { TranslationBar } from '../languages/translation-bar.tsx';
import { PageMenu } from '../pages/page-menu.tsx';
import { Glyph, IconButton } from '../parts/glyph.tsx';
import { nameOfFile } from '../state/names.ts';
import { shownPage } from '../state/places.ts';
import { setState, useOverview, useStudio } from '../state/store.ts';
import { Inspector } from './inspector.tsx';

function ShownOnMenu({ part }: { part: PartEntry }): ReactNode {
  const overview = useOverview();
  const page = useStudio(shownPage);
  return (
    page !== undefined && (
      <label className="shown-on-menu">
        Shown on
        <select value={page} onChange={({ target }) => setState({ shownOn: target.value })}>
          {part.shownOn.map((file) => (
            <option key={file} value={file}>
              {nameOfFile(overview, file)}
            </option>
          ))}
        </select>
      </label>
    )
  );
}

/** From this width, a translation opens beside its original. */
const roomForTwo = 1280;

interface EditorProps {
  opened: string;
  device: Device;
  onDevice: (device: Device) => void;
}

/** The opened page, template, shared part or settings: the page on the left, and what cannot be seen on the right. */
export function Editor({ opened, device, onDevice }: EditorProps): ReactNode {
  const overview = useOverview();
  const place = useStudio((state) => state.place) ?? { file: opened, path: [] };
  const shownFile = useStudio(shownPage);
  const isSaved = useStudio(({ disk }) => shownFile !== undefined && disk[shownFile] !== null);
  // A hosted studio serves no page of the site itself.
  const linkLabel = useStudio(({ editor }) => (editor ? 'Open the published page' : 'Open the saved page'));
  const page = pageInFile(overview.pages, shownFile);
  const part = partAt(overview, opened);
  const [textOf, showTextOf] = useState<string>();
  const showsText = textOf === place.file;
  const showText = useCallback(() => showTextOf(place.file), [place.file]);
  const [original, originalPage] = [opened, shownFile ?? ''].map((file) => overview.originals[file]);
  const [wantsOriginal, setWantsOriginal] = useState(innerWidth >= roomForTwo);
  const beside = wantsOriginal && original !== undefined ? originalPage : undefined;
  return (
    <div className="editor">
      <div className="workbench">
        <div className="toolbar">
          <div className="toolbar-title">
            <h1>{nameOfFile(overview, opened)}</h1>
            {part ? (
              <ShownOnMenu part={part} />
            ) : (
              <small>
                {page?.route} {page?.isDraft && <span className="badge">{page.publishOn ? 'Scheduled' : 'Draft'}</span>}
              </small>
            )}
          </div>
          <div className="switch" role="group" aria-label="Width" hidden={beside !== undefined}>
            <IconButton
              icon={Monitor}
              label="Desktop"
              aria-pressed={device === 'desktop'}
              onClick={() => onDevice('desktop')}
            />
            <IconButton
              icon={Smartphone}
              label="Phone"
              aria-pressed={device === 'phone'}
              onClick={() => onDevice('phone')}
            />
          </div>
          <IconButton
            icon={Braces}
            label="Edit as text"
            aria-pressed={showsText}
            onClick={() => showTextOf(showsText ? undefined : place.file)}
          />
          {page && isSaved && (
            <a
              className="icon-button"
              href={siteLinkPath + page.route}
              target="_blank"
              rel="noreferrer"
              aria-label={linkLabel}
              title={linkLabel}
            >
              <Glyph of={ExternalLink} />
            </a>
          )}
          {page && !part && <PageMenu page={page} />}
        </div>
        {original !== undefined && (
          <TranslationBar
            file={opened}
            original={original}
            comparing={originalPage === undefined ? undefined : { isOn: wantsOriginal, onChange: setWantsOriginal }}
          />
        )}
        <Canvas device={beside === undefined ? device : 'phone'} beside={beside} />
      </div>
      <Inspector place={place} showsText={showsText} onNeedText={showText} />
    </div>
  );
}
