import { useCallback, useId, useState, type ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import type { TemplateEntry } from '../../protocol/calls.ts';
import { Question } from '../pages/change-dialog.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { useReply } from '../parts/use-reply.ts';
import { asRefused, call, Refused } from '../state/api.ts';
import { applyPlan } from '../state/edits.ts';
import { useOverview } from '../state/store.ts';
import { ImportChanges, nouns } from './import-changes.tsx';

interface ImportProps {
  /** What each row is. */
  kind: keyof typeof nouns;
  /** The template of the rows' pages. Branches may do without. */
  template: TemplateEntry | undefined;
  file: File | undefined;
  onFile: (file: File) => void;
  onClose: () => void;
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () =>
      resolve(typeof reader.result === 'string' ? (reader.result.split(',')[1] ?? '') : ''),
    );
    reader.addEventListener('error', () =>
      reject(new Refused({ message: 'The spreadsheet has changed or moved. Choose it again.' })),
    );
    reader.readAsDataURL(file);
  });
}

export function ImportDialog({ kind, template, file, onFile, onClose }: ImportProps): ReactNode {
  const { branchSchema } = useOverview();
  const [wantsPages, setWantsPages] = useState(true);
  const [one, many] = nouns[kind];
  const hintId = useId();
  const [pattern, setPattern] = useState<string>();
  const [choice, setChoice] = useState<{ file: File | undefined; sheets: string[]; sheet: string }>();
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const chosen = choice?.file === file ? choice : undefined;
  const [name, sheet] = [wantsPages ? template?.name : undefined, chosen?.sheet];
  const { answer, refused, isCurrent } = useReply(
    useCallback(async () => {
      if (!file) return undefined;
      const input = { ofBranches: kind === 'branch', template: name, base64: await base64Of(file), pattern, sheet };
      return { input, preview: await call('previewImport', input) };
    }, [kind, name, file, pattern, sheet]),
  );

  const preview = answer?.preview;
  const sheets = chosen?.sheets ?? preview?.sheets;
  const count = preview ? preview.created.count + preview.updated.count : 0;
  const canImport = isCurrent && !isBusy && count + (preview?.pages?.count ?? 0) > 0 && preview?.errors.count === 0;
  const apply = async (): Promise<void> => {
    if (!answer || !canImport) return;
    setBusy(true);
    const { created, updated } = answer.preview;
    const notice = `Imported: ${plural(created.count, `new ${one}`, `new ${many}`)}, ${plural(updated.count, `changed ${one}`, `changed ${many}`)}. Save to keep them.`;
    await applyPlan('importSheet', answer.input, notice).then(onClose, (error: unknown) =>
      setFailure(asRefused(error).message),
    );
    setBusy(false);
  };
  const fault = refused?.message ?? failure;
  return (
    <Dialog title="Import a spreadsheet" isWide onClose={onClose}>
      <div className="import-file">
        <p>
          {file?.name ??
            (kind === 'branch'
              ? 'Choose the spreadsheet of your businesses, as Google Business Profile downloads it.'
              : 'Drop a CSV or Excel file here. Its first row names the columns, and each other row is a page.')}
        </p>
        <label className="button">
          {file ? 'Choose another' : 'Choose a spreadsheet'}
          <input
            type="file"
            className="visually-hidden"
            accept=".csv,.tsv,.txt,.xlsx"
            onChange={({ target }) => {
              const [picked] = target.files ?? [];
              if (picked) onFile(picked);
              setFailure(undefined);
              // The same file can then be chosen again once it is mended.
              target.value = '';
            }}
          />
        </label>
      </div>
      {sheets && (
        <label className="field">
          <span className="field-label">Which sheet?</span>
          <select value={sheet ?? ''} onChange={({ target }) => setChoice({ file, sheets, sheet: target.value })}>
            {sheet === undefined && <option value="">Choose one</option>}
            {sheets.map((title) => (
              <option key={title} value={title}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      {kind === 'branch' && template && (
        <Question
          label="Make a page for each"
          schema={{ type: 'boolean' }}
          value={wantsPages}
          onChange={(value) => setWantsPages(value === true)}
        />
      )}
      {name !== undefined && (preview ?? pattern) !== undefined && (
        <div className="field">
          <label className="field">
            <span className="field-label">Address pattern</span>
            <input
              type="search"
              aria-describedby={hintId}
              value={pattern ?? preview?.pattern}
              onChange={({ target }) => setPattern(target.value)}
            />
          </label>
          <p id={hintId} className="hint">
            Where each row’s page goes, unless the row has an “Address on the site”. Put a column’s name in double
            braces.
          </p>
        </div>
      )}
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      <ImportChanges
        preview={preview?.sheets ? undefined : preview}
        kind={kind}
        schema={kind === 'page' && template ? template.schema : branchSchema}
        isWaiting={file !== undefined && !isCurrent}
      />
      <div className="dialog-buttons">
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          className="button"
          data-look="primary"
          aria-disabled={!canImport}
          onClick={() => void apply()}
        >
          {isBusy ? 'Importing…' : canImport && count > 0 ? `Import ${plural(count, one, many)}` : 'Import'}
        </button>
      </div>
    </Dialog>
  );
}
