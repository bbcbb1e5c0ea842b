import { Type } from '@sinclair/typebox';
import { checkSource } from '../../deploy/checked.ts';
import { createPublisher, type Publisher } from '../../deploy/publisher.ts';
import type { Request } from '../../deploy/send.ts';
import { zipOf } from '../../deploy/zip.ts';
import { own } from '../../format/json.ts';
import { latinSlug } from '../../format/latin.ts';
import type { Workspace } from '../../server/workspace.ts';
import { readSite } from '../../store/site-source.ts';
import type { Outcome, Review, Side, Status } from '../protocol/publishing.ts';
import { requireGuardedSettingsJoined } from './boundaries.ts';
import { defineCall, type Call } from './define-call.ts';
import type { Drafted } from './drafted.ts';
import { ContentRefusal } from './refusal.ts';

type Chosen = Record<string, Side>;

/** These are about the saved site, whatever a tab has not saved yet. */
export interface PublishCalls {
  publishStatus: Call<object, Status>;
  publishReview: Call<object, Review>;
  publish: Call<{ reviewed: string; note: string; chosen: Chosen }, Outcome>;
  takeIn: Call<{ chosen: Chosen }, Outcome>;
  /** The zip's bytes are in base64. */
  download: Call<object, { name: string; zip: string }>;
}

const nothing = Type.Object({});
const choices = Type.Record(Type.String(), Type.Union([Type.Literal('mine'), Type.Literal('theirs')]));

export function createPublishCalls(workspace: Workspace): PublishCalls {
  let publisher: Publisher | undefined;
  const publisherOf = ({ source }: Drafted): Publisher => (publisher ??= createPublisher(source.store.folder));
  const requestOf = (chosen: Chosen, { editor, saved }: Drafted): Request => ({
    author: editor,
    choices: ({ id }) => own(chosen, id),
    onTakenIn: workspace.touch,
    vetJoin: editor && ((sourceOf) => requireGuardedSettingsJoined(sourceOf, saved)),
  });
  return {
    publishStatus: defineCall(nothing, (_, drafted) => publisherOf(drafted).status()),
    publishReview: defineCall(nothing, (_, drafted) => publisherOf(drafted).review()),
    publish: defineCall(
      Type.Object({ reviewed: Type.String(), note: Type.String({ maxLength: 500 }), chosen: choices }),
      ({ reviewed, note, chosen }, drafted) =>
        publisherOf(drafted).publish({ ...requestOf(chosen, drafted), reviewed, note }),
    ),
    takeIn: defineCall(Type.Object({ chosen: choices }), ({ chosen }, drafted) =>
      publisherOf(drafted).update(requestOf(chosen, drafted)),
    ),
    download: defineCall(nothing, async (_, { source }) => {
      const { site, errors } = await checkSource(readSite(source.store.folder));
      if (!site || errors.length > 0) throw new ContentRefusal('This needs mending first.', errors);
      const name = `${latinSlug(site.context.settings.name) || 'site'}.zip`;
      return { name, zip: Buffer.from(await zipOf(site)).toString('base64') };
    }),
  };
}
