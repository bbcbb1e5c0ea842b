import { Type } from '@sinclair/typebox';
import { compile } from '../../compiler/compile.ts';
import { errorsOf } from '../../edit/plan.ts';
import { defineCall } from './define-call.ts';

export const launchCalls = {
  checklist: defineCall(Type.Object({}), async (_, drafted) =>
    errorsOf(await compile(drafted.source, { previous: drafted, launch: process.env })),
  ),
};
