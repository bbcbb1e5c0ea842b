import { Type, type TSchema } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { own } from '../../format/json.ts';
import { UsageError } from '../../messages/usage-error.ts';
import type { Calls } from './calls.ts';

const string = Type.String();
const edits = Type.Record(string, string);
const newPage = { route: string, isDraft: Type.Boolean() };

const inputs: Record<keyof Calls, TSchema> = {
  overview: Type.Object({}),
  icons: Type.Object({}),
  read: Type.Object({ files: Type.Array(string) }),
  preview: Type.Object({ edits, page: Type.Optional(string) }),
  checklist: Type.Object({ edits }),
  links: Type.Object({ route: string }),
  save: Type.Object({
    drafts: Type.Record(string, Type.Object({ base: Type.Union([string, Type.Null()]), text: string })),
  }),
  backup: Type.Object({ file: string, text: string }),
  page: Type.Union([
    Type.Object({ kind: Type.Literal('blank'), ...newPage, title: string, description: string }),
    Type.Object({ kind: Type.Literal('template'), ...newPage, template: string, values: Type.Object({}) }),
    Type.Object({ kind: Type.String({ pattern: '^(duplicate|move|remove)$' }), route: string, from: string }),
  ]),
};

export function isCall(name: string): name is keyof Calls {
  return own(inputs, name) !== undefined;
}

export function inputOf<Name extends keyof Calls>(name: Name, body: Buffer): Calls[Name]['input'] {
  try {
    const input: unknown = JSON.parse(body.toString());
    if (Value.Check(inputs[name], input)) return input as Calls[Name]['input'];
  } catch {
    // Refused below, like any other wrong shape.
  }
  throw new UsageError(`This is not what "${name}" takes. Reload the studio.`);
}
