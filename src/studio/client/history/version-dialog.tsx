import { useCallback, useState, type ReactNode } from 'react';
import type { OldPage, Version } from '../../protocol/publishing.ts';
import { Dialog } from '../parts/dialog.tsx';
import { useReply } from '../parts/use-reply.ts';
import { call } from '../state/api.ts';
import { oldDocument } from './old-document.ts';
import { restore, timeOf } from './restore.ts';

interface VersionDialogProps {
  version: Version;
  /** In a page's history, its file today. */
  page: string | undefined;
  onClose: () => void;
}

async function load(version: string, file: string): Promise<OldPage> {
  const old = await call('oldPage', { version, file }, {});
  return { ...old, html: old.html && (await oldDocument(version, old.html)) };
}

function pageOfInterest({ file, changes }: Version): string {
  return file ?? changes.first.find((change) => !change.file.startsWith('_'))?.file ?? 'index.json';
}

/** A page as it was. In the site's history any page can be chosen, also one that has since been deleted. */
export function VersionDialog({ version, page, onClose }: VersionDialogProps): ReactNode {
  const [wanted, setWanted] = useState(pageOfInterest(version));
  const { answer, refused, isCurrent } = useReply(useCallback(() => load(version.id, wanted), [version.id, wanted]));
  const shown = isCurrent ? answer : undefined;
  const restoreAndClose = (part?: { from: string; to: string }): void => {
    onClose();
    void restore(version, part);
  };
  return (
    <Dialog title={`As it was on ${timeOf(version)}`} onClose={onClose} isWide>
      {page === undefined && answer && (
        <label className="old-choice">
          Page
          <select value={shown?.file ?? wanted} onChange={({ target }) => setWanted(target.value)}>
            {answer.pages.map(({ file, title, route }) => (
              <option key={file} value={file}>{`${title} (${route})`}</option>
            ))}
          </select>
        </label>
      )}
      {shown?.isWhole === false && (
        <p className="callout" data-severity="warning">
          A section of this page can no longer be shown, and is left out.
        </p>
      )}
      <div className="old-page">
        {shown?.html ? (
          // Without allow-scripts nothing in it can run. It needs the origin to load the fonts.
          <iframe title="The page as it was" sandbox="allow-same-origin" srcDoc={shown.html} />
        ) : (
          <p role="status">{isCurrent ? (refused?.message ?? 'This page cannot be shown.') : 'Drawing the page…'}</p>
        )}
      </div>
      <div className="dialog-buttons">
        {page === undefined && (
          <button type="button" className="button" onClick={() => restoreAndClose()}>
            Restore the whole site
          </button>
        )}
        <button
          type="button"
          className="button"
          data-look="primary"
          disabled={!shown}
          onClick={() => shown && restoreAndClose({ from: shown.file, to: page ?? shown.file })}
        >
          Restore this page
        </button>
      </div>
    </Dialog>
  );
}
