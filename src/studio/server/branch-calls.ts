import { Type } from '@sinclair/typebox';
import { freeBranchId, planBranch, planBranchRemoval } from '../../edit/branches.ts';
import { isObject, valueAt, type JsonObject } from '../../format/json.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { branchPath } from '../../store/paths.ts';
import type { BranchEntry } from '../protocol/branches.ts';
import { defineCall, editable, planned } from './define-call.ts';
import type { Drafted } from './drafted.ts';

/** By name. They are read as written, so that a branch with a mistake is listed too. */
export function branchEntries({ source, foundation }: Drafted): BranchEntry[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...(foundation?.contexts.branches.keys() ?? [])]
    .map((id) => {
      const written = source.files.get(branchPath(id))?.value;
      const textAt = (...path: string[]): string | undefined => {
        const value = valueAt(written, path);
        return typeof value === 'string' && value !== '' ? value : undefined;
      };
      const parts = ['street', 'city', 'postalCode'].flatMap((key) => textAt('address', key) ?? []);
      const address = isObject(valueAt(written, ['address'])) ? parts.join(', ') : undefined;
      return { id, name: textAt('name') ?? id, address, phone: textAt('phone'), code: textAt('code') };
    })
    .toSorted((a, b) => compare(a.name, b.name));
}

const string = Type.String();

export const branchCalls = {
  addBranch: defineCall(Type.Object({ name: string, details: Type.Object({}) }), async ({ name, details }, drafted) => {
    if (name.trim() === '') throw new UsageError('A branch needs a name.');
    const id = freeBranchId(editable(drafted).site, name);
    return { ...planned(await planBranch(editable(drafted), id, { name, ...(details as JsonObject) })), id };
  }),
  removeBranch: defineCall(Type.Object({ id: string, to: Type.Optional(string) }), async ({ id, to }, drafted) => {
    if (!editable(drafted).site.foundation.contexts.branches.has(id))
      throw new UsageError('That branch is no longer there.');
    return planned(await planBranchRemoval(editable(drafted), id, to));
  }),
};
