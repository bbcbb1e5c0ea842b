import { compile } from '../../src/compiler/compile.ts';
import { removeValue, setValue } from '../../src/edit/json-text.ts';
import { valueAt, type Json, type JsonPath } from '../../src/format/json.ts';
import type { Snapshot } from '../../src/server/workspace.ts';
import { withEdits, type SiteSource } from '../../src/store/site-source.ts';
import type { Planned, Texts } from '../../src/studio/protocol/calls.ts';
import type { Call } from '../../src/studio/server/define-call.ts';
import type { Drafted } from '../../src/studio/server/drafted.ts';

/** A site that is edited in memory, as by a tab that never saves. */
export async function tabOn(source: SiteSource) {
  const saved = { ...(await compile(source)), source, version: '1' } as Snapshot;
  let drafted: Drafted = { ...saved, edits: {}, saved };
  const take = async (edits: Texts) => {
    const edited = withEdits(drafted.source, new Map(Object.entries(edits)));
    drafted = { ...(await compile(edited, { previous: drafted })), source: edited, edits, saved };
  };
  const textOf = (file: string) => drafted.source.files.get(file)?.text ?? '';
  return {
    take,
    textOf,
    drafted: () => drafted,
    source: () => drafted.source,
    valueOf: (file: string, ...path: JsonPath) => valueAt(drafted.source.files.get(file)?.value, path),
    set: (file: string, path: JsonPath, value: Json | undefined) =>
      take({ [file]: value === undefined ? removeValue(textOf(file), path) : setValue(textOf(file), path, value) }),
    ask: <Input, Output>(call: Call<Input, Output>, input: Input) => call.answer(input, drafted),
    async apply<Input, Output extends Planned>(call: Call<Input, Output>, input: Input) {
      const planned = await call.answer(input, drafted);
      await take(planned.edits);
      return planned;
    },
  };
}
