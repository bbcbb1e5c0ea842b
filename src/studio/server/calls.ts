import { compile, type Compilation } from '../../compiler/compile.ts';
import { linksTo } from '../../edit/links.ts';
import { errorsOf, isEditable, type EditableSite } from '../../edit/plan.ts';
import { editsToSave, keepBackup, obstaclesToSaving, requireContentPath } from '../../edit/save.ts';
import { iconNames, iconShapes } from '../../fields/icon-set.ts';
import { fileOfRoute } from '../../format/route.ts';
import { UsageError } from '../../messages/usage-error.ts';
import type { Output } from '../../publish/output.ts';
import { publish } from '../../publish/publish.ts';
import type { Snapshot, Workspace } from '../../server/workspace.ts';
import { withEdits } from '../../store/site-source.ts';
import { applyChange, type Change } from '../../store/transaction.ts';
import type { Calls, Texts } from '../protocol/calls.ts';
import { overviewOf } from './overview.ts';
import { planPageChange } from './page-changes.ts';
import { ContentRefusal } from './refusal.ts';
import { renderPage } from './rendering.ts';
import { freeAddress, preparePicture } from './upload.ts';

export type Answers = {
  [Name in keyof Calls]: (
    input: Calls[Name]['input'],
    snapshot: Snapshot,
  ) => Calls[Name]['output'] | Promise<Calls[Name]['output']>;
};

export interface StudioCalls {
  answers: Answers;
  upload: (name: string, bytes: Buffer) => Promise<{ address: string }>;
  /** The site as last previewed, which has the sized copies of photographs that no saved page shows yet. */
  previewedFiles: () => Output | undefined;
}

function editable(snapshot: Snapshot): EditableSite {
  if (!isEditable(snapshot)) throw new UsageError('The site settings have errors. Mend and save them first.');
  return snapshot;
}

function asEdits(texts: Texts): Map<string, string> {
  Object.keys(texts).forEach(requireContentPath);
  return new Map(Object.entries(texts));
}

async function compiledWith(snapshot: Snapshot, edits: ReadonlyMap<string, string>): Promise<Compilation> {
  return edits.size === 0 ? snapshot : compile(withEdits(snapshot.source, edits), { previous: snapshot });
}

export function createCalls(workspace: Workspace): StudioCalls {
  let previewed: Output | undefined;
  const write = (snapshot: Snapshot, change: Change): void => {
    try {
      applyChange(snapshot.source, change);
    } finally {
      // After a conflict too, since it shows that the snapshot is behind.
      if (change.edits.size > 0) workspace.touch([...change.edits.keys()]);
    }
  };

  const answers: Answers = {
    overview: (_, snapshot) => overviewOf(snapshot),
    read: ({ files }, { source }) =>
      Object.fromEntries(files.map((path) => [path, source.files.get(path)?.text ?? null])),
    icons: () => Object.fromEntries(iconNames().map((name) => [name, iconShapes(name)])),
    links: ({ route }, snapshot) => linksTo(editable(snapshot), route),
    backup: ({ file, text }, { source }) => ({ file: keepBackup(source, file, text, new Date()) }),

    async preview({ edits: texts, page }, snapshot) {
      const edits = asEdits(texts);
      const after = await compiledWith(snapshot, edits);
      const { site, problems } = after;
      const publication = after === snapshot ? snapshot.publication : site && publish(site, { withDrafts: true });
      previewed = publication?.files ?? previewed;
      return {
        problems,
        obstacles: obstaclesToSaving(snapshot, after, edits),
        rendering: site && publication && page !== undefined ? renderPage(site, publication, page) : undefined,
      };
    },

    async checklist({ edits }, snapshot) {
      return errorsOf(
        await compile(withEdits(snapshot.source, asEdits(edits)), { previous: snapshot, launch: process.env }),
      );
    },

    async save({ drafts }, snapshot) {
      const edits = editsToSave(snapshot.source, drafts);
      const obstacles = obstaclesToSaving(snapshot, await compiledWith(snapshot, edits), edits);
      if (obstacles.length > 0)
        throw new ContentRefusal('These errors would stop the site from being published.', obstacles);
      write(snapshot, { edits });
      return {};
    },

    async page(change, snapshot) {
      const plan = await planPageChange(editable(snapshot), change);
      if (plan.errors.length > 0)
        throw new ContentRefusal('Nothing was changed, because of these errors:', plan.errors);
      write(snapshot, plan);
      return { file: plan.after?.site?.routes.files.get(change.route)?.file ?? fileOfRoute(change.route) };
    },
  };

  const upload: StudioCalls['upload'] = async (name, original) => {
    const { bytes, extension } = await preparePicture(original);
    const snapshot = await workspace.current();
    const address = freeAddress(snapshot.source, name, extension);
    write(snapshot, { edits: new Map([[`_public${address}`, bytes]]) });
    return { address };
  };
  return { answers, upload, previewedFiles: () => previewed };
}
