import { Type } from '@sinclair/typebox';
import { compile } from '../../compiler/compile.ts';
import { asSavingJudges } from '../../edit/save.ts';
import type { ChecklistAnswer } from '../protocol/launch.ts';
import { defineCall } from './define-call.ts';
import { planRemoval } from './removal.ts';

export const launchCalls = {
  checklist: defineCall(Type.Object({}), async (_, drafted): Promise<ChecklistAnswer> => {
    const { problems, site } = await compile(drafted.source, { previous: drafted, launch: process.env });
    const drafts = new Set(site?.pages.filter(({ content }) => content.draft).map(({ file }) => file));
    return {
      problems: problems
        .map(asSavingJudges)
        .filter(({ severity, code, file }) => severity === 'error' || (code === 'starter-text' && !drafts.has(file))),
      isComplete: site !== undefined,
      savedVersion: Object.keys(drafted.edits).length === 0 ? drafted.saved.version : undefined,
    };
  }),
  removePart: defineCall(
    Type.Object({ file: Type.String(), path: Type.Array(Type.Union([Type.String(), Type.Integer()])) }),
    ({ file, path }, drafted) => planRemoval(drafted, file, path),
  ),
};
