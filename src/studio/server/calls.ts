import { Type } from '@sinclair/typebox';
import pLimit from 'p-limit';
import { reachOf } from '../../edit/reach.ts';
import { asSavingJudges, obstaclesToSaving } from '../../edit/save.ts';
import { iconNames, iconShapes } from '../../fields/icon-set.ts';
import { shortHash } from '../../pictures/inspect.ts';
import type { Output } from '../../publish/output.ts';
import { publish } from '../../publish/publish.ts';
import type { Workspace } from '../../server/workspace.ts';
import type { Preview, Sketch, Texts } from '../protocol/calls.ts';
import type { UploadKind } from '../protocol/pictures.ts';
import type { Reach } from '../protocol/rendering.ts';
import type { Editor } from '../protocol/session.ts';
import { requireEditorsFiles } from './boundaries.ts';
import { branchCalls } from './branch-calls.ts';
import { defineCall, requireShape, type Call } from './define-call.ts';
import { createDrafter, type Drafted } from './drafted.ts';
import { findCalls } from './find-calls.ts';
import { createHistoryCalls, type HistoryCalls } from './history-calls.ts';
import { launchCalls } from './launch-calls.ts';
import { overviewOf } from './overview.ts';
import { pageCalls } from './page-calls.ts';
import { pictureCalls } from './picture-calls.ts';
import { createPublishCalls, type PublishCalls } from './publish-calls.ts';
import { renderPage } from './rendering.ts';
import { saveEdits, write } from './saving.ts';
import { tableCalls } from './table-calls.ts';
import { createTickets } from './tickets.ts';
import { translationCalls } from './translation-calls.ts';
import { freeAddress, prepareUpload } from './upload.ts';

const texts = Type.Record(Type.String(), Type.Union([Type.String(), Type.Null()]));
const request = Type.Object({ input: Type.Unknown(), edits: texts });

const sketchRequest = Type.Object({ input: Type.Object({ page: Type.String() }), edits: texts });

const place = Type.Object({ file: Type.String(), path: Type.Array(Type.Union([Type.String(), Type.Number()])) });

const featureCalls = {
  ...pageCalls,
  ...branchCalls,
  ...pictureCalls,
  ...tableCalls,
  ...findCalls,
  ...launchCalls,
  ...translationCalls,
};

/** The calls that need what the server keeps between them. */
interface CoreCalls {
  read: Call<{ files: string[] }, Texts>;
  icons: Call<object, Record<string, string>>;
  preview: Call<{ page?: string; stamp?: string }, Preview>;
  reach: Call<{ file: string; path: (string | number)[] }, Reach>;
  save: Call<{ bases: Texts }, object>;
}

/** The one call that waits for no check of the whole site. */
interface SketchCall {
  sketch: Call<{ page: string }, Sketch>;
}

type Answer = (body: unknown, editor?: Editor, signal?: AbortSignal) => Promise<object>;

export type Calls = SketchCall & CoreCalls & PublishCalls & HistoryCalls & typeof featureCalls;

interface StudioCalls {
  names: string[];
  /** Nothing, if there is no call of that name. Its `signal` says that the tab no longer waits. */
  answerTo: (name: string) => Answer | undefined;
  upload: (file: { name: string; kind: UploadKind; bytes: Buffer }, editor?: Editor) => Promise<{ address: string }>;
  /** The site as last previewed, which has the sized copies of photographs that no saved page shows yet. */
  previewedFiles: (editor?: Editor) => Output | undefined;
}

export function createCalls(workspace: Workspace): StudioCalls {
  const tickets = createTickets();
  const drafter = createDrafter(tickets);
  const previewed = new Map<string | undefined, Drafted>();

  const calls: Omit<Calls, 'sketch'> = {
    ...featureCalls,
    ...createPublishCalls(workspace),
    ...createHistoryCalls(tickets),
    read: defineCall(Type.Object({ files: Type.Array(Type.String()) }), ({ files }, { saved }) =>
      Object.fromEntries(files.map((path) => [path, tickets.textOf(saved.source, path)])),
    ),
    icons: defineCall(Type.Object({}), () => Object.fromEntries(iconNames().map((name) => [name, iconShapes(name)]))),
    preview: defineCall(
      Type.Object({ page: Type.Optional(Type.String()), stamp: Type.Optional(Type.String()) }),
      ({ page, stamp: known }, drafted): Preview => {
        if (drafted.site) previewed.set(drafted.editor?.email, drafted);
        const overview = overviewOf(drafted);
        const stamp = shortHash(JSON.stringify(overview));
        return {
          overview: stamp === known ? undefined : { ...overview, stamp },
          problems: drafted.problems.map(asSavingJudges),
          obstacles: obstaclesToSaving(drafted.saved, drafted, Object.keys(drafted.edits)),
          rendering: drafted.site && page !== undefined ? renderPage(drafted.site, page) : undefined,
        };
      },
    ),
    reach: defineCall(place, (at, { site }) =>
      site ? reachOf(site, at) : { isEverywhere: true, count: 0, files: [] },
    ),
    save: defineCall(Type.Object({ bases: texts }), ({ bases }, drafted) => {
      saveEdits(workspace, tickets, drafted, bases);
      return {};
    }),
  };

  const sketch = async (body: unknown, editor?: Editor): Promise<Sketch> => {
    const { input, edits } = requireShape(sketchRequest, body);
    const reading = workspace.reading();
    const last = (previewed.get(editor?.email) ?? reading.checked).site;
    const site = last && drafter.sketch(reading, edits, input.page, last);
    return { rendering: site && renderPage(site, input.page) };
  };

  // Each write is judged against the one before it. Two saves that are sound alone might not be together.
  const inTurn = pLimit(1);

  return {
    names: [...Object.keys(calls), 'sketch'],
    answerTo(name) {
      if (name === 'sketch') return sketch;
      const call = Object.hasOwn(calls, name) ? calls[name as keyof typeof calls] : undefined;
      if (!call) return undefined;
      const answer: Answer = async (body, editor, signal) => {
        const { input, edits } = requireShape(request, body);
        return call.answer(input, { ...(await drafter.check(await workspace.current(), edits, signal)), editor });
      };
      return name === 'save' ? (body, editor) => inTurn(answer, body, editor) : answer;
    },
    async upload({ name, kind, bytes: original }, editor) {
      const { bytes, extension } = await prepareUpload(original, kind);
      return inTurn(async () => {
        const { source } = await workspace.current();
        const address = freeAddress(source, name, extension);
        if (editor) requireEditorsFiles(source, [`_public${address}`]);
        write(workspace, source, { edits: new Map([[`_public${address}`, bytes]]) });
        return { address };
      });
    },
    previewedFiles(editor) {
      const site = previewed.get(editor?.email)?.site;
      return site && publish(site, { withDrafts: true }).files;
    },
  };
}
