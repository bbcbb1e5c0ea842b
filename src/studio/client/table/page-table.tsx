import { Download, Plus, Upload } from 'lucide';
import { useCallback, useMemo, useState, type DragEvent, type ReactNode } from 'react';
import { own } from '../../../format/json.ts';
import { listWords } from '../../../messages/phrases.ts';
import type { TemplateEntry } from '../../protocol/calls.ts';
import { NewPageDialog } from '../pages/new-page-dialog.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { saveAs } from '../parts/save-as.ts';
import { useReply } from '../parts/use-reply.ts';
import { call } from '../state/api.ts';
import { loadFiles } from '../state/disk.ts';
import { nameOfPart, labelOf } from '../state/names.ts';
import { announceFault, showNotice } from '../state/notices.ts';
import { useOverview } from '../state/store.ts';
import { ImportDialog } from './import-dialog.tsx';
import { PageList } from './page-list.tsx';
import './table.css';

async function download({ name, schema }: TemplateEntry): Promise<void> {
  const { csv, leftOut } = await call('exportSheet', { template: name });
  saveAs(`${name}.csv`, new Blob([csv], { type: 'text/csv' }));
  const titles = leftOut.map(({ key }) => `“${labelOf(key, own(schema.properties ?? {}, key))}”`);
  const lacking = `Cells cannot hold ${listWords(titles)} of some pages; importing leaves those as they are.`;
  showNotice(`Exported to your downloads. ${titles.length > 0 ? lacking : ''}`);
}

/** All of a template's pages, with their values as columns. */
export function PageTable({ template: name }: { template: string }): ReactNode {
  const { templates, pages: allPages } = useOverview();
  const template = templates.find((entry) => entry.name === name);
  const pages = useMemo(() => allPages.filter((page) => page.template === name), [allPages, name]);
  const { answer: readPages, refused } = useReply(
    useCallback(() => loadFiles(pages.map(({ file }) => file)).then(() => pages), [pages]),
  );
  const [importing, setImporting] = useState<{ file?: File }>();
  const [isAdding, setAdding] = useState(false);
  const takeDrop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    setImporting({ file });
  };

  const body = (): ReactNode => {
    if (!template) return <p className="callout">This template is no longer there, or needs mending first.</p>;
    if (refused)
      return (
        <p className="fault" role="alert">
          {refused.message}
        </p>
      );
    if (pages.length === 0)
      return (
        <p className="callout">
          No page uses this template yet. Import a spreadsheet to make one for each row; Export gives you an empty one
          to fill in.
        </p>
      );
    return readPages ? <PageList template={template} pages={readPages} /> : <p role="status">Loading the pages…</p>;
  };
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- a drop is a short cut for the button
    <div className="table-screen" onDragOver={(event) => event.preventDefault()} onDrop={takeDrop}>
      <div className="table-title">
        <h1>{nameOfPart(name)} pages</h1>
        {template && (
          <>
            <button type="button" className="button" onClick={() => setAdding(true)}>
              <Glyph of={Plus} /> Add a page
            </button>
            <button type="button" className="button" onClick={() => setImporting({})}>
              <Glyph of={Upload} /> Import a spreadsheet
            </button>
            <button type="button" className="button" onClick={() => void download(template).catch(announceFault)}>
              <Glyph of={Download} /> Export
            </button>
          </>
        )}
      </div>
      {body()}
      {isAdding && <NewPageDialog from={name} onClose={() => setAdding(false)} />}
      {importing && template && (
        <ImportDialog
          kind="page"
          template={template}
          file={importing.file}
          onFile={(file) => setImporting({ file })}
          onClose={() => setImporting(undefined)}
        />
      )}
    </div>
  );
}
