import { Braces, ExternalLink, Monitor, Smartphone } from 'lucide';
import { useCallback, useState, type ReactNode } from 'react';
import { Canvas, type Device } from '../canvas/canvas.tsx';
import { Projected } from '../canvas/projection.tsx';
import { PageMenu } from '../pages/page-menu.tsx';
import { Glyph, IconButton } from '../parts/glyph.tsx';
import { nameOfFile } from '../state/names.ts';
import { shownPage } from '../state/places.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { Inspector } from './inspector.tsx';

/** The open file: the page on the left and its form on the right. */
export function Editor({
  opened,
  device,
  onDevice,
}: {
  opened: string;
  device: Device;
  onDevice: (device: Device) => void;
}): ReactNode {
  const overview = useOverview();
  const place = useStudio((state) => state.place) ?? { file: opened, path: [] };
  const shownFile = useStudio(shownPage);
  const page = overview.pages.find(({ file }) => file === shownFile);
  const isOwn = page?.file === place.file;
  const [showsText, setShowsText] = useState(false);
  const showText = useCallback(() => setShowsText(true), []);
  return (
    <Projected file={place.file}>
      <div className="editor">
        <div className="workbench">
          <div className="toolbar">
            <div className="toolbar-title">
              <h1>{nameOfFile(overview, place.file)}</h1>
              <small>
                {page && (isOwn ? page.route : `Shown on ${page.title}`)}{' '}
                {isOwn && page.isDraft && <span className="badge">Draft</span>}
              </small>
            </div>
            <div className="switch" role="group" aria-label="Width">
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
              onClick={() => setShowsText(!showsText)}
            />
            {page && (
              <a
                className="icon-button"
                href={overview.base + page.route.slice(1)}
                target="_blank"
                rel="noreferrer"
                aria-label="Open the saved page"
                title="Open the saved page"
              >
                <Glyph of={ExternalLink} />
              </a>
            )}
            {isOwn && <PageMenu page={page} />}
          </div>
          <Canvas device={device} />
        </div>
        <Inspector place={place} showsText={showsText} onNeedText={showText} />
      </div>
    </Projected>
  );
}
